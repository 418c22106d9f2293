"""Draws the table from its scene."""

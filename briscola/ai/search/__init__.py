"""Guessing the hidden cards and playing the guesses out."""

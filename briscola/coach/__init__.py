"""Hints, card memory and reviews, judged from what the player could know."""

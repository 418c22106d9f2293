"""Hints, lessons, reviews and practice: the coach, as the page uses it."""

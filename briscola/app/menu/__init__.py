"""The screen on which a table is chosen."""

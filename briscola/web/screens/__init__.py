"""A module for each screen, named after it, with `draw` and `clear`."""

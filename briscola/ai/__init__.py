"""The computer players. They are given a view, never a game."""

# Here, so that the menu can name the levels without loading the players.
LEVELS = ("easy", "medium", "hard", "master")
NETWORK_LEVELS = ("hard", "master")

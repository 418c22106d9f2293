"""The computer players. They are given a view, never a game."""

from enum import StrEnum


class Level(StrEnum):
    """Here, so that the menu can name the levels without loading the players."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    MASTER = "master"

    @property
    def needs_network(self) -> bool:
        return self in (Level.HARD, Level.MASTER)

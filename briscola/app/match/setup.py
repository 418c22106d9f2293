"""Who plays a match, and by what rules."""

from enum import StrEnum
from typing import NamedTuple

from briscola.ai import Level
from briscola.app.scenes.parts import Colour
from briscola.engine.match import Match
from briscola.engine.rules import FOR_TWO, Rules
from briscola.engine.seating import Player

CHARACTERS = {  # enough for a table of one level
    Level.EASY: ("nino", "lia", "pippo"),
    Level.MEDIUM: ("gino", "rosa", "beppe"),
    Level.HARD: ("elsa", "tonio", "carmela"),
    Level.MASTER: ("ada", "ciro", "assunta"),
}


class Occupant(NamedTuple):
    name: str
    colour: Colour
    level: Level | None = None  # None for a person


class Setup(NamedTuple):
    occupants: tuple[Occupant, ...]  # by player; player 0 is a person
    rules: Rules = FOR_TWO
    wins: int = 1

    @property
    def people(self) -> list[Player]:
        return [Player(n) for n, occupant in enumerate(self.occupants) if not occupant.level]

    @property
    def shared(self) -> bool:
        """Several people use the one device."""
        return len(self.people) > 1

    def character(self, player: Player) -> str:
        if not (level := self.occupants[player].level):
            return ""
        return CHARACTERS[level][sum(other.level is level for other in self.occupants[:player])]


def side_colour(player: int, rules: Rules) -> Colour:
    return list(Colour)[player % len(rules.sides)]


def against_computers(level: Level, rules: Rules = FOR_TWO) -> Setup:
    players = range(rules.seats)
    return Setup(
        tuple(Occupant("", side_colour(p, rules), level if p else None) for p in players), rules
    )


class Kind(StrEnum):
    MATCH = "match"
    LINKED = "linked"  # opens with a deal from a link, which someone may have seen
    PRACTICE = "practice"
    LESSON = "lesson"
    DAILY = "daily"
    PUZZLE = "puzzle"

    @property
    def unaided(self) -> bool:
        """Every card is the player's own choice: there are no hints, and no finishing early."""
        return self in (Kind.DAILY, Kind.PUZZLE)

    @property
    def on_the_side(self) -> bool:
        """A single game, which leaves the match and the statistics alone."""
        return self not in (Kind.MATCH, Kind.LINKED)


class SavedMatch(NamedTuple):
    """A match with its secrets. It passes only between the referee and storage."""

    id: str
    kind: Kind
    setup: Setup
    match: Match

from typing import NamedTuple

from briscola.app.scenes.parts import Colour, Face
from briscola.engine.cards import Suit


class Shown(NamedTuple):
    face: Face
    tag: str = ""
    played: bool = False
    better: bool = False


class Row(NamedTuple):
    name: str
    colour: Colour
    points: str
    cards: tuple[Shown | None, ...]


class Chip(NamedTuple):
    """One of the player's moves."""

    grade: str  # empty until it is graded
    mark: str
    label: str
    chance: float
    fault: bool


class ReviewScene(NamedTuple):
    score: str
    players: tuple[str, ...]  # whose moves can be graded, when there is a choice
    player: int
    trick: int
    rows: tuple[Row, ...]  # the graded player last
    trump: Suit
    facts: tuple[str, ...]
    heading: tuple[str, ...]
    verdict_title: str
    verdict: str
    may_try_again: bool
    chips: tuple[Chip, ...]
    graph_title: str
    legend: tuple[str, ...]
    progress: int | None  # None once the coach is done
    summary: str
    ledger: tuple[tuple[str, str], ...]

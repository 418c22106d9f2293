from typing import NamedTuple

from briscola.app.scenes.parts import Colour, Face
from briscola.engine.cards import Suit


class Score(NamedTuple):
    name: str
    colour: Colour
    points: int


class Shown(NamedTuple):
    face: Face
    tag: str = ""
    played: bool = False
    better: bool = False
    figures: tuple[str, ...] = ()  # its chance, and its points where those tell the cards apart


class Hand(NamedTuple):
    name: str
    colour: Colour
    points: str
    cards: tuple[Shown | None, ...]


class Board(NamedTuple):
    others: tuple[Hand, ...]  # in playing order
    own: Hand
    trump: Suit
    facts: tuple[str, ...]  # the trump first


class Step(NamedTuple):
    """One trick of a line."""

    cards: tuple[Face, ...]
    gain: str
    ours: bool


class LineScene(NamedTuple):
    steps: tuple[Step, ...]
    total: int
    better: bool
    label: str


class Comment(NamedTuple):
    """On the move that is showing."""

    grade: str  # empty until it is graded
    title: str
    note: str = ""  # that it may change, or that it decided the game
    cost: str = ""
    reason: str = ""
    lines: tuple[LineScene, ...] = ()


class Chip(NamedTuple):
    """One of the player's moves."""

    grade: str  # empty until it is graded
    mark: str
    label: str
    chance: int = 0
    fault: bool = False
    may_change: bool = False


class Sums(NamedTuple):
    verdict: str
    accuracy: str
    rows: tuple[tuple[str, str], ...]
    note: str


class ReviewScene(NamedTuple):
    scores: tuple[Score, ...]
    players: tuple[tuple[int, str], ...]  # whose moves can be graded, when there is a choice
    player: int
    trick: int
    board: Board
    heading: tuple[str, ...]
    comment: Comment
    may_try_again: bool
    other_side: str
    chips: tuple[Chip, ...]
    graph_title: str
    even: int  # the chance of a side with no advantage
    legend: tuple[str, ...]
    progress: int  # per cent
    sums: Sums | None  # once the coach is done

"""Pieces that several scenes share."""

from enum import StrEnum
from typing import NamedTuple

from briscola.app.intents import Action
from briscola.engine.cards import Card


class Deck(StrEnum):
    NAPOLETANE = "napoletane"
    PIACENTINE = "piacentine"
    ITALIAN = "italian"
    FRENCH = "french"

    @property
    def suits(self) -> str:
        return "french" if self is Deck.FRENCH else "italian"


class Colour(StrEnum):
    AMBER = "amber"
    SKY = "sky"
    ROSE = "rose"
    MINT = "mint"


class Edge(StrEnum):
    """Of the screen, in playing order."""

    NEAR = "near"
    RIGHT = "right"
    FAR = "far"
    LEFT = "left"


class Face(NamedTuple):
    """A card that may be seen."""

    card: Card
    label: str
    initial: str  # of its rank, for decks that print none
    value: int = 0  # shown on the card, unless it is 0


class Button(NamedTuple):
    action: Action
    label: str
    value: str = ""


class PlayedCard(NamedTuple):
    face: Face
    name: str
    takes: bool


class TrickSummary(NamedTuple):
    cards: tuple[PlayedCard, ...]
    taken: str
    why: str

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from briscola.engine.cards import Card, Cards, Suit, beats, points_of, suit_of

Seat = int  # seat 0 leads the first trick; seat 1 deals

SEATS = 2
HAND_SIZE = 3
TRICKS = 20
DRAWING_TRICKS = 17


class Trick(NamedTuple):
    """A finished trick, its cards in the order played."""

    leader: Seat
    cards: Cards
    taker: Seat

    @property
    def points(self) -> int:
        return points_of(*self.cards)

    def card_of(self, seat: Seat) -> Card:
        return self.cards[(seat - self.leader) % SEATS]


@dataclass(frozen=True)
class Table:
    """Everything that both players have seen."""

    face_up: Card
    tricks: tuple[Trick, ...] = ()
    lead: Card | None = None

    @property
    def trump(self) -> Suit:
        return suit_of(self.face_up)

    @property
    def leader(self) -> Seat:
        return self.tricks[-1].taker if self.tricks else 0

    @property
    def turn(self) -> Seat:
        return (self.leader + (self.lead is not None)) % SEATS

    @cached_property
    def plays(self) -> Cards:
        taken = tuple(card for trick in self.tricks for card in trick.cards)
        return (*taken, self.lead) if self.lead else taken

    @property
    def stock_count(self) -> int:
        """The face-up card included."""
        return SEATS * max(DRAWING_TRICKS - len(self.tricks), 0)

    @property
    def face_up_holder(self) -> Seat | None:
        """Who drew the face-up card: always the loser of trick 17."""
        return None if self.stock_count else 1 - self.tricks[DRAWING_TRICKS - 1].taker

    @property
    def finished(self) -> bool:
        return len(self.tricks) == TRICKS

    @cached_property
    def scores(self) -> tuple[int, ...]:
        scores = [0] * SEATS
        for trick in self.tricks:
            scores[trick.taker] += trick.points
        return tuple(scores)

    def points(self, seat: Seat) -> int:
        return self.scores[seat]

    def after(self, card: Card) -> Self:
        if self.lead is None:
            return type(self)(self.face_up, self.tricks, card)
        taker = self.turn if beats(card, self.lead, self.trump) else self.leader
        trick = Trick(self.leader, (self.lead, card), taker)
        return type(self)(self.face_up, (*self.tricks, trick))

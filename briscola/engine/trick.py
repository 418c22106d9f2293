from typing import NamedTuple

from briscola.engine.cards import Card, Cards, Suit, beats, points_of
from briscola.engine.rules import Seat


class Trick(NamedTuple):
    """A finished trick, its cards in the order played."""

    leader: Seat
    cards: Cards
    taker: Seat

    @property
    def points(self) -> int:
        return points_of(*self.cards)

    def card_of(self, seat: Seat) -> Card:
        return self.cards[(seat - self.leader) % len(self.cards)]


def best_card(cards: Cards, trump: Suit) -> Card:
    """
    >>> best_card(("Kd", "Ah", "3d"), "s"), best_card(("Kd", "2s", "3d", "4s"), "s")
    ('3d', '4s')
    """
    best = cards[0]
    for card in cards[1:]:
        if beats(card, best, trump):
            best = card
    return best

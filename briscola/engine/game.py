from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from briscola.engine.cards import DECK, WINNING_POINTS, Card, Cards, parse_card, require_distinct
from briscola.engine.errors import IllegalError
from briscola.engine.trick import HAND_SIZE, SEATS, Seat, Table
from briscola.engine.view import View

FACE_UP_INDEX = SEATS * HAND_SIZE


@dataclass(frozen=True)
class Game:
    """The whole truth about one deal. Players get `view`, never this."""

    deck: Cards
    hands: tuple[Cards, ...]
    table: Table

    @property
    def stock(self) -> Cards:
        """In drawing order, so the face-up card is last."""
        pile = (*self.deck[FACE_UP_INDEX + 1 :], self.deck[FACE_UP_INDEX])
        return pile[len(pile) - self.table.stock_count :]

    @property
    def winner(self) -> Seat | None:
        """None until the last trick is over, and at 60-60."""
        if not self.table.finished:
            return None
        return next((s for s in range(SEATS) if self.table.points(s) >= WINNING_POINTS), None)

    def view(self, seat: Seat) -> View:
        return View(seat, self.hands[seat], self.table)

    def play(self, card: Card) -> "Game":
        seat = self.table.turn
        if card not in self.hands[seat]:
            number = 2 * len(self.table.tricks) + 1 + (self.table.lead is not None)
            why = "the game is over" if self.table.finished else f"seat {seat} does not hold it"
            message = f"play {number}, {card}, is illegal: {why}"
            raise IllegalError(message, "illegal_play", card=card, number=number)
        hands = list(self.hands)
        hands[seat] = tuple(held for held in hands[seat] if held != card)
        table = self.table.after(card)
        if table.lead is None:
            for order, drawn in enumerate(self.stock[:SEATS]):
                hands[(table.leader + order) % SEATS] += (drawn,)
        return Game(self.deck, tuple(hands), table)


def deal(deck: Iterable[Card]) -> Game:
    """Three cards to seat 0, three to the dealer, one face up, then the stock from the top."""
    cards = tuple(map(parse_card, deck))
    if len(cards) != len(DECK):
        message = f"a deck has 40 cards, not {len(cards)}"
        raise IllegalError(message, "deck_size", count=len(cards))
    require_distinct(cards)
    return as_dealt(cards)


def as_dealt(cards: Cards) -> Game:
    """For a deck that is known to be sound."""
    hands = tuple(cards[HAND_SIZE * seat : HAND_SIZE * (seat + 1)] for seat in range(SEATS))
    return Game(cards, hands, Table(cards[FACE_UP_INDEX]))


def replay(deck: Iterable[Card], plays: Iterable[Card]) -> Game:
    return reduce(Game.play, plays, deal(deck))

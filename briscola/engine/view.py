from typing import NamedTuple

from briscola.engine.cards import Cards
from briscola.engine.moves import SWAP, Moves
from briscola.engine.rules import Seat, Side
from briscola.engine.signals import Signals
from briscola.engine.table import Table


class View(NamedTuple):
    """All that one seat knows."""

    seat: Seat
    hand: Cards
    table: Table
    signals: Signals | None = None  # the partner's; None when there are none to be had
    partner_hand: Cards | None = None  # once it is shown

    @property
    def side(self) -> Side:
        return self.table.rules.side_of(self.seat)

    @property
    def my_points(self) -> int:
        return self.table.points(self.side)

    @property
    def their_points(self) -> int:
        """Of the best-placed other side."""
        return max(points for side, points in enumerate(self.table.scores) if side != self.side)

    @property
    def may_swap(self) -> bool:
        return self.table.turn == self.seat and self.table.swappable in self.hand

    @property
    def moves(self) -> Moves:
        return (*self.hand, SWAP) if self.may_swap else self.hand

    @property
    def unseen(self) -> Cards:
        """Face down in the stock or in another hand, the table's `known_cards` included."""
        seen = {*self.hand, *self.table.moves, *(self.partner_hand or ())}
        if self.table.stock_count:
            seen.add(self.table.face_up)
        return tuple(card for card in self.table.rules.deck if card not in seen)

from dataclasses import dataclass

from briscola.engine.cards import DECK, Card, Cards, require_distinct
from briscola.engine.errors import IllegalError
from briscola.engine.trick import HAND_SIZE, SEATS, TRICKS, Seat, Table


@dataclass(frozen=True)
class View:
    """What one player knows: their own cards and the table."""

    seat: Seat
    hand: Cards
    table: Table

    @property
    def my_points(self) -> int:
        return self.table.points(self.seat)

    @property
    def their_points(self) -> int:
        return self.table.points(1 - self.seat)

    @property
    def unseen(self) -> Cards:
        """Face down in the stock or in the other hand; with the stock empty, that very hand."""
        known = {*self.hand, *self.table.plays}
        if self.table.stock_count:
            known.add(self.table.face_up)
        return tuple(card for card in DECK if card not in known)


def view_of_mover(hand: Cards, face_up: Card, played: Cards) -> View:
    """The view of whoever is to move, if a real game could have led to it."""
    require_distinct((*hand, *played))
    if len(played) == SEATS * TRICKS:
        raise IllegalError("the game is over: all 40 cards have been played")
    table = Table(face_up)
    for card in played:
        if card == face_up:
            require_face_up_held(table)
        table = table.after(card)
    expected = min(HAND_SIZE, TRICKS - len(table.tricks))
    if len(hand) != expected:
        raise IllegalError(
            f"wrong hand size: {len(hand)} cards, but after {len(played)} plays it is {expected}"
        )
    if face_up in hand:
        require_face_up_held(table)
    elif table.face_up_holder == table.turn and face_up not in played:
        raise IllegalError(f"the hand lacks the face-up card {face_up}, drawn after trick 17")
    return View(table.turn, hand, table)


def require_face_up_held(table: Table) -> None:
    if table.stock_count:
        raise IllegalError(f"the face-up card {table.face_up} stays in the stock until trick 17")
    if table.face_up_holder != table.turn:
        raise IllegalError(f"the face-up card {table.face_up} went to the loser of trick 17")

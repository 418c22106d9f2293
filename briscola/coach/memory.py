"""What a player with a perfect memory would know."""

from dataclasses import dataclass

from briscola.engine.cards import (
    DECK,
    TOTAL_POINTS,
    WINNING_POINTS,
    Card,
    Cards,
    is_carico,
    suit_of,
)
from briscola.engine.view import View


@dataclass(frozen=True)
class Memory:
    gone: dict[Card, bool]  # every trump, ace and three; trumps first, strongest first
    points_out: int
    points_needed: int
    their_hand: Cards  # deduced, once the stock is empty


def memory_of(view: View) -> Memory:
    trump, played = view.table.trump, view.table.plays
    watched = [card for card in reversed(DECK) if suit_of(card) == trump or is_carico(card)]
    watched.sort(key=lambda card: suit_of(card) != trump)
    return Memory(
        {card: card in played for card in watched},
        TOTAL_POINTS - view.my_points - view.their_points,
        max(WINNING_POINTS - view.my_points, 0),
        () if view.table.stock_count else view.unseen,
    )

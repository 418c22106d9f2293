"""Turns a view into the integer form that the network and the search work on."""

from briscola.ai.ending import final_points
from briscola.ai.position import (
    HAND,
    NO_CARD,
    TABLE,
    TURN,
    Position,
    blank_position,
    cards_in,
    play,
    record_play,
    unseen_by_mover,
)
from briscola.engine.cards import DECK, TOTAL_POINTS, Card, Suit
from briscola.engine.view import View


def number_of(card: Card, trump: Suit) -> int:
    return (DECK.index(card) - DECK.index("2" + trump)) % 40


def card_of(number: int, trump: Suit) -> Card:
    return DECK[(number + DECK.index("2" + trump)) % 40]


def position_of(view: View) -> Position:
    """For the player to move. The other hand stays empty unless it can be deduced."""
    trump = view.table.trump
    position = blank_position(number_of(view.table.face_up, trump))
    for card in view.table.plays:
        record_play(position, number_of(card, trump))
    position[HAND + view.seat] = sum(1 << number_of(card, trump) for card in view.hand)
    if not view.table.stock_count:
        position[HAND + 1 - view.seat] = unseen_by_mover(position)
    return position


def ending_points(view: View) -> dict[Card, int]:
    """With the stock empty: the mover's final score after each card, against perfect play."""
    position, trump = position_of(view), view.table.trump
    return {card: points_after(position, number_of(card, trump)) for card in sorted(view.hand)}


def points_after(position: Position, card: int) -> int:
    seat, after = position[TURN], position.copy()
    play(after, card)
    if after[TABLE] == NO_CARD:
        leader_points = final_points(after)
        return leader_points if after[TURN] == seat else TOTAL_POINTS - leader_points
    replies = cards_in(after[HAND + 1 - seat])
    return TOTAL_POINTS - max(points_after(after, reply) for reply in replies)


def result_of(points: int) -> float:
    """A win is 1 and a draw a half."""
    return 1.0 if points > 60 else 0.5 if points == 60 else 0.0

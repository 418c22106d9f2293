"""The three plain suits are interchangeable, so they are renamed into one standard order.

The network then learns each situation once instead of six times.
"""

from briscola.ai.position import BEST, HAND, TURN, Position, cards_in, outstanding


def suit_places(position: Position) -> list[int]:
    """For each suit, its place in the standard order. The trump keeps place 0."""
    return places_by(position[BEST] // 10, position[HAND + position[TURN]], outstanding(position))


def places_by(first_suit: int, held: int, others: int) -> list[int]:
    a = (first_suit == 1) << 20 | (held >> 10 & 1023) << 10 | others >> 10 & 1023
    b = (first_suit == 2) << 20 | (held >> 20 & 1023) << 10 | others >> 20 & 1023
    c = (first_suit == 3) << 20 | (held >> 30 & 1023) << 10 | others >> 30 & 1023
    return [0, 1 + (b > a) + (c > a), 1 + (a >= b) + (c > b), 1 + (a >= c) + (b >= c)]


def renamed(card: int, places: list[int]) -> int:
    return 10 * places[card // 10] + card % 10


def ordered_hand(position: Position, places: list[int]) -> list[int]:
    """The mover's cards in the standard order."""
    hand = cards_in(position[HAND + position[TURN]])
    for i in (0, 1, 0):
        if i + 1 < len(hand) and renamed(hand[i], places) > renamed(hand[i + 1], places):
            hand[i], hand[i + 1] = hand[i + 1], hand[i]
    return hand

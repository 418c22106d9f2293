"""Cards that are exactly as good as each other, so that choosing among them costs nothing."""

from briscola.engine.cards import Card, points_of, strength, suit_of
from briscola.engine.view import View


def twins_of(card: Card, view: View) -> list[Card]:
    return [
        other
        for other in sorted(view.hand)
        if other == card or are_neighbours(card, other, view) or are_mirrored(card, other, view)
    ]


def are_neighbours(a: Card, b: Card, view: View) -> bool:
    """Worthless cards of one suit, with none between them that could still be met."""
    if suit_of(a) != suit_of(b) or points_of(a, b):
        return False
    low, high = sorted(map(strength, (a, b)))
    live = (*view.unseen, view.table.face_up, *filter(None, [view.table.lead]))
    return not any(suit_of(card) == suit_of(a) and low < strength(card) < high for card in live)


def are_mirrored(a: Card, b: Card, view: View) -> bool:
    """The same rank in two plain suits of which nothing else has been seen."""
    seen = (*view.hand, *view.table.plays, view.table.face_up)
    suits = (suit_of(a), suit_of(b))
    return strength(a) == strength(b) and sum(suit_of(card) in suits for card in seen) == 2

"""Cards that are exactly as good as each other, so that choosing among them costs nothing."""

from briscola.engine.cards import RANKS, Card, points_of, strength, suit_of
from briscola.engine.rules import Exchange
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
    if suit_of(a) == view.table.trump and view.table.rules.exchange is not Exchange.NONE:
        return False  # one of them may yet take the face-up card
    low, high = sorted(map(strength, (a, b)))
    live = (*view.unseen, *(view.partner_hand or ()), view.table.face_up, *view.table.current)
    return not any(suit_of(card) == suit_of(a) and low < strength(card) < high for card in live)


def are_mirrored(a: Card, b: Card, view: View) -> bool:
    """The same rank in two plain suits of which nothing else has been seen."""
    suits = (suit_of(a), suit_of(b))
    if strength(a) != strength(b) or view.table.trump in suits:
        return False
    return sum(suit_of(card) in suits for card in view.unseen) == 2 * (len(RANKS) - 1)

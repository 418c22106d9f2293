"""Medium against one opponent, while the stock lasts."""

from math import comb

from briscola.engine.cards import (
    WINNING_POINTS,
    Card,
    beats,
    is_carico,
    points_of,
    strength,
    suit_of,
)
from briscola.engine.rules import HAND_SIZE
from briscola.engine.view import View

DECISIVE = 40.0  # passing 60 outweighs any one trick
LEAD_BURDEN = 0.5  # the taker must lead next, and replying is easier
CARICO_RELIEF = 5.0  # how glad the opponent is to be rid of a plain ace or three


def worth_for_two(view: View, card: Card) -> float:
    lead = view.table.lead
    gain = expected_from_lead(view, card) if lead is None else swing(view, lead, card, False)
    return gain - worth_keeping(view, card)


def worth_keeping(view: View, card: Card) -> float:
    """What the card should bring in later, in lead over the opponent."""
    if suit_of(card) == view.table.trump:
        return 6.0 + 0.4 * strength(card) + 0.9 * points_of(card)
    return 0.2 * strength(card) + 0.5 * points_of(card)


def swing(view: View, lead: Card, reply: Card, leading: bool) -> float:
    """What one trick does to my lead: its points, the race to 61 and the face-up card."""
    mine = beats(reply, lead, view.table.trump) != leading
    points = points_of(lead, reply)
    gain = points - LEAD_BURDEN
    if view.table.stock_count == 2:
        gain -= worth_keeping(view, view.table.face_up)
    score = view.my_points if mine else view.their_points
    if max(view.my_points, view.their_points) < WINNING_POINTS <= score + points:
        gain += DECISIVE
    return gain if mine else -gain


def expected_from_lead(view: View, card: Card) -> float:
    """Counts the cards: the opponent answers with the best of three unseen ones."""

    def for_me(reply: Card) -> float:
        stuck_with = is_carico(reply) and suit_of(reply) != view.table.trump
        return (
            swing(view, card, reply, True) + worth_keeping(view, reply) - CARICO_RELIEF * stuck_with
        )

    outcomes = sorted(map(for_me, view.unseen))
    count = len(outcomes)
    return sum(
        outcome * comb(count - 1 - worse, HAND_SIZE - 1) for worse, outcome in enumerate(outcomes)
    ) / comb(count, HAND_SIZE)

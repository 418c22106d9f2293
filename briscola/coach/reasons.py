"""Why a card is a good one: the most telling fact that is true of the position."""

from collections.abc import Iterator
from dataclasses import dataclass

from briscola.ai.knowledge import ending_points
from briscola.engine.cards import (
    WINNING_POINTS,
    Card,
    beats,
    is_carico,
    points_of,
    strength,
    suit_of,
)
from briscola.engine.view import View


@dataclass(frozen=True)
class Reason:
    kind: str  # names its sentence in the texts
    points: int = 0


def reason_for(view: View, card: Card) -> Reason:
    """Never speaks of a hidden card: every fact follows from the view."""
    return next(reasons_for(view, card))


def reasons_for(view: View, card: Card) -> Iterator[Reason]:
    """Most telling first."""
    lead = view.table.lead
    if len(view.hand) == 1:
        yield Reason("last_card")
    if lead and beats(card, lead, view.table.trump):
        total = view.my_points + points_of(lead, card)
        if view.my_points < WINNING_POINTS <= total:
            yield Reason("reaches_61", total)
    if not view.table.stock_count:
        total = ending_points(view)[card]
        undecided = view.my_points < WINNING_POINTS
        yield Reason("ending_wins" if undecided and total >= WINNING_POINTS else "ending", total)
    if lead is None:
        yield from for_leading(view, card)
    elif beats(card, lead, view.table.trump):
        yield from for_taking(view, card, lead)
    else:
        yield from for_yielding(view, card, lead)


def for_leading(view: View, card: Card) -> Iterator[Reason]:
    trump, points = view.table.trump, points_of(card)
    rivals = [other for other in view.unseen if beats(other, card, trump)]
    alternatives = [other for other in view.hand if other != card]
    if not rivals:
        yield Reason("unbeatable")
    if not points and aims_at_face_up(view):
        yield Reason("lead_for_face_up")
    if suit_of(card) == trump:
        if all(suit_of(other) == trump or is_carico(other) for other in alternatives):
            yield Reason("trump_shields")
        yield Reason("trump_lead")
    in_suit = [other for other in rivals if suit_of(other) == suit_of(card)]
    if not in_suit:
        yield Reason("only_trump_beats")
    if not any(map(is_carico, in_suit)):
        yield Reason("no_carico_above")
    if not points:
        yield Reason("worthless_lead")
    if all(suit_of(other) == trump or points_of(other) >= points for other in alternatives):
        yield Reason("cheapest_lead", points)
    yield Reason("keeps_the_rest", points)


def for_taking(view: View, card: Card, lead: Card) -> Iterator[Reason]:
    trump, points = view.table.trump, points_of(lead, card)
    losers = [other for other in view.hand if not beats(other, lead, trump)]
    if losers and all(
        view.their_points < WINNING_POINTS <= view.their_points + points_of(lead, other)
        for other in losers
    ):
        yield Reason("stops_61")
    if suit_of(card) != trump and is_carico(card):
        yield Reason("banks_carico", points)
    if suit_of(card) != trump and points:
        yield Reason("takes_in_suit", points)
    if suit_of(card) == trump and is_carico(lead):
        yield Reason("takes_carico", points)
    if not losers:
        yield Reason("must_take")
    if any(map(points_of, losers)) and all(
        points_of(other) or suit_of(other) == trump for other in losers
    ):
        yield Reason("takes_not_to_pay")
    yield Reason("takes_points", points) if points else Reason("takes_nothing")


def for_yielding(view: View, card: Card, lead: Card) -> Iterator[Reason]:
    trump, points = view.table.trump, points_of(lead, card)
    winners = [other for other in view.hand if beats(other, lead, trump)]
    if aims_at_face_up(view):
        yield Reason("yield_for_face_up")
    if not winners:
        cheapest = points_of(card) == min(map(points_of, view.hand))
        yield Reason("cheapest_loss" if cheapest else "cannot_take", points)
    if all(suit_of(other) == trump for other in winners):
        yield Reason("keeps_trump", points) if points_of(lead) else Reason("not_worth_trump")
    yield Reason("replies_next", points)


def aims_at_face_up(view: View) -> bool:
    return view.table.stock_count == 2 and strength(view.table.face_up) >= strength("Jd")

"""Medium among three or four: follows each card round the table, by the odds."""

from collections.abc import Iterator
from typing import NamedTuple

from briscola.ai.thumb.counting import Count
from briscola.engine.cards import (
    WINNING_POINTS,
    Card,
    beats,
    is_carico,
    points_of,
    strength,
    suit_of,
)
from briscola.engine.rules import Seat
from briscola.engine.view import View

DECISIVE = 8.0  # for passing 60. Not more: a card that can do it now can mostly do it later
LEAD_BURDEN = 1.0  # the taker must lead next, and the last word is worth more
LOAD = 1.0  # what a seat adds to its partner's trick when it has no ace or three for it


class Course(NamedTuple):
    """One way that the trick may go."""

    chance: float
    holder: Seat
    best: Card
    pot: float
    spent: float = 0  # what the rivals' cards cost them, less what the partner's did


def worths_for_many(view: View, cards: list[Card]) -> dict[Card, float]:
    count, table = Count(view), view.table
    worths = {}
    for card in cards:
        winning = table.winning
        takes = not winning or beats(card, winning.card, table.trump)
        holder, best = winning if winning and not takes else (view.seat, card)
        courses = [Course(1.0, holder, best, points_of(*table.current, card))]
        for seat in count.to_play:
            courses = [after for course in courses for after in answers(count, seat, course)]
        gain = sum(course.chance * (swing(view, course) + course.spent) for course in courses)
        worths[card] = gain - worth_keeping(view, card)
    return worths


def worth_keeping(view: View, card: Card) -> float:
    """What the card should bring in later, in lead over the rivals."""
    if suit_of(card) == view.table.trump:
        return 5.5 + strength(card) + 1.5 * points_of(card)
    return 0.05 * strength(card) + 0.2 * points_of(card)


def swing(view: View, course: Course) -> float:
    rules, scores = view.table.rules, view.table.scores
    side, gain = rules.side_of(course.holder), course.pot - LEAD_BURDEN
    if max(scores) < WINNING_POINTS <= scores[side] + course.pot:
        gain += DECISIVE
    return gain if side == view.side else -gain / (len(rules.sides) - 1)


def answers(count: Count, seat: Seat, course: Course) -> Iterator[Course]:
    """A seat loads its partner's trick. On a rival's, it overtakes in suit, trumps, or discards."""
    rules, trump = count.view.table.rules, count.view.table.trump
    left, holder, best, pot, spent = course
    possible = count.possible(seat)
    if rules.side_of(seat) == rules.side_of(holder):
        carichi = [card for card in possible if is_carico(card) and suit_of(card) != trump]
        load = LOAD + (10 - LOAD) * count.chance_of_any(seat, carichi, possible)
        is_safe = seat == count.to_play[-1] or suit_of(best) == trump
        yield course._replace(pot=pot + load * is_safe)
        return
    winners = sorted((card for card in possible if beats(card, best, trump)), key=strength)
    plain = [card for card in winners if suit_of(card) != trump]
    trumps = [card for card in winners if suit_of(card) == trump]
    whose = -1 if seat == count.partner else 1 / (len(rules.sides) - 1)
    eagerness = min(0.1 + pot / 11, 1)
    for cards, will in ((plain, 1.0), (trumps, eagerness)):
        if chance := left * will * count.chance_of_any(seat, cards, possible):
            sure = [card for card in cards if card in count.known[seat]]
            card = sure[-1] if sure else cards[len(cards) // 2]
            cost = whose * worth_keeping(count.view, card) * (1 if sure else 0.7)
            yield Course(chance, seat, card, pot + points_of(card), spent + cost)
            left -= chance
    if left:
        yield Course(left, holder, best, pot, spent)

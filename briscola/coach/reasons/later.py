"""Reasons from the tricks to come: the card that stays in hand, and how the playouts went."""

from collections.abc import Iterator

from briscola.coach.evaluation import Evaluation
from briscola.coach.reasons.kinds import Point, Why
from briscola.coach.reasons.option import Option
from briscola.engine.cards import Cards, is_carico, points_of, strength, suit_of
from briscola.engine.moves import Move


def in_the_hand(better: Option, worse: Option) -> Iterator[Point]:
    """Playing the better card keeps the worse one, so these say what that one is good for."""
    if worse.is_trump and not better.is_trump:
        yield Point(Why.KEEPS_TRUMP)
    if worse.is_trump:
        return
    above = len(higher_in_suit(better)), len(higher_in_suit(worse))
    stronger = above[1] < above[0] and not better.is_trump
    keeps = Point(Why.KEEPS_STRONGER if above[1] else Why.KEEPS_WINNER, counts=above)
    # No easy throw is worth an ace or a three, and the last card leaves no choice to keep it for.
    worth_keeping = len(worse.kept) > 1 and not is_carico(better.card) and not has_exit(worse)
    if not worse.points and (better.points or better.is_trump) and worth_keeping:
        yield Point(Why.KEEPS_EXIT)
    if stronger and worse.points:
        yield keeps
    if better.odds - worse.odds >= 2:
        yield Point(Why.TAKES_MORE_OFTEN, counts=(better.odds, worse.odds))
    if stronger:
        yield keeps


def in_the_playouts(evaluation: Evaluation, worse: Move) -> Iterator[Point]:
    """When no rule of thumb tells the two apart."""
    best = evaluation.best
    if evaluation.points_lost(worse) > 0:
        yield Point(
            Why.ENDS_HIGHER, (evaluation.points_after(best), evaluation.points_after(worse))
        )
    if evaluation.loss(worse):
        yield Point(Why.WINS_MORE_OFTEN)


def higher_in_suit(option: Option) -> Cards:
    card = option.card
    rivals = (other for other in option.view.unseen if suit_of(other) == suit_of(card))
    return tuple(other for other in rivals if strength(other) > strength(card))


def has_exit(option: Option) -> bool:
    """Whether a card is left that can be thrown at no cost."""
    trump = option.view.table.trump
    return any(not points_of(card) and suit_of(card) != trump for card in option.kept)

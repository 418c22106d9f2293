"""Evaluates a position from the mover's view alone.

The answer depends on nothing but the view and the effort, so a hint and a later review agree.
"""

from random import Random

from briscola.ai.knowledge import ending_points, is_solved, number_of, position_of, result_of
from briscola.ai.network import Network
from briscola.ai.outcome import play_out, result_for
from briscola.ai.position import SCORE
from briscola.ai.search.belief import Belief
from briscola.ai.search.playouts import SWAP_MOVE, Playouts
from briscola.ai.twins import twins_of
from briscola.ai.work import Work
from briscola.coach.allowances import ALLOWANCES, is_late
from briscola.coach.blend import Opinion, blended, is_steady
from briscola.coach.deals import spread_deals
from briscola.coach.evaluation import Depth, Evaluation, Prospect
from briscola.coach.grades import grade_of
from briscola.coach.memory import Race, race_of
from briscola.coach.reasons.option import Option
from briscola.coach.tally import SHORT, TO_THE_END, Tally
from briscola.engine.moves import SWAP, Move
from briscola.engine.view import View

# Effort: about how many passes of the network all of one seat's moves in a game may take.
GLANCE, FULL = 700, 30_000
COUNTABLE = 140  # up to this many possible deals, every one is played to the end
LATE_EFFORT = 1.5  # late playouts are the noisiest
ROUND = 24  # deals between looks at whether the figures are steady


def evaluating(network: Network, view: View, effort: int = FULL) -> Work[Evaluation]:
    """For the seat to move."""
    if is_solved(view):
        return solved(view)
    if len(view.hand) == 1:
        return Evaluation({view.hand[0]: last_card(view)}, Depth.FULL)
    playouts, numbers = Playouts(network, position_of(view)), move_numbers(view)
    yield
    if effort >= FULL and playouts.belief.deal_count() <= COUNTABLE:
        found = yield from counting(playouts, sorted(set(numbers.values())))
    else:
        opinion, tally = yield from sampling(playouts, view, effort)
        found = blended(
            opinion, tally.fates, ALLOWANCES[view.table.rules.seats, is_late(view.table)]
        )
    prospects = {move: within_reason(view, move, found[number]) for move, number in numbers.items()}
    depth = Depth.FULL if effort >= FULL else Depth.ROUGH
    return without_idle_swap(Evaluation(prospects, depth))


def move_numbers(view: View) -> dict[Move, int]:
    """Cards that are exactly as good share a number, and so their figures."""
    trump = view.table.trump
    numbers = {card: number_of(twins_of(card, view)[0], trump) for card in sorted(view.hand)}
    return numbers | ({SWAP: SWAP_MOVE} if view.may_swap else {})


def sampling(playouts: Playouts, view: View, effort: int) -> Work[tuple[Opinion, Tally]]:
    table, late = view.table, is_late(view.table)
    moves, gains = sorted(set(move_numbers(view).values())), playouts.judgement.gains()
    gains[SWAP_MOVE] = max(gains.values())
    opinion = Opinion(playouts.judgement.chance(), {move: gains[move] for move in moves})
    tally, allowance = (
        Tally(playouts, moves, TO_THE_END if late else SHORT),
        ALLOWANCES[table.rules.seats, late],
    )
    budget = effort / (table.rules.tricks - 2) * (LATE_EFFORT if late else 1)
    rng = Random("".join((*sorted(view.hand), table.face_up, *table.moves)))
    for deal in spread_deals(playouts.belief, rng):
        yield from tally.trying(deal)
        steady = not tally.deals % ROUND and is_steady(opinion, tally.fates, allowance)
        if steady or tally.effort >= budget:
            break
    return opinion, tally


def counting(playouts: Playouts, moves: list[int]) -> Work[dict[int, Prospect]]:
    deals, tally = playouts.belief.every_deal(), Tally(playouts, moves, TO_THE_END)
    for deal, _ in deals:
        yield from tally.trying(deal)
    return {
        move: Prospect(
            sum(weight * fate.chance for (_, weight), fate in zip(deals, fates, strict=True)),
            sum(weight * fate.points for (_, weight), fate in zip(deals, fates, strict=True)),
            sum(weight * fate.takes for (_, weight), fate in zip(deals, fates, strict=True)),
        )
        for move, fates in tally.fates.items()
    }


def within_reason(view: View, move: Move, prospect: Prospect) -> Prospect:
    """Only the rules, never the playouts, put a chance at 0 or 100%."""
    race = race_of(view)
    option = Option(view, move, prospect) if move != SWAP else None
    if race is Race.WON or (option and option.wins_outright):
        return prospect._replace(chance=1)
    if race is Race.LOST or (option and option.loses_outright):
        return prospect._replace(chance=0)
    return prospect._replace(chance=min(max(prospect.chance, 0.01), 0.99))


def without_idle_swap(evaluation: Evaluation) -> Evaluation:
    """A swap can usually wait a turn. It counts as a move only when every card misses it."""
    cards = {move: prospect for move, prospect in evaluation.prospects.items() if move != SWAP}
    if all(grade_of(evaluation, card).is_fault for card in cards):
        return evaluation
    return Evaluation(cards, evaluation.depth)


def solved(view: View) -> Evaluation:
    ends = ending_points(view)
    prospects = {card: Prospect(result_of(points), points) for card, points in ends.items()}
    return Evaluation(prospects, Depth.EXACT)


def last_card(view: View) -> Prospect:
    """With three or four, who holds which of the last cards is still a guess."""
    position, seat = position_of(view), view.seat
    deals = Belief(position, [[1.0] * 40] * (view.table.rules.seats - 1)).every_deal()
    for deal, _ in deals:
        play_out(deal)
    return Prospect(
        sum(weight * result_for(deal, seat) for deal, weight in deals),
        sum(weight * deal[SCORE + seat] for deal, weight in deals),
    )

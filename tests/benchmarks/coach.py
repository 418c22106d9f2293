"""Is the coach honest? Calibration, the mean of luck, and losses against real scores."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev

from briscola.ai.knowledge import card_of, position_of, result_of
from briscola.ai.levels import AS_GOOD, choose, one_of_the_best
from briscola.ai.network import shipped_network
from briscola.ai.work import finish
from briscola.cli.arena import play_deal
from briscola.coach.review import Review
from briscola.engine.cards import DECK
from briscola.engine.game import deal
from tests.games import mover_view

CALIBRATION_GAMES = 20_000
REVIEWED_GAMES = 200  # for each level
REVIEW_SAMPLES = 12  # a quarter of the page's: noisier for one move, but with the same mean
SCORED_DEALS = 1000


def played(levels, name):
    rng = Random(name)
    game = deal(rng.sample(DECK, 40))
    while not game.table.finished:
        view = mover_view(game)
        game = game.play(choose(levels[view.seat], view, rng))
    return game


def forecasts(number):
    """Each chance that the graph would show while the game is open, and what came of it."""
    rng, said = Random(f"calibration {number}"), []
    game = deal(rng.sample(DECK, 40))
    while max(game.table.points(0), game.table.points(1)) <= 60 and not game.table.finished:
        view = mover_view(game)
        if view.table.stock_count:  # Hard's own choice, from the pass that gives the chance
            judgement = shipped_network().judge(position_of(view))
            said.append((view.seat, judgement.chance()))
            card = card_of(one_of_the_best(judgement.preferences(), AS_GOOD, rng), view.table.trump)
        else:
            card = choose("hard", view, rng)
        game = game.play(card)
    return [(chance, result_of(game.table.points(seat))) for seat, chance in said]


def summary(level, number):
    seat = number % 2
    game = played((level, "hard") if seat == 0 else ("hard", level), f"{level} {number // 2}")
    review = Review(game, seat)
    finish(review.analysing(shipped_network(), REVIEW_SAMPLES))
    return review.summary


def estimate(values):
    """In points. Neighbours are one deal from its two seats, so they are averaged first."""
    pairs = [50 * (a + b) for a, b in zip(values[::2], values[1::2], strict=True)]
    return f"{fmean(pairs):.1f} ±{1.96 * stdev(pairs) / len(pairs) ** 0.5:.1f}"


def main():
    with ProcessPoolExecutor() as pool:
        tenths = [[] for _ in range(10)]
        for game in pool.map(forecasts, range(CALIBRATION_GAMES), chunksize=100):
            for chance, result in game:
                tenths[min(int(10 * chance), 9)].append((chance, result))
        for tenth in tenths:
            said, scored = (100 * fmean(column) for column in zip(*tenth, strict=True))
            print(
                f"said {said:.1f}%, scored {scored:.1f}% over {len(tenth):,} positions", flush=True
            )

        for level in ("easy", "medium"):
            summaries = list(pool.map(partial(summary, level), range(REVIEWED_GAMES)))
            losses = [s.faults + s.close_calls for s in summaries]
            predicted = [
                0.5 - loss + s.their_losses for loss, s in zip(losses, summaries, strict=True)
            ]
            deals = pool.map(partial(play_deal, (level, "hard")), range(SCORED_DEALS), chunksize=50)
            real = [result.score / 100 for result in deals for _ in range(2)]
            print(
                f"{level} against hard: loss {estimate(losses)}, "
                f"luck {estimate([s.luck for s in summaries])}, "
                f"predicted score {estimate(predicted)}, real score {estimate(real)}",
                flush=True,
            )


if __name__ == "__main__":
    main()

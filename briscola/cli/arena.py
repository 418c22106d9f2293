"""Two players meet on paired deals: the first plays each deal from every side in turn."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from random import Random
from typing import NamedTuple

from briscola.ai import Level
from briscola.ai.levels import choose
from briscola.cli.outside_bot import OutsideBot
from briscola.cli.progress import ProgressBar
from briscola.engine.game import deal
from briscola.engine.moves import Move
from briscola.engine.rules import Rules, Seat, Side
from briscola.engine.view import View

Players = tuple[str, str]  # each a level or a command


@cache
def outside_bot(command: str, chair: Seat) -> OutsideBot:
    """One process for each chair in each worker, so that no two share any memory."""
    return OutsideBot(command)


def move_of(player: str, chair: Seat, view: View, rng: Random) -> Move:
    if (level := player.strip().lower()) in list(Level):
        return choose(Level(level), view, rng)
    return outside_bot(player, chair).choose(view)


def share_of_win(scores: tuple[int, ...], side: Side) -> float:
    """Those who tie at the top share it."""
    return (scores[side] == max(scores)) / scores.count(max(scores))


class DealResult(NamedTuple):
    score: float  # the first player's, from 0 to 100
    seconds: tuple[float, ...]  # spent by each player on an average move


def play_deal(players: Players, rules: Rules, number: int) -> DealResult:
    deck = Random(f"deal {number}").sample(rules.deck, len(rules.deck))
    shares = []
    seconds: tuple[list[float], ...] = ([], [])
    for first_players_side in rules.sides:
        game, rng = deal(deck, rules), Random(f"choices {number}")
        while not game.table.finished:
            view = game.view(game.table.turn)
            player = int(view.side != first_players_side)
            chair = rules.seat_after(view.seat, -first_players_side)  # kept as the seats rotate
            started = time.perf_counter()
            move = move_of(players[player], chair, view, rng)
            seconds[player].append(time.perf_counter() - started)
            game = game.play(move)
        shares.append(share_of_win(game.table.scores, first_players_side))
    return DealResult(100 * statistics.fmean(shares), tuple(map(statistics.fmean, seconds)))


def arena(players: Players, rules: Rules, deals: int, first_deal: int, jobs: int | None) -> int:
    sides = len(rules.sides)
    bar, results = ProgressBar(sides * deals, "games"), []
    numbers = range(first_deal, first_deal + deals)
    pool = ProcessPoolExecutor(jobs)
    try:
        for result in pool.map(partial(play_deal, players, rules), numbers):
            results.append(result)
            bar.show(sides * len(results))
    finally:
        pool.shutdown(cancel_futures=True)
    scores = [result.score for result in results]
    interval = 1.96 * statistics.stdev(scores) / deals**0.5 if deals > 1 else 50
    print(
        f"{players[0]} scores {statistics.fmean(scores):.1f}% ±{interval:.1f} "
        f"against {players[1]} over {sides * deals} games"
        + (" (an even share is 33.3%)" if sides == 3 else "")
    )
    for index, player in enumerate(players):
        milliseconds = 1000 * statistics.fmean(result.seconds[index] for result in results)
        print(f"{player}: {milliseconds:.2f} ms a move")
    return 0

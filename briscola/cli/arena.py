"""Two players meet on paired deals: each deal is played twice, with the seats swapped."""

import json
import shlex
import statistics
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import cache, partial
from random import Random
from threading import Timer
from typing import NamedTuple

from briscola.ai import Level
from briscola.ai.knowledge import result_of
from briscola.ai.levels import choose
from briscola.cli.errors import CommandError
from briscola.cli.lines import bounded_lines
from briscola.cli.progress import ProgressBar
from briscola.engine.cards import DECK, Card
from briscola.engine.errors import BriscolaError
from briscola.engine.fields import parse_fields
from briscola.engine.game import deal
from briscola.engine.record import LINE_LIMIT
from briscola.engine.view import View

ANSWER_SECONDS = 60


class OutsideBot:
    """A command that speaks the bot protocol. It ends when its input closes with this process."""

    def __init__(self, command: str) -> None:
        self.command = command
        try:
            self.process = subprocess.Popen(
                shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except (OSError, ValueError) as error:
            raise CommandError(
                f"`{command}` is neither a level ({', '.join(Level)}) nor a command: {error}"
            ) from None
        assert self.process.stdout
        self.answers = bounded_lines(self.process.stdout)

    def choose(self, view: View) -> Card:
        assert self.process.stdin
        request = {"hand": view.hand, "briscola": view.table.turned_up, "played": view.table.plays}
        deadline = Timer(ANSWER_SECONDS, self.process.kill)
        deadline.start()
        try:
            with suppress(BrokenPipeError):  # a dead bot is reported by its missing answer
                print(json.dumps(request), file=self.process.stdin, flush=True)
            line = next(self.answers, "").strip().removeprefix("\ufeff")
        finally:
            deadline.cancel()
        if not line:
            raise CommandError(f"`{self.command}` ended, or gave no answer in {ANSWER_SECONDS} s")
        with suppress(BriscolaError):
            if (card := parse_fields(line, LINE_LIMIT).card("card")) in view.hand:
                return card
        raise CommandError(f"`{self.command}` answered {line[:200]} to {json.dumps(request)}")


@cache
def outside_bot(command: str, side: int) -> OutsideBot:
    """One process for each side in each worker, so that the two sides share no memory."""
    return OutsideBot(command)


class DealResult(NamedTuple):
    score: float  # the first player's, from 0 to 100
    seconds: tuple[float, ...]  # spent by each player on its 40 moves


def play_deal(players: tuple[str, str], number: int) -> DealResult:
    deck = Random(f"deal {number}").sample(DECK, len(DECK))
    score, seconds = 0.0, [0.0, 0.0]
    for first_players_seat in (0, 1):
        game, rng = deal(deck), Random(f"choices {number}")
        while not game.table.finished:
            view = game.view(game.table.turn)
            side = view.seat ^ first_players_seat
            level = players[side].strip().lower()
            started = time.perf_counter()
            if level in list(Level):
                card = choose(Level(level), view, rng)
            else:
                card = outside_bot(players[side], side).choose(view)
            seconds[side] += time.perf_counter() - started
            game = game.play(card)
        score += 50 * result_of(game.table.scores[first_players_seat])
    return DealResult(score, tuple(seconds))


def arena(players: tuple[str, str], deals: int, first_deal: int, jobs: int | None) -> int:
    bar, results = ProgressBar(2 * deals, "games"), []
    pool = ProcessPoolExecutor(jobs)
    try:
        for result in pool.map(partial(play_deal, players), range(first_deal, first_deal + deals)):
            results.append(result)
            bar.show(2 * len(results))
    finally:
        pool.shutdown(cancel_futures=True)
    scores = [result.score for result in results]
    interval = 1.96 * statistics.stdev(scores) / deals**0.5 if deals > 1 else 50
    print(
        f"{players[0]} scores {statistics.fmean(scores):.1f}% ±{interval:.1f} "
        f"against {players[1]} over {2 * deals} games"
    )
    for side, player in enumerate(players):
        milliseconds = 1000 * statistics.fmean(result.seconds[side] for result in results) / 40
        print(f"{player}: {milliseconds:.2f} ms a move")
    return 0

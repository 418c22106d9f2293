from random import Random

import pytest

from briscola.ai import Level
from briscola.ai.knowledge import ending_points
from briscola.ai.levels import choose
from tests.games import mover_view, random_game


def brute_force(game, seat):
    if game.table.finished:
        return game.table.points(seat)
    results = [brute_force(game.play(card), seat) for card in game.hands[game.table.turn]]
    return max(results) if game.table.turn == seat else min(results)


def endings(count):
    return (random_game(seed, 34 + seed % 6) for seed in range(count))


def test_the_solver_equals_brute_force():
    for game in endings(900):
        view = mover_view(game)
        assert ending_points(view) == {c: brute_force(game.play(c), view.seat) for c in view.hand}


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_no_point_is_given_up_with_the_stock_empty(level):
    for game in endings(150):
        view = mover_view(game)
        card = choose(level, view, Random(0))
        assert brute_force(game.play(card), view.seat) == brute_force(game, view.seat)

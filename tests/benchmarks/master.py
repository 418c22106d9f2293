"""Master's time for a move in CPython, and that its compiled twin picks the same cards."""

import sys
import time
from random import Random
from statistics import fmean, quantiles
from unittest.mock import patch

from briscola.ai import Level, levels
from briscola.ai.network import shipped_network
from briscola.engine.game import deal
from briscola.engine.rules import FOR_TWO, Exchange, Rules
from tests.games import FOR_FOUR, FOR_THREE, deck_of, mover_view, name_of


def compiled_playouts():
    """Needs the train extra."""
    from briscola.training.fast import FastTrial

    return patch.object(levels, "Trial", FastTrial)


def timed(view, seed):
    """The move, its time, and the longest stretch without a yield."""
    network, marks = shipped_network(view.table.rules.seats), []
    marks.append(time.process_time())
    for move in levels.thinking(Level.MASTER, view, Random(seed), network):  # noqa: B007
        marks.append(time.process_time())
    return move, marks[-1] - marks[0], max(map(float.__sub__, marks[1:], marks))


def main(games):
    for rules in (FOR_TWO, FOR_THREE, Rules(4, Exchange.SEVEN), FOR_FOUR):
        seconds, stretches, differing = [], [], 0
        for number in range(games):
            game = deal(deck_of(f"timing {number}", rules), rules)
            while not game.table.finished:
                move, spent, stretch = timed(mover_view(game), number)
                seconds.append(spent)
                stretches.append(stretch)
                with compiled_playouts():
                    differing += move != timed(mover_view(game), number)[0]
                game = game.play(move)
        print(
            f"{name_of(rules)}: {1000 * fmean(seconds):.0f} ms a move, 95% within "
            f"{1000 * quantiles(seconds, n=20)[-1]:.0f}, at worst {1000 * max(seconds):.0f}; "
            f"at most {1000 * max(stretches):.1f} ms between yields; "
            f"{differing} of {len(seconds)} compiled moves differ"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)

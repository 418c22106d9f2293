"""One pass of each shipped network, three ways, on the same real inputs."""

import os
import time
from operator import mul

from briscola.ai.knowledge import position_of
from briscola.ai.network import shipped_network
from briscola.ai.network.outputs import THEY_HOLD
from briscola.ai.network.packed import CEILING
from briscola.ai.network.weights import NETWORKS, decode
from briscola.engine.rules import FOR_TWO
from tests.ai.positions import inputs_of, judged_games
from tests.games import FOR_FOUR, FOR_THREE, mover_view

os.environ["OPENBLAS_NUM_THREADS"] = "1"


def layers_of(seats):
    """Without the belief, which playouts skip."""
    *hidden, last = decode((NETWORKS / f"{seats}.bin").read_bytes())
    answers = (last.shift, last.biases[:THEY_HOLD], [row[:THEY_HOLD] for row in last.rows])
    return [*((layer.shift, layer.biases, list(layer.rows)) for layer in hidden), answers]


def with_packed_integers(seats):
    network = shipped_network(seats)
    return lambda on: network.answers.outputs(network.last_hidden(on))


def with_dot_products(seats):
    """Given every advantage: the first layer only adds the rows of the inputs that are on."""
    (_, first_biases, first_rows), *later = layers_of(seats)
    later = [(shift, biases, list(zip(*rows, strict=True))) for shift, biases, rows in later]

    def outputs(on):
        sums, last_shift = map(sum, zip(first_biases, *(first_rows[i] for i in on), strict=True)), 0
        for shift, biases, columns in later:
            values = [min(max(total >> last_shift, 0), CEILING) for total in sums]
            sums = [sum(map(mul, values, c), b) for b, c in zip(biases, columns, strict=True)]
            last_shift = shift
        return sums

    return outputs


def with_numpy(seats):
    import numpy as np

    layers = [(np.float32(b) / 2**s, np.float32(rows) / 2**s) for s, b, rows in layers_of(seats)]

    def outputs(on):
        sums = layers[0][0] + layers[0][1][on].sum(0)
        for biases, weights in layers[1:]:
            sums = biases + sums.clip(0, CEILING) @ weights
        return sums

    return outputs


def main():
    for rules in (FOR_TWO, FOR_THREE, FOR_FOUR):
        cases = [inputs_of(position_of(mover_view(game))) for game in judged_games(rules, 200)]
        for way in (with_packed_integers, with_dot_products, with_numpy):
            outputs, times = way(rules.seats), []
            for _ in range(3):
                began = time.process_time()
                for on in cases:
                    outputs(on)
                times.append(time.process_time() - began)
            name = way.__name__.replace("_", " ")
            print(f"{rules.seats} players, {name}: {1000 * min(times) / len(cases):.3f} ms a pass")


if __name__ == "__main__":
    main()

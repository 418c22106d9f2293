"""One pass of the shipped network, three ways, on the same real inputs."""

import os
import time
from operator import mul

from briscola.ai.inputs import inputs_on, ordered_hand, suit_places
from briscola.ai.knowledge import position_of
from briscola.ai.network import shipped_network
from briscola.ai.packed import CEILING
from briscola.ai.weights import NETWORKS, decode
from tests.games import mover_view, random_game

os.environ["OPENBLAS_NUM_THREADS"] = "1"
LAYERS = [(s.shift, s.biases, list(s.rows)) for s in decode((NETWORKS / "2.bin").read_bytes())]


def with_dot_products():
    """Given every advantage: the first layer only adds the rows of the inputs that are on."""
    (_, first_biases, first_rows), *later = LAYERS
    later = [(shift, biases, list(zip(*rows, strict=True))) for shift, biases, rows in later]

    def outputs(on):
        sums, last_shift = map(sum, zip(first_biases, *(first_rows[i] for i in on), strict=True)), 0
        for shift, biases, columns in later:
            values = [min(max(total >> last_shift, 0), CEILING) for total in sums]
            sums = [sum(map(mul, values, c), b) for b, c in zip(biases, columns, strict=True)]
            last_shift = shift
        return sums

    return outputs


def with_numpy():
    import numpy as np

    layers = [(np.float32(b) / 2**shift, np.float32(rows) / 2**shift) for shift, b, rows in LAYERS]

    def outputs(on):
        sums = layers[0][0] + layers[0][1][on].sum(0)
        for biases, weights in layers[1:]:
            sums = biases + sums.clip(0, CEILING) @ weights
        return sums

    return outputs


def main():
    cases = []
    for seed in range(340):
        position = position_of(mover_view(random_game(seed, seed % 34)))
        places = suit_places(position)
        cases.append(inputs_on(position, places, ordered_hand(position, places)))
    ways = {
        "packed integers": shipped_network().outputs,
        "dot products": with_dot_products(),
        "numpy": with_numpy(),
    }
    for name, outputs in ways.items():
        times = []
        for _ in range(5):
            began = time.perf_counter()
            for on in cases:
                outputs(on)
            times.append(time.perf_counter() - began)
        print(f"{name}: {1000 * min(times) / len(cases):.3f} ms a pass")


if __name__ == "__main__":
    main()

"""Integer layers that run at C speed in plain Python.

All the weights leaving one input share a single big `int`, a lane for each. A layer is then one sum
of products that skips its zero inputs, and the activation works on every lane at once.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul
from typing import Literal

from briscola.ai.network.outputs import ACTIVATION_LIMIT

ACTIVATION_BITS = 8  # an activation of 1.0 is stored as 256
CEILING = (ACTIVATION_LIMIT << ACTIVATION_BITS) - 1


class Layer:
    """Weighs its inputs into lanes that hold the real sum times 2 ** (`shift` + 8)."""

    def __init__(self, biases: Sequence[int], shift: int) -> None:
        # The first layer has no shift and multiplies nothing, so half a lane is enough for it.
        self.lane: Literal["h", "i"] = "i" if shift else "h"
        self.shift, self.sign = shift, 8 * array(self.lane).itemsize - 1
        self.size = array(self.lane).itemsize * len(biases)
        self.ones = int.from_bytes(array(self.lane, [1] * len(biases)), "little")
        # Every lane starts halfway up, so that none goes negative and borrows from the next.
        self.zero = 1 << self.sign
        self.zeros = self.zero * self.ones
        self.ceilings = CEILING * self.ones
        self.headroom = (self.zero - 1 - CEILING) * self.ones
        self.start = self.zeros + self.packed(biases) + (1 << shift >> 1) * self.ones
        self.rows: list[int] = []

    def packed(self, values: Iterable[int]) -> int:
        # Flipping each sign bit turns two's complement into an offset from the lane's zero.
        return (int.from_bytes(array(self.lane, values), "little") ^ self.zeros) - self.zeros

    def add_row(self, weights: Iterable[int]) -> None:
        self.rows.append(self.packed(weights))

    def sum_of_rows(self, inputs_on: Iterable[int]) -> int:
        return sum(map(self.rows.__getitem__, inputs_on), self.start)

    def weighted_sum(self, inputs: Sequence[int]) -> int:
        return sum(map(mul, filter(None, inputs), compress(self.rows, inputs)), self.start)

    def activated(self, lanes: int) -> list[int]:
        """Each sum, rescaled and held between 0 and CEILING."""
        positive = lanes & self.zeros
        scaled = (lanes & positive - (positive >> self.sign - self.shift)) >> self.shift
        if too_big := (scaled + self.headroom) & self.zeros:
            scaled = (scaled | (too_big >> self.sign) * CEILING) & self.ceilings
        return memoryview(scaled.to_bytes(self.size, "little")).cast(self.lane).tolist()

    def outputs(self, inputs: Sequence[int]) -> Sequence[int]:
        """The sums themselves, for a last layer."""
        lanes = self.weighted_sum(inputs) ^ self.zeros
        return memoryview(lanes.to_bytes(self.size, "little")).cast(self.lane)

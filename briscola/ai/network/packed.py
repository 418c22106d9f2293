"""Integer layers that run at C speed in plain Python.

All the weights leaving one input share a single big `int`, 32 bits a lane. A layer is then one sum
of products that skips its zero inputs, and the activation works on every lane at once.
"""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress
from operator import mul

from briscola.ai.network.outputs import ACTIVATION_LIMIT

ACTIVATION_BITS = 8  # an activation of 1.0 is stored as 256
CEILING = (ACTIVATION_LIMIT << ACTIVATION_BITS) - 1
ZERO = 1 << 31  # every lane starts here, so that none goes negative and borrows from the next


class Layer:
    """Weighs its inputs into lanes that hold the real sum times 2 ** (`shift` + 8)."""

    def __init__(self, biases: Sequence[int], shift: int) -> None:
        self.shift = shift
        self.size = 4 * len(biases)
        self.ones = int.from_bytes(b"\1\0\0\0" * len(biases), "little")
        self.zeros = ZERO * self.ones
        self.ceilings = CEILING * self.ones
        self.headroom = (ZERO - 1 - CEILING) * self.ones
        self.start = self.zeros + self.packed(biases) + (1 << shift >> 1) * self.ones
        self.rows: list[int] = []

    def packed(self, values: Iterable[int]) -> int:
        # Flipping each sign bit turns two's complement into an offset from ZERO.
        return (int.from_bytes(array("i", values), "little") ^ self.zeros) - self.zeros

    def add_row(self, weights: Iterable[int]) -> None:
        self.rows.append(self.packed(weights))

    def sum_of_rows(self, inputs_on: Iterable[int]) -> int:
        return sum(map(self.rows.__getitem__, inputs_on), self.start)

    def weighted_sum(self, inputs: Sequence[int]) -> int:
        return sum(map(mul, filter(None, inputs), compress(self.rows, inputs)), self.start)

    def activated(self, lanes: int) -> list[int]:
        """Each sum, rescaled and held between 0 and CEILING."""
        positive = lanes >> 31 & self.ones
        scaled = lanes >> self.shift & positive * (ZERO - 1 >> self.shift)
        if too_big := (scaled + self.headroom) & self.zeros:
            scaled = (scaled | (too_big >> 31) * CEILING) & self.ceilings
        return memoryview(scaled.to_bytes(self.size, "little")).cast("I").tolist()

    def outputs(self, inputs: Sequence[int]) -> Sequence[int]:
        """The sums themselves, for a last layer."""
        lanes = self.weighted_sum(inputs)
        return memoryview((lanes ^ self.zeros).to_bytes(self.size, "little")).cast("i")

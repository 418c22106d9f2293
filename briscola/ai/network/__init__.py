"""The self-play network: which card, what chance to win, and what the others may hold."""

from collections.abc import Sequence
from functools import cache

from briscola.ai.network.outputs import THEY_HOLD
from briscola.ai.network.packed import ACTIVATION_BITS, Layer
from briscola.ai.network.weights import NETWORKS, decode
from briscola.ai.work import Work, finish


class Network:
    """Its last layer is kept in two parts, because playouts have no use for the belief."""

    def __init__(self, hidden: Sequence[Layer], answers: Layer, belief: Layer) -> None:
        self.first, *self.later = hidden
        self.answers, self.belief = answers, belief
        self.unit = 0.5 ** (answers.shift + ACTIVATION_BITS)  # of every output

    def last_hidden(self, inputs: Sequence[int]) -> list[int]:
        activations = self.first.activated(self.first.sum_of_rows(inputs))
        for layer in self.later:
            activations = layer.activated(layer.weighted_sum(activations))
        return activations


def loading_network(data: bytes) -> Work[Network]:
    *stored_hidden, last = decode(data)
    hidden = [Layer(stored.biases, stored.shift) for stored in stored_hidden]
    for layer, stored in zip(hidden, stored_hidden, strict=True):
        for row in stored.rows:
            layer.add_row(row)
            yield
    answers = Layer(last.biases[:THEY_HOLD], last.shift)
    belief = Layer(last.biases[THEY_HOLD:], last.shift)
    for row in last.rows:
        answers.add_row(row[:THEY_HOLD])
        belief.add_row(row[THEY_HOLD:])
        yield
    return Network(hidden, answers, belief)


@cache
def shipped_network(seats: int = 2) -> Network:
    return finish(loading_network((NETWORKS / f"{seats}.bin").read_bytes()))

"""The self-play network: which card, what chance to win, and what the opponent may hold."""

from collections.abc import Sequence
from functools import cache
from math import exp, tanh

from briscola.ai.inputs import inputs_on, ordered_hand, renamed, suit_places
from briscola.ai.outputs import BELIEF_LIMIT, CARD_SCORE, PLACE_SCORE, THEY_HOLD, WIN
from briscola.ai.packed import ACTIVATION_BITS, Layer
from briscola.ai.position import Position, cards_in, unseen_by_mover
from briscola.ai.weights import NETWORKS, decode
from briscola.ai.work import Work, finish


class Network:
    def __init__(self, layers: Sequence[Layer]) -> None:
        self.layers = layers
        self.unit = 0.5 ** (layers[-1].shift + ACTIVATION_BITS)

    def outputs(self, inputs: Sequence[int]) -> Sequence[int]:
        """In multiples of `unit`."""
        layer = self.layers[0]
        lanes = layer.sum_of_rows(inputs)
        for following in self.layers[1:]:
            lanes = following.weighted_sum(layer.activated(lanes))
            layer = following
        return layer.signed(lanes)

    def judge(self, position: Position) -> "Judgement":
        return Judgement(self, position)


class Judgement:
    """The network's reading of what the mover knows, while the stock lasts."""

    def __init__(self, network: Network, position: Position) -> None:
        self.unit = network.unit
        self.unseen = unseen_by_mover(position)
        self.places = suit_places(position)
        self.hand = ordered_hand(position, self.places)
        self.outputs = network.outputs(inputs_on(position, self.places, self.hand))

    def preferences(self) -> dict[int, float]:
        """The policy, as log-odds by card."""
        outputs, places = self.outputs, self.places
        return {
            card: (outputs[PLACE_SCORE + i] + outputs[CARD_SCORE + renamed(card, places)])
            * self.unit
            for i, card in enumerate(self.hand)
        }

    def favourite(self) -> int:
        preferences = self.preferences()
        return max(preferences, key=preferences.__getitem__)

    def chance(self) -> float:
        """To win, a draw counting half."""
        return (1 + tanh(self.outputs[WIN] * self.unit / 2)) / 2

    def holding_weights(self) -> dict[int, float]:
        """By unseen card. A hand's chance of being the opponent's goes as its cards' product."""
        scale = self.unit / BELIEF_LIMIT
        return {
            card: exp(
                BELIEF_LIMIT * tanh(self.outputs[THEY_HOLD + renamed(card, self.places)] * scale)
            )
            for card in cards_in(self.unseen)
        }


def loading_network(data: bytes) -> Work[Network]:
    layers = []
    for stored in decode(data):
        layer = Layer(stored.biases, stored.shift)
        for row in stored.rows:
            layer.add_row(row)
            yield
        layers.append(layer)
    return Network(layers)


@cache
def shipped_network(seats: int = 2) -> Network:
    return finish(loading_network((NETWORKS / f"{seats}.bin").read_bytes()))

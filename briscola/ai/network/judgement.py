from math import exp, tanh

from briscola.ai.inputs.reading import inputs_on
from briscola.ai.inputs.suits import ordered_hand, renamed, suit_places
from briscola.ai.network import Network
from briscola.ai.network.outputs import (
    BELIEF_LIMIT,
    CARD_SCORE,
    GAIN_UNIT,
    PLACE_GAIN,
    PLACE_SCORE,
    POINTS_TO_COME,
    WIN,
)
from briscola.ai.position import SCORE, TURN, UNTAKEN, Position


class Judgement:
    """The network's reading of what the mover knows, in a game that does not yet play itself."""

    def __init__(self, network: Network, position: Position) -> None:
        self.network = network
        self.score, self.untaken = position[SCORE + position[TURN]], position[UNTAKEN]
        self.places = suit_places(position)
        self.hand = ordered_hand(position, self.places)
        self.last_hidden = network.last_hidden(inputs_on(position, self.places, self.hand))
        self.outputs = network.answers.outputs(self.last_hidden)

    def preferences(self) -> dict[int, float]:
        """The policy, as log-odds by card."""
        outputs, places, unit = self.outputs, self.places, self.network.unit
        return {
            card: (outputs[PLACE_SCORE + i] + outputs[CARD_SCORE + renamed(card, places)]) * unit
            for i, card in enumerate(self.hand)
        }

    def favourite(self) -> int:
        preferences = self.preferences()
        return max(preferences, key=preferences.__getitem__)

    def chance(self) -> float:
        """That the mover's side wins, a tie counting as its share."""
        return from_log_odds(self.outputs[WIN] * self.network.unit)

    def points(self) -> float:
        """What the mover's side can expect to end with."""
        share = from_log_odds(self.outputs[POINTS_TO_COME] * self.network.unit)
        return self.score + self.untaken * share

    def gains(self) -> dict[int, float]:
        """The chance to win after each card, less the mean of the hand."""
        outputs = self.outputs[PLACE_GAIN : PLACE_GAIN + len(self.hand)]
        mean, unit = sum(outputs) / len(outputs), self.network.unit * GAIN_UNIT
        return {card: (outputs[i] - mean) * unit for i, card in enumerate(self.hand)}

    def holding_weights(self) -> list[list[float]]:
        """By hidden seat and card. A hand's chance of being that seat's goes as their product."""
        outputs = self.network.belief.outputs(self.last_hidden)
        scale = self.network.unit / BELIEF_LIMIT
        named = [renamed(card, self.places) for card in range(40)]
        return [
            [exp(BELIEF_LIMIT * tanh(outputs[first + name] * scale)) for name in named]
            for first in range(0, len(outputs), 40)
        ]


def from_log_odds(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2

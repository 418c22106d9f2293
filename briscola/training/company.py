"""Who sits at the training tables, and how each of them picks a card.

The learner often sits with others, as partners and as rivals, so that it cannot count on a twin.
"""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
import torch

from briscola.ai.inputs.reading import MOST_INPUTS_ON
from briscola.ai.position import TURN
from briscola.training import compiled
from briscola.training.kernels import Array
from briscola.training.model import Model, card_preferences

ROW = MOST_INPUTS_ON + 4  # room for the end mark and a look past it
SLIPS = 0.2  # how often a careless seat plays any card


class Style(IntEnum):
    LEARNER = 0
    PAST = 1  # the learner as it was earlier in the run, or a fixed network
    CARELESS = 2  # the learner with slips
    CASUAL = 3  # rules of thumb


STRANGERS = (0.5, 0.15, 0.1, 0.25)  # the chance of each style, at a mixed table


class Seen(NamedTuple):
    inputs: Array
    hands: Array
    named: Array  # the hands in standard suits


def observed(positions: Array) -> Seen:
    hands, named = np.empty((2, len(positions), 3), np.int64)
    seen = Seen(np.empty((len(positions), ROW), np.int16), hands, named)
    compiled.observe(positions, *seen)
    return seen


def mixed_styles(games: int, seats: int, mixed_share: float, rng: Array) -> Array:
    styles = rng.choice(len(Style), (games, seats), p=STRANGERS)
    return styles * (rng.random((games, 1)) < mixed_share)


class Company:
    def __init__(self, learner: Model, past: Model, styles: Array, rng: Array) -> None:
        """`styles` is by game and seat."""
        self.learner, self.past, self.styles, self.rng = learner, past, styles, rng
        self.thrifts = rng.random(styles.shape)

    def cards(self, positions: Array, games: Array, seen: Seen) -> Array:
        """A card for each position. Lines of the same game share their luck."""
        movers = positions[:, TURN]
        styles = self.styles[games, movers]
        preferences = np.zeros((len(positions), 3), np.float32)
        for model, who in (
            (self.learner, (styles == Style.LEARNER) | (styles == Style.CARELESS)),
            (self.past, styles == Style.PAST),
        ):
            if who.any():
                named = torch.from_numpy(seen.named[who])
                preferences[who] = card_preferences(model.policy(seen.inputs[who]), named).numpy()
        preferences[styles == Style.PAST] *= 10  # as Hard plays: its favourite
        slips = self.rng.random(len(self.styles)) < SLIPS
        preferences[(styles == Style.CARELESS) & slips[games]] = 0
        preferences += self.rng.gumbel(size=(len(self.styles), 3))[games]
        preferences[seen.hands < 0] = -np.inf
        cards = seen.hands[np.arange(len(positions)), preferences.argmax(1)]
        casual = styles == Style.CASUAL
        compiled.choose_casually(positions, casual, self.thrifts[games, movers], cards)
        return cards

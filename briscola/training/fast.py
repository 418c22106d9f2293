"""Master's playouts in machine code, for fitting and measuring: the same integers, the same moves.

The search's own Python would need hours for a few thousand games.
"""

from functools import cache
from random import Random

import numpy as np
from numba import njit, types
from numba.extending import register_jitable
from numba.typed import Dict

from briscola.ai.inputs.reading import inputs_on
from briscola.ai.inputs.suits import ordered_hand, renamed, suit_places
from briscola.ai.network.judgement import from_log_odds
from briscola.ai.network.outputs import CARD_SCORE, PLACE_SCORE, POINTS_TO_COME, THEY_HOLD, WIN
from briscola.ai.network.packed import ACTIVATION_BITS, CEILING
from briscola.ai.network.weights import NETWORKS, decode
from briscola.ai.outcome import play_out, plays_itself, result_for
from briscola.ai.play import play
from briscola.ai.position import SCORE, SEATS, TRICKS, TURN, UNTAKEN, Position
from briscola.ai.search.playouts import CASUAL_THRIFT, Playouts, view_key
from briscola.ai.search.trial import POINT_WORTH, Trial
from briscola.ai.thumb.casual import casual_card
from briscola.training import compiled  # noqa: F401  (it lets Numba compile the rules)
from briscola.training.export import WEIGHT_BITS
from briscola.training.kernels import Array

Layers = tuple[tuple[Array, Array], ...]  # each layer's rows, and the sums that it starts from
UNIT = 0.5 ** (WEIGHT_BITS + ACTIVATION_BITS)


@cache
def shipped_layers(seats: int) -> Layers:
    *hidden, last = (
        (np.array(list(layer.rows), np.int16), np.int32(layer.biases) + (1 << layer.shift >> 1))
        for layer in decode((NETWORKS / f"{seats}.bin").read_bytes())
    )
    return *hidden, (last[0][:, :THEY_HOLD].copy(), last[1][:THEY_HOLD].copy())


def add_row(sums: Array, row: Array, times: int) -> None:
    for unit in range(len(sums)):
        sums[unit] += np.int32(row[unit]) * np.int32(times)


def judged(layers: Layers, position: Position) -> tuple[int, float, float]:
    places = suit_places(position)
    hand = ordered_hand(position, places)
    rows, sums, shift = layers[0][0], layers[0][1].copy(), 0
    for on in inputs_on(position, places, hand):
        add_row(sums, rows[on], 1)
    for rows, start in layers[1:]:
        below, sums = sums, start.copy()
        for unit in range(len(below)):
            if below[unit] >> shift > 0:
                add_row(sums, rows[unit], min(below[unit] >> shift, CEILING))
        shift = WEIGHT_BITS
    favourite, most = 0, -(1 << 62)
    for place, card in enumerate(hand):
        preference = sums[PLACE_SCORE + place] + sums[CARD_SCORE + renamed(card, places)]
        if preference > most:
            favourite, most = card, preference
    to_come = position[UNTAKEN] * from_log_odds(sums[POINTS_TO_COME] * UNIT)
    return favourite, from_log_odds(sums[WIN] * UNIT), position[SCORE + position[TURN]] + to_come


def worth(
    layers: Layers, views: Array, deal: Array, card: int, casual_seat: int, last_trick: int
) -> float:
    position, seat, line = deal.copy(), deal[TURN], 0
    while True:
        play(position, card)
        line = 41 * line + card + 1
        if plays_itself(position):
            play_out(position)
            return float(result_for(position, seat) + POINT_WORTH * position[SCORE + seat])
        if position[TURN] == casual_seat:
            card = casual_card(position, CASUAL_THRIFT)
            continue
        view = view_key(position, line)
        if view not in views:
            views[view] = judged(layers, position)
        card, chance, points = views[view]
        if position[TURN] == seat and position[TRICKS] >= last_trick:
            return float(chance + POINT_WORTH * points)


for function in (from_log_odds, view_key, add_row, judged):
    register_jitable(forceinline=True)(function)
compiled_worth = njit(worth)
VIEW, JUDGED = types.UniTuple(types.int64, 6), types.Tuple((types.int64, *[types.float64] * 2))


class FastTrial(Trial):
    def __init__(self, playouts: Playouts, horizon: int, rng: Random) -> None:
        super().__init__(playouts, horizon, rng)
        self.layers = shipped_layers(playouts.position[SEATS])
        self.views = Dict.empty(VIEW, JUDGED)
        self.deal, self.array = playouts.position, np.array(playouts.position)

    def passes(self) -> int:
        return len(self.views)

    def worth(self, deal: Position, card: int, casual_seat: int) -> float:
        self.played += 1
        if deal is not self.deal:
            self.deal, self.array = deal, np.array(deal)
        arguments = (self.array, card, casual_seat, self.last_trick)
        return float(compiled_worth(self.layers, self.views, *arguments))

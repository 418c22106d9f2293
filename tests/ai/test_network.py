from random import Random

import pytest

from briscola.ai.inputs import INPUT_COUNT, MOST_INPUTS_ON, inputs_on, ordered_hand, suit_places
from briscola.ai.knowledge import position_of
from briscola.ai.network import shipped_network
from briscola.ai.packed import CEILING, ZERO, Layer
from briscola.ai.weights import NETWORKS, StoredLayer, decode, encode
from briscola.engine.game import replay
from tests.games import mover_view, random_game


@pytest.fixture(scope="module")
def layers():
    return [(s.shift, s.biases, list(s.rows)) for s in decode((NETWORKS / "2.bin").read_bytes())]


def inputs_of(game):
    position = position_of(mover_view(game))
    places = suit_places(position)
    return inputs_on(position, places, ordered_hand(position, places))


def plain_outputs(layers, on):
    values = [on.count(index) for index in range(INPUT_COUNT)]
    for shift, biases, rows in layers:
        sums = [
            bias
            + (1 << shift >> 1)
            + sum(v * row[unit] for v, row in zip(values, rows, strict=True))
            for unit, bias in enumerate(biases)
        ]
        values = [min(max(total >> shift, 0), CEILING) for total in sums]
    return sums


def test_the_packed_network_equals_plain_arithmetic(layers):
    cases = [inputs_of(random_game(seed, 3 * seed)) for seed in range(12)]
    cases += [Random(seed).sample(range(INPUT_COUNT), MOST_INPUTS_ON) for seed in range(4)]
    for on in cases:
        assert list(shipped_network().outputs(on)) == plain_outputs(layers, on)


def test_no_input_can_overflow_a_lane(layers):
    for shift, biases, rows in layers:
        for bias, column in zip(biases, zip(*rows, strict=True), strict=True):
            assert abs(bias) + (1 << shift) + CEILING * sum(map(abs, column)) < ZERO


def test_activations_stop_at_zero_and_at_the_ceiling():
    layer = Layer([0] * 5, 0)
    layer.add_row([-ZERO + 1, -1, CEILING, CEILING + 1, ZERO - 1])
    assert layer.activated(layer.sum_of_rows([0])) == [0, 0, CEILING, CEILING, CEILING]


def test_the_weights_file_round_trips_and_is_within_its_budget():
    rows = [[-32768, -1, 0], [1, 255, 32767]]
    (layer,) = decode(encode([StoredLayer(4, [1, 2, 3], iter(rows))]))
    assert (layer.shift, layer.biases, list(layer.rows)) == (4, [1, 2, 3], rows)
    assert (NETWORKS / "2.bin").stat().st_size <= 400_000


def test_inputs_are_distinct_and_in_range():
    for seed in range(700):
        on = inputs_of(random_game(seed, seed % 34))
        assert len(set(on)) == len(on) <= MOST_INPUTS_ON
        assert 0 <= min(on) <= max(on) < INPUT_COUNT


def test_renaming_the_suits_changes_no_input():
    renaming = str.maketrans("cdhs", "hcsd")
    for seed in range(60):
        game = random_game(seed, 8 + seed % 16)
        deck, plays = ([c.translate(renaming) for c in cs] for cs in (game.deck, game.table.plays))
        assert sorted(inputs_of(replay(deck, plays))) == sorted(inputs_of(game))

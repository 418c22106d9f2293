from itertools import islice
from math import comb
from random import Random

import pytest

from briscola.ai import Level
from briscola.ai.belief import guessed_deals, hand_weights
from briscola.ai.evaluation import evaluating
from briscola.ai.knowledge import ending_points, number_of, position_of, result_of
from briscola.ai.levels import choose
from briscola.ai.network import shipped_network
from briscola.ai.position import HAND, STOCK, TRICKS, cards_in, play
from briscola.ai.twins import twins_of
from briscola.ai.work import finish
from briscola.engine.cards import beats, is_carico, points_of, split_cards, suit_of
from briscola.engine.request import view_of_mover
from briscola.engine.rules import FOR_TWO
from tests.games import mover_view, random_game, redealt


@pytest.mark.parametrize("level", Level)
def test_redealing_hidden_cards_changes_no_choice(level):
    for plays in range(40):
        game = random_game(plays, plays)
        card = choose(level, mover_view(game), Random(5))
        assert card in mover_view(game).hand
        assert choose(level, mover_view(redealt(game, Random(plays))), Random(5)) == card


@pytest.mark.parametrize("level", Level)
def test_no_ace_is_thrown_away_in_a_decided_game(level):
    """On a lost trick, with a worthless plain card at hand and the stock not yet running out."""
    cases = 0
    for seed in range(4000):
        view = mover_view(random_game(seed, 21 + 2 * (seed % 3)))
        lead, trump = view.table.lead, view.table.trump
        plain = [c for c in view.hand if suit_of(c) != trump and not beats(c, lead, trump)]
        decided = max(view.my_points, view.their_points) > 60
        if decided and any(map(is_carico, plain)) and not all(map(points_of, plain)):
            cases += 1
            card = choose(level, view, Random(seed))
            assert not (card in plain and is_carico(card)), seed
    assert cases > 50


@pytest.mark.parametrize("level", [Level.HARD, Level.MASTER])
@pytest.mark.parametrize(
    ("hand", "played", "chosen"),
    [("2c2d2s", "", "2c2d2s"), ("4c5cAh", "", "4c5c"), ("4c6cAh", "5c2d", "4c6c")],
)
def test_equally_good_cards_are_varied(level, hand, played, chosen):
    view = view_of_mover(FOR_TWO, split_cards(hand), "Kh", split_cards(played))
    assert {choose(level, view, Random(seed)) for seed in range(30)} == set(split_cards(chosen))


def test_cards_that_differ_in_any_way_are_not_twins():
    for hand, played in (
        ("4c6cAh", ""),
        ("4c6cAh", "5c"),
        ("7cJcAh", ""),
        ("2c2dAh", "Ad"),
        ("2c2hAd", ""),
    ):
        view = view_of_mover(FOR_TWO, split_cards(hand), "Kh", split_cards(played))
        assert twins_of(view.hand[0], view) == [view.hand[0]]


def test_no_possible_hand_has_zero_weight_however_wild_the_play():
    for seed in range(34):
        view = mover_view(random_game(seed, seed))
        position = position_of(view)
        weights = hand_weights(position, shipped_network().judge(position).holding_weights())
        assert len(weights) == comb(len(view.unseen), 2 if view.table.lead else 3)
        assert min(weights.values()) > 0


def test_guessed_deals_use_the_unseen_cards_and_give_the_face_up_card_to_a_loser():
    for seed in range(20, 34):
        view = mover_view(random_game(seed, seed))
        position, trump = position_of(view), view.table.trump
        weights = shipped_network().judge(position).holding_weights()
        for deal in (
            d for pair in islice(guessed_deals(position, weights, Random(1)), 3) for d in pair
        ):
            hidden = cards_in(deal[HAND + 1 - view.seat]) + deal[STOCK + 2 * deal[TRICKS] : -1]
            assert sorted(hidden) == sorted(number_of(card, trump) for card in view.unseen)
            while deal[TRICKS] < 17:
                play(deal, cards_in(deal[HAND + deal[0]])[0])
            assert number_of(view.table.face_up, trump) in cards_in(deal[HAND + 1 - deal[0]])


def test_every_card_is_evaluated_at_every_trick_from_the_view_alone():
    for plays in range(40):
        game = random_game(plays, plays)
        view = mover_view(game)
        found = finish(evaluating(shipped_network(), view, 4))
        assert found == finish(
            evaluating(shipped_network(), mover_view(redealt(game, Random(0))), 4)
        )
        assert set(found.chances) == set(found.errors) == set(view.hand)
        assert all(0 <= chance <= 1 for chance in (found.chance, *found.chances.values()))
        if plays >= 34:
            assert found.chances == {c: result_of(p) for c, p in ending_points(view).items()}
            assert not any(found.errors.values())
        elif max(view.my_points, view.their_points) <= 60:
            assert all(found.errors.values())

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from briscola.engine.cards import DECK, points_of
from briscola.engine.errors import IllegalError
from briscola.engine.game import deal, replay
from briscola.engine.match import Match, start_match
from briscola.engine.view import view_of_mover
from tests.games import cut, game_where, mover_view, random_game, redealt

seeds = st.integers(0, 10**6)


def test_the_deal_and_the_draw():
    game = deal(DECK)
    assert game.hands == (("2c", "4c", "5c"), ("6c", "7c", "Jc"))
    assert (game.table.face_up, game.stock[0], game.stock[-1]) == ("Qc", "Kc", "Qc")
    game = game.play("2c").play("Jc")
    assert game.hands == (("4c", "5c", "3c"), ("6c", "7c", "Kc"))
    assert (game.table.turn, game.table.points(1), game.table.stock_count) == (1, 2, 32)


@given(seeds, st.integers(0, 40))
def test_cards_and_points_are_conserved(seed, plays):
    game = random_game(seed, plays)
    assert sorted((*game.hands[0], *game.hands[1], *game.stock, *game.table.plays)) == sorted(DECK)
    waiting = (*game.hands[0], *game.hands[1], *game.stock, *filter(None, [game.table.lead]))
    assert game.table.points(0) + game.table.points(1) + points_of(*waiting) == 120


@given(seeds, st.integers(0, 40))
def test_a_replay_equals_its_game(seed, plays):
    game = random_game(seed, plays)
    assert replay(game.deck, game.table.plays) == game


@given(seeds, st.integers(0, 39))
def test_a_view_ignores_hidden_cards_and_follows_from_a_request(seed, plays):
    game = random_game(seed, plays)
    view = mover_view(game)
    assert mover_view(redealt(game, Random(seed))) == view
    assert view_of_mover(view.hand, view.table.face_up, view.table.plays) == view


@given(seeds)
def test_the_loser_of_trick_17_draws_the_face_up_card(seed):
    game = random_game(seed, 34)
    assert game.table.face_up in game.hands[1 - game.table.tricks[-1].taker]
    assert sorted(game.view(0).unseen) == sorted(game.hands[1])


def test_an_illegal_move_is_named_and_changes_nothing():
    game = deal(DECK)
    with pytest.raises(IllegalError, match="play 1, 6c, is illegal: seat 0 does not hold it"):
        game.play("6c")
    assert game == deal(DECK)
    with pytest.raises(IllegalError, match="the game is over"):
        random_game(0).play("Ad")


def test_a_draw_scores_nothing_and_the_deal_still_alternates():
    draw = game_where(lambda game: game.winner is None)
    match = Match(1, 0, (draw,))
    assert (match.wins(0), match.wins(1), match.winner, match.dealer) == (0, 0, None, 1)
    assert match.followed_by(deal(DECK)).dealer == 0


@pytest.mark.parametrize("wins", [1, 3, 5])
def test_a_match_goes_to_the_first_with_enough_wins(wins):
    leader_wins = game_where(lambda game: game.winner == 0)
    match = Match(wins, 1, (leader_wins,))
    while match.winner is None:
        match = match.followed_by(leader_wins)
    assert (match.winner, match.wins(1), match.wins(0)) == (1, wins, wins - 1)
    with pytest.raises(IllegalError, match="match is over"):
        match.followed_by(deal(DECK))


def test_a_game_is_won_only_when_all_tricks_are_played():
    game = game_where(lambda game: cut(game, 30).table.points(0) > 60)
    assert (cut(game, 38).winner, game.winner) == (None, 0)
    with pytest.raises(IllegalError, match="not finished"):
        start_match(3, 0, DECK).followed_by(deal(DECK))

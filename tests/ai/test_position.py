"""The integer rules, against the engine."""

import pytest

from briscola.ai.knowledge import number_of, position_of
from briscola.ai.outcome import play_out, plays_itself, result_for
from briscola.ai.play import play
from briscola.ai.position import SCORE, SEATS, STOCK, TURN, is_decided
from briscola.engine.game import deal
from briscola.engine.moves import SWAP
from tests.ai.positions import with_every_hand
from tests.games import EVERY_TABLE, FOR_THREE, mover_view, name_of, random_game


def with_the_next_draw(game, after):
    """A position keeps its stock by seat, so it is stacked once the taker is known."""
    position, table, rules = with_every_hand(game), game.table, game.table.rules
    drawers = rules.seats_from(after.table.leader)
    for seat, card in zip(drawers, game.stock, strict=False):
        if card != table.face_up:
            is_short = table.stock_count == rules.seats and seat == rules.seats - 1
            place = STOCK + rules.seats * len(table.tricks) + (drawers[-1] if is_short else seat)
            position[place] = number_of(card, table.trump)
    return position


@pytest.mark.parametrize("rules", EVERY_TABLE, ids=name_of)
def test_a_play_leads_to_the_position_that_the_engine_reaches(rules):
    for seed in range(8):
        finished = random_game(seed, rules=rules)
        game = deal(finished.deck, rules)
        for card in finished.table.plays[:-1]:
            after = game.play(card)
            position = with_the_next_draw(game, after)
            play(position, number_of(card, game.table.trump))
            game = after
            while mover_view(game).may_swap:
                game = game.play(SWAP)
            assert position[:STOCK] == with_every_hand(game)[:STOCK]
            assert position[TURN] == game.table.turn
            assert position[SCORE + game.table.turn] == mover_view(game).my_points


@pytest.mark.parametrize("rules", [r for r in EVERY_TABLE if r.seats > 2], ids=name_of)
def test_the_last_trick_plays_itself(rules):
    for seed in range(20):
        position = with_every_hand(random_game(seed, len(rules.deck) - rules.seats, rules))
        assert plays_itself(position)
        play_out(position)
        scores = random_game(seed, rules=rules).table.scores
        for side, points in enumerate(scores):
            assert position[SCORE + side] == points
            assert result_for(position, side) == (points == max(scores)) / scores.count(max(scores))


@pytest.mark.parametrize(
    ("scores", "results"), [((40, 40, 40), [1 / 3] * 3), ((45, 30, 45), [0.5, 0, 0.5])]
)
def test_a_tie_at_the_top_is_shared(scores, results):
    position = position_of(mover_view(random_game(0, 0, FOR_THREE)))
    position[SCORE : SCORE + 3] = scores
    assert [result_for(position, seat) for seat in range(position[SEATS])] == results


def test_a_game_is_decided_for_the_sure_winner_and_only_then_for_everyone():
    for seed in range(150):
        view = mover_view(random_game(seed, 27 + seed % 9, FOR_THREE))
        decided = [is_decided(position_of(view), seat) for seat in range(3)]
        assert all(decided) == (view.table.sure_winner is not None)

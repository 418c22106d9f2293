import pytest

from briscola.ai.evaluation import Evaluation
from briscola.ai.knowledge import result_of
from briscola.ai.network import shipped_network
from briscola.ai.work import finish
from briscola.coach.lesson import LEARNER_SEAT, LESSON_DECK, SCRIPT
from briscola.coach.memory import memory_of
from briscola.coach.review import Move, Review
from briscola.engine.game import replay
from tests.ai.test_ending import brute_force
from tests.games import cut, game_where, mover_view, random_game


def reviewed(game, seat):
    review = Review(game, seat)
    assert review.summary is None
    finish(review.analysing(shipped_network(), 4))
    return review


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_grades_twenty_moves_and_its_summary_adds_up(seat):
    game = random_game(7)
    review = reviewed(game, seat)
    assert [move.card for move in review.mine] == [t.card_of(seat) for t in game.table.tricks]
    assert review.mine[-1].grade == "forced"
    summary = review.summary
    assert summary.result == result_of(game.table.points(seat))
    assert summary.faults + summary.close_calls == pytest.approx(sum(m.loss for m in review.mine))


def test_a_win_thrown_away_in_the_ending_is_graded_exactly():
    game = game_where(lambda g: brute_force(cut(g, 34), 0) > 60 > g.table.points(0))
    thrown = [move for move in reviewed(game, 0).mine[17:] if move.is_fault]
    assert sum(move.loss for move in thrown) >= 1
    assert {move.grade for move in thrown} == {"blunder"}


@pytest.mark.parametrize(
    ("loss", "error", "grade"),
    [
        (0.05, 0.03, "good"),
        (0.05, 0.02, "inaccuracy"),
        (0.1, 0.02, "mistake"),
        (0.2, 0.02, "blunder"),
        (-0.01, 0.02, "good"),
    ],
)
def test_a_difference_inside_the_noise_is_not_blamed(loss, error, grade):
    view = mover_view(random_game(0, 0))
    best, played, _ = view.hand
    evaluation = Evaluation(0.5, {best: 0.5, played: 0.5 - loss}, {best: 0, played: error}, best)
    assert Move(0, view, played, evaluation).grade == grade
    assert Move(0, view, best, evaluation).grade == "best"


def test_card_memory():
    game = replay(LESSON_DECK, SCRIPT[:8])
    memory = memory_of(game.view(LEARNER_SEAT))
    assert {card for card, gone in memory.gone.items() if gone} == {"Ad", "3d", "3s"}
    assert (len(memory.gone), memory.points_out, memory.points_needed) == (16, 85, 26)
    assert memory_of(random_game(1, 33).view(0)).their_hand == ()
    ending = random_game(1, 35)
    assert sorted(memory_of(ending.view(0)).their_hand) == sorted(ending.hands[1])


def test_the_lesson_reaches_exactly_61_as_its_words_say():
    assert replay(LESSON_DECK, SCRIPT[:-2]).table.points(LEARNER_SEAT) == 46
    assert replay(LESSON_DECK, SCRIPT).table.points(LEARNER_SEAT) == 61

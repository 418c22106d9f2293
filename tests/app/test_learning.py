import re
from itertools import count

import pytest

from briscola.app.intents import Choose
from briscola.app.learning import review
from briscola.coach.lessons import BASICS, LESSONS
from briscola.engine.game import replay
from tests.app.tabs import Visit
from tests.games import FOR_THREE, cut, random_game
from tests.saves import saved_match


@pytest.mark.parametrize("way", ["try-again", "other-side"])
def test_practice_touches_neither_the_match_nor_the_records(way):
    game = random_game(1)
    visit = Visit(saved_match(game, wins=3))
    before = dict(visit.area)
    visit.press("review")
    visit.press("trick", 5)
    assert visit.reloaded().screen.trick == 5
    visit.press(way)
    visit = visit.reloaded()
    visit.to_turn()
    assert visit.cards == list(cut(game, 10).hands[0] if way == "try-again" else game.deck[3:6])
    visit.play_out()
    visit.press("back")
    assert visit.phase == "review"
    visit.press("back")
    assert (visit.phase, visit.area) == ("game-over", before)


def test_restarting_the_guided_game_replaces_it():
    visit = Visit()
    visit.press("lesson")
    visit.press("lesson")
    visit.press("back")
    assert visit.phase == "menu"


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=list(LESSONS))
def test_a_lesson_asks_and_shows_the_card_only_after_a_wrong_try(lesson):
    visit = Visit()
    visit.press("lesson", lesson.name)
    table = replay(lesson.deck, lesson.script, lesson.rules).table
    for number, trick in enumerate(table.tricks):
        visit.to_turn()
        card, asks = trick.card_of(lesson.seat), lesson.steps[number].asks
        assert (marked(visit), visit.active.status.endswith("?")) == ([card] * (not asks), asks)
        visit.tap(next(other for other in visit.cards if other != card))
        assert (visit.phase, marked(visit)) == ("play", [card])
        assert visit.tab.texts.the_card(card) in visit.active.status
        visit.tap(card)
    assert visit.play_out() == "game-over"


def test_a_lesson_praises_a_right_answer_and_a_hint_gives_one_away():
    visit = Visit()
    visit.press("lesson", "pairs")
    visit.to_turn()
    visit.tap("3d")
    visit.to_turn()
    assert visit.active.status.startswith("Right!")
    visit.press("hint")
    assert marked(visit) == ["6c"]


def marked(visit):
    return [held.face.card for held in visit.active.hand if held and held.guided]


@pytest.mark.parametrize("setting", ["hide_score", "hide_values"])
def test_a_hint_tells_no_points_that_the_settings_hide(setting):
    visit = Visit(saved_match(replay(BASICS.deck, BASICS.script[:15]), leader=1))
    visit.to_turn()
    visit.press("hint")
    visit.to_turn()
    assert "61" in visit.active.status
    visit.send(Choose(setting, True))
    assert "ace of hearts" in visit.active.status
    assert not re.search(r"\d", visit.active.status)


def test_a_review_opens_on_the_deciding_move_and_is_reported_once(monkeypatch):
    reported = []
    monkeypatch.setattr(review, "note_review", lambda *details: reported.append(details[-1]))
    visit = Visit(saved_match(random_game(1, rules=FOR_THREE), wins=3))
    visit.press("review")
    scenes = []
    visit.watch = lambda scene: scenes.append(scene.screen)
    visit.clock.now = count().__next__  # so that every slice of work is the shortest
    visit.clock.run()
    first, last = scenes[0], scenes[-1]
    assert all(chip.grade for chip in first.chips)
    assert (first.comment.note, first.sums) == ("first look, may change", None)
    assert (last.comment.note, last.progress) == ("your costliest move", 100)
    assert not any(chip.may_change for chip in last.chips)
    visit.press("try-again")
    assert visit.screen.over_review
    visit.press("back")
    visit.clock.run()
    assert [one.deciding_trick for one in reported] == [visit.screen.trick]

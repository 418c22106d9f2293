import pytest

from briscola.app.intents import Choose, Fill
from briscola.engine.rules import Exchange, Rules
from tests.app.tabs import Visit
from tests.games import random_game
from tests.saves import saved_match, saved_settings


def levels(visit):
    return [occupant.level for occupant in visit.saved.setup.occupants]


@pytest.mark.parametrize(
    ("preset", "seated"),
    [
        ("three", [None, "medium", "medium"]),
        ("partner", [None, "medium", "medium", "medium"]),
        ("two-of-us", [None, "medium", None, "medium"]),
        ("four-friends", [None] * 4),
    ],
)
def test_a_common_table_takes_one_tap_and_is_remembered(preset, seated):
    visit = Visit()
    visit.press("preset", preset)
    visit.start()
    assert levels(visit) == seated
    visit = visit.reloaded()
    visit.press("menu")
    assert visit.screen.preset == preset


def test_each_seat_has_its_own_level_until_the_whole_table_is_chosen_again():
    visit = Visit()
    visit.send(Fill({"players": "4"}), Fill({"who1": "easy", "who3": "master"}))
    visit.start(exchange="seven", signals="")
    assert levels(visit) == [None, "easy", "medium", "master"]
    assert visit.saved.setup.rules == Rules(4, Exchange.SEVEN, shown_hands=True)
    visit.press("menu")
    visit.start(**visit.screen.form | {"players": 2})
    visit.press("confirm")
    assert (levels(visit), visit.saved.setup.rules) == ([None, "medium"], Rules(2, Exchange.SEVEN))


def test_giving_up_asks_first():
    visit = Visit(saved_match(random_game(1, 6)))
    visit.press("menu")
    for answer, kept in (("cancel", True), ("confirm", False)):
        visit.start()
        visit.press(answer)
        assert (visit.saved.id == "test") == kept


def test_the_saved_match_says_how_far_it_has_got_but_keeps_a_hidden_score():
    stored = saved_match(random_game(1), random_game(2, 9), wins=3)
    for hidden in (False, True):
        visit = Visit(stored | saved_settings(hide_score=hidden))
        visit.press("menu")
        standing, progress = visit.screen.saved
        assert standing == "You – Gino: 1\xa0–\xa00"
        assert progress.split(" · ")[0] == "Game 2, trick 5 of 20"
        assert ("points" in progress) != hidden


def test_a_name_error_follows_the_language_and_goes_with_its_cause():
    visit = Visit()
    visit.start(mode="friend", name1="x" * 25)
    assert (visit.phase, visit.screen.faulty_field) == ("menu", "name1")
    visit.press("language")
    assert visit.screen.name_error.startswith("Il nome è troppo lungo")
    visit.send(Fill({"name1": "Bo"}))
    assert not visit.screen.name_error


def test_the_deck_follows_the_language_only_until_a_game_is_on():
    visit = Visit()
    visit.press("language")
    assert visit.scene.look.deck == "napoletane"
    visit.start()
    visit.send(Choose("language", "en"))
    assert visit.reloaded().scene.look[:2] == ("en", "napoletane")


def test_the_rules_are_those_of_the_table_in_play_or_else_of_the_one_chosen():
    visit = Visit(saved_match(random_game(1, 0, Rules(3, Exchange.TWO))))
    visit.press("open", "rules")
    assert visit.scene.panel_scene.topics == ("3", "two")
    visit.press("menu")
    visit.press("preset", "partner")
    visit.press("open", "rules")
    assert visit.scene.panel_scene.topics == ("4", "none", "signals", "shown")

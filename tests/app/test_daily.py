import re
from datetime import date
from functools import reduce

import pytest

from briscola.ai.network import shipped_network
from briscola.ai.work import finish
from briscola.app.intents import Import, OpenLink, StoredElsewhere
from briscola.app.learning.everyday.daily import masters_attempt, streak_on, with_finished
from briscola.app.storage.daily import ATTEMPT, DAYS, Days, fresh_attempt
from briscola.app.storage.history import history
from briscola.app.storage.statistics import STATISTICS
from briscola.app.texts import LANGUAGES, Texts
from briscola.engine.cards import DECK, SUITS
from tests.app.everyday import everyday, finished_attempt, play_tricks
from tests.app.tabs import FakeArea, Visit
from tests.games import random_game
from tests.saves import saved_match

pytestmark = pytest.mark.usefixtures("set_day", "hasty_coach")
TODAY = date(2027, 3, 10)


def at_the_daily_deal(stored=None):
    visit = everyday(stored)
    visit.press("daily")
    return visit


def results(visit):
    return visit.tab.store.load(DAYS).results


def test_a_date_gives_the_same_deal_and_seat_for_ever():
    attempt = fresh_attempt(TODAY)
    assert "".join(attempt.game.deck) == (
        "2cAh4dJs3h4c3s7d5cQsJc6d6cKh2sKcAs5h2hQdJhAdKd6h5sQc2dQhJd4s5d3c3dAc7s4h6s7h7cKs"
    )
    assert [fresh_attempt(date(2027, 3, day)).seat for day in range(1, 11)] == [
        1,
        0,
        1,
        0,
        1,
        0,
        0,
        1,
        0,
        1,
    ]


def test_whoever_plays_masters_cards_meets_the_same_replies_and_makes_masters_points():
    masters = finish(masters_attempt(shipped_network(2), TODAY))
    visit = at_the_daily_deal()
    for trick in masters.game.table.tricks:
        visit.to_turn()
        assert not visit.screen.tools.hint
        assert not visit.screen.tools.finish
        visit.tap(trick.card_of(masters.seat))
    visit.to_turn()
    assert results(visit)[0].attempt == masters
    visit.press("back")
    visit.clock.run()
    you, master, _ = visit.screen.daily.figures
    assert you.value == master.value == str(masters.points)


def test_it_survives_a_reload_and_a_closed_tab_and_leaves_the_match_alone():
    match = saved_match(random_game(1, 6))
    visit = Visit(match)
    visit.press("menu")
    visit.press("everyday")
    visit.press("daily")
    play_tricks(visit, 3)
    hand, reloaded = visit.cards, visit.reloaded()
    assert (reloaded.to_turn(), reloaded.cards) == ("play", hand)
    reloaded.press("back")
    assert reloaded.phase == "everyday"
    reopened = everyday(visit.area)
    assert "trick 4 of 20" in reopened.screen.daily.words
    reopened.press("daily")
    assert (reopened.to_turn(), reopened.cards) == ("play", hand)
    assert reopened.play_out() == reopened.reloaded().phase == "game-over"
    assert match.items() <= reopened.area.items()
    assert not {STATISTICS.key(), ATTEMPT.key()} & set(reopened.area)
    assert [past.id for past in history(reopened.tab.store).values()] == ["daily-2027-03-10-1"]


def test_neither_a_hint_nor_finish_now_can_be_had():
    visit = at_the_daily_deal()
    while visit.to_turn() == "play":
        number = visit.screen.move_number
        visit.press("hint")
        visit.press("finish")
        assert (visit.to_turn(), visit.screen.move_number) == ("play", number)
        assert not any(held and held.hinted for held in visit.active.hand)
        visit.tap()
    assert any(points > 70 for points in results(visit)[0].attempt.game.table.scores)


def test_the_first_result_stands_and_what_is_shared_names_no_card():
    visit = at_the_daily_deal()
    visit.play_out()
    visit.press("back")
    assert not visit.screen.daily.to_share
    visit.clock.run()
    (result,), shared = results(visit), visit.screen.daily.to_share
    assert f"Me {result.attempt.points} · Master {result.master}" in shared
    assert f"Accuracy {result.marks.accuracy}% · 1-day streak" in shared
    assert len(re.findall("[⬜🟩🟨🟧🟥]", shared)) == 20
    wordings = [Texts(code, suits) for code in LANGUAGES for suits in ("french", "italian")]
    secrets = {*DECK, *(texts.suit(suit) for texts in wordings for suit in SUITS)}
    assert not secrets & set(re.findall(r"\w+", shared))
    visit.press("try-again")
    while visit.to_turn() == "play":
        visit.tap(visit.cards[-1])
    visit.press("review")
    visit.clock.run()
    assert results(visit) == (result,)
    assert len(history(visit.tab.store)) == 1


def test_a_second_tab_cannot_take_a_move_back():
    area = FakeArea()
    first, second, third = (at_the_daily_deal(area) for _ in range(3))
    for visit in (first, second, third):
        visit.to_turn()
    play_tricks(first, 2)
    kept = dict(area)
    second.tap(second.cards[-1])
    third.send(StoredElsewhere(ATTEMPT.key()))
    for visit in (second, third):
        assert (visit.to_turn(), visit.cards, area) == ("play", first.cards, kept)
    first.play_out()
    second.tap()
    assert (second.phase, results(second)) == ("game-over", results(first))


def test_a_game_that_runs_past_midnight_counts_for_its_own_day(set_day):
    visit = at_the_daily_deal()
    play_tricks(visit, 2)
    set_day("2027-03-11", hour=0)
    visit = visit.reloaded()
    visit.play_out()
    visit.press("back")
    visit.clock.run()
    daily = visit.screen.daily
    assert (daily.date, daily.streak) == ("10\xa0Mar", "1-day streak")
    assert [bool(day.points) for day in daily.week[-2:]] == [True, False]
    visit.press(daily.buttons[-1].action)
    visit.to_turn()
    tomorrow = fresh_attempt(date(2027, 3, 11))
    assert visit.cards == list(tomorrow.game.hands[tomorrow.seat])


def test_the_screen_moves_on_at_midnight(set_day):
    visit = everyday()
    set_day("2027-03-11", hour=0)
    visit.clock.run()
    assert visit.screen.daily.date == "11\xa0Mar"


def test_a_streak_outlasts_the_results_kept_and_ends_with_a_day_missed():
    def after(*numbers):
        attempts = (finished_attempt(date(2027, 3, number)) for number in numbers)
        return DAYS.parse(DAYS.dump(reduce(with_finished, attempts, Days())))

    days = after(*range(1, 11))
    assert [streak_on(days, date(2027, 3, day)) for day in (10, 11, 12)] == [10, 10, 0]
    days = after(1, 2, 3, 5)
    assert (streak_on(days, date(2027, 3, 5)), days.best_streak) == (1, 3)
    assert streak_on(after(1, 3, 2), date(2027, 3, 3)) == 3  # across the date line


def test_a_result_that_storage_refuses_leaves_the_game_to_be_finished_again():
    visit = at_the_daily_deal()
    play_tricks(visit, 19)
    visit.area.room = sum(len(key) + len(text) for key, text in visit.area.items()) + 4
    visit.play_out()
    assert visit.notice
    assert "trick 20 of 20" in everyday(dict(visit.area)).screen.daily.words


def test_an_attempt_moves_to_another_device():
    visit, other = at_the_daily_deal(), Visit()
    play_tricks(visit, 5)
    visit.press("export")
    other.send(Import(visit.browser.files[0]))
    other.press("confirm")
    other.press("everyday")
    other.press("daily")
    assert (other.to_turn(), other.cards) == ("play", visit.cards)


def test_a_tab_left_on_yesterdays_deal_leaves_todays_attempt_alone(set_day):
    area = FakeArea()
    yesterdays = at_the_daily_deal(area)
    play_tricks(yesterdays, 2)
    set_day("2027-03-11")
    todays = at_the_daily_deal(area)
    play_tricks(todays, 3)
    kept = area[ATTEMPT.key()]
    assert "2027-03-11" in kept
    assert yesterdays.play_out() == "game-over"
    assert area[ATTEMPT.key()] == kept


def test_a_day_replayed_after_its_result_was_lost_gets_its_own_marks():
    visit = at_the_daily_deal()
    visit.play_out()
    visit.area[DAYS.key()] = "damaged"
    again = at_the_daily_deal(visit.area)
    again.to_turn()
    again.tap(again.cards[-1])
    again.play_out()
    again.press("back")
    again.clock.run()
    assert results(again)[0].marks


def test_a_deal_link_waits_for_the_daily_deal_to_end():
    visit = at_the_daily_deal()
    play_tricks(visit, 1)
    visit.send(OpenLink("#deal=" + "".join(DECK)))
    assert (visit.phase, visit.scene.question) == ("play", None)
    assert "next match" in visit.notice

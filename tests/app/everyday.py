"""Ways onto the everyday screen, on a day of the test's choosing."""

import time
from datetime import datetime
from functools import cache

import pytest

from briscola.app.storage.daily import Attempt, fresh_attempt
from briscola.coach import review
from briscola.coach.estimating import GLANCE
from briscola.coach.puzzles.book import BOOK, parse_book
from tests.app.tabs import Visit


@pytest.fixture
def set_day(monkeypatch):
    def set_day(day, hour=12):
        moment = datetime.fromisoformat(day).replace(hour=hour).timestamp()
        monkeypatch.setattr(time, "time", lambda: moment)

    set_day("2027-03-10")
    return set_day


@pytest.fixture
def hasty_coach(monkeypatch):
    """A whole review takes seconds, and these tests are not about its precision."""
    monkeypatch.setattr(review.Review.analysing, "__defaults__", (GLANCE // 4,))


def finished_attempt(day):
    game = fresh_attempt(day).game
    while not game.table.finished:
        game = game.play(game.hands[game.table.turn][0])
    return Attempt(day, game)


@cache
def book():
    return parse_book(BOOK.read_text("utf-8"))


def with_the_book(visit):
    while visit.browser.puzzle_downloads:
        visit.browser.puzzle_downloads.pop()(BOOK.read_bytes())
    return visit


def everyday(stored=None, **options):
    visit = Visit(stored, **options)
    visit.press("everyday")
    return with_the_book(visit)


def play_tricks(visit, count):
    for _ in range(count):
        assert visit.to_turn() == "play"
        visit.tap()
    visit.to_turn()

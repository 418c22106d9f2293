"""The daily deal's rules: who plays it, which attempt counts, and what makes a streak."""

import time
from datetime import date, timedelta
from typing import Any

from briscola.ai import Level
from briscola.ai.levels import thinking
from briscola.ai.network import Network
from briscola.ai.work import Work
from briscola.app.match.computer import lots_for
from briscola.app.match.referee import Referee, new_match
from briscola.app.match.setup import Kind, SavedMatch, against_computers
from briscola.app.storage.daily import (
    ATTEMPT,
    DAYS,
    RESULTS_LIMIT,
    Attempt,
    DayResult,
    Days,
    fresh_attempt,
)
from briscola.app.storage.history import PastGame, history, keep_in_history, past_game
from briscola.app.storage.store import Store

# Hard does not search, so no clock cuts it short: a slow device meets the very same opponent.
OPPONENT = Level.HARD
SETUP = against_computers(OPPONENT)
A_DAY = timedelta(days=1)


def today() -> date:
    return date.fromtimestamp(time.time())


def match_of(attempt: Attempt) -> SavedMatch:
    """Its id decides between the opponent's equal cards, so that too comes from the day."""
    saved = new_match(Kind.DAILY, SETUP, attempt.game, attempt.seat)
    return saved._replace(id=f"daily-{attempt.day}")


def game_id(attempt: Attempt) -> str:
    return Referee(match_of(attempt)).game_id


def as_past_game(store: Store, attempt: Attempt) -> PastGame:
    """The one in the history, while it is among the latest."""
    made = past_game(game_id(attempt), int(time.time()), SETUP, attempt.seat, attempt.game)
    latest = history(store, 1).values()
    return next((past for past in latest if (past.id, past.plays) == (made.id, made.plays)), made)


def stored_days(store: Store) -> Days:
    return store.load(DAYS) or Days()


def attempt_on(store: Store, day: date) -> Attempt:
    """The finished one, or else the one under way, or else the deal."""
    if result := stored_days(store).on(day):
        return result.attempt
    begun = store.load(ATTEMPT)
    return begun if begun and begun.day == day else fresh_attempt(day)


def keep(store: Store, attempt: Attempt) -> None:
    if not attempt.game.table.finished:
        set_under_way(store, attempt.day, attempt)
        return
    store.save(DAYS, with_finished(stored_days(store), attempt))
    keep_in_history(store, as_past_game(store, attempt))
    if DAYS.key() not in store.unsaved:  # or a reload would lose the whole game
        set_under_way(store, attempt.day, None)


def set_under_way(store: Store, day: date, attempt: Attempt | None) -> None:
    """A tab left on another day's deal must not erase today's."""
    begun = store.load(ATTEMPT)
    if not begun or begun.day == day or begun.day != today():
        store.save(ATTEMPT, attempt)


def with_finished(days: Days, attempt: Attempt) -> Days:
    """A traveller may play a day after the next one, and so join two streaks."""
    results = {result.attempt.day: result for result in days.results}
    day, before = attempt.day, results.get(attempt.day - A_DAY)
    results[day], streak = DayResult(attempt, 1), before.streak if before else 0
    while day in results:
        streak += 1
        results[day], day = results[day]._replace(streak=streak), day + A_DAY
    return Days(tuple(results.values())[-RESULTS_LIMIT:], max(days.best_streak, streak))


def amend(store: Store, attempt: Attempt, **figures: Any) -> None:
    """Adds to that attempt's result."""
    days = stored_days(store)
    results = (r._replace(**figures) if r.attempt == attempt else r for r in days.results)
    store.save(DAYS, days._replace(results=tuple(results)))


def streak_on(days: Days, day: date) -> int:
    """It lasts until a whole day has gone by unplayed."""
    latest = days.on(day) or days.on(day - A_DAY)
    return latest.streak if latest else 0


def masters_attempt(network: Network, day: date) -> Work[Attempt]:
    """From the player's seat, against the same opponent, and with no limit on its time."""
    attempt = fresh_attempt(day)
    game, name = attempt.game, game_id(attempt)
    while not game.table.finished:
        view = game.view(game.table.turn)
        level = Level.MASTER if view.seat == attempt.seat else OPPONENT
        for move in thinking(level, view, lots_for(name, view), network):
            best = move
            yield
        game = game.play(best)
    return Attempt(day, game)

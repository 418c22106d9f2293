"""The coach's work behind the everyday screen: a day's figures first, then unreviewed games."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from briscola.ai.network import Network
from briscola.ai.work import Work
from briscola.app.learning.everyday.daily import amend, as_past_game, masters_attempt
from briscola.app.learning.everyday.findings import note_review
from briscola.app.storage.daily import Attempt, DayResult
from briscola.app.storage.history import WHOLE_GAME, PastGame
from briscola.app.timeline import Timeline
from briscola.coach.review import Review

if TYPE_CHECKING:
    from briscola.app.tab import Tab


class Desk:
    def __init__(self, tab: "Tab", on_stored: Callable[[], None]) -> None:
        """`on_stored` is called after each piece of work, and is expected to ask for the next."""
        self.tab, self.on_stored = tab, on_stored
        self.timeline = Timeline(tab.clock)
        self.reviews: dict[str, Review] = {}  # by game, so that stopping loses no work
        self.wanted = 0  # how many games were waiting when the player asked for them
        self.steps = (0, 1)  # of the game in hand

    def done(self, waiting: int) -> int | None:
        """Per cent of what the player asked for."""
        games = max(self.wanted - waiting, 0) + self.steps[0] / self.steps[1]
        return round(100 * games / self.wanted) if self.wanted else None

    def work_on(self, result: DayResult | None, waiting: list[str]) -> None:
        self.timeline.cancel()
        self.wanted, store = self.wanted if waiting else 0, self.tab.store
        if result and result.master is None:
            self.start(2, lambda network: self.playing_as_master(network, result.attempt))
        elif result and not result.marks:
            self.review(as_past_game(store, result.attempt))
        elif self.wanted and (past := store.load(WHOLE_GAME, waiting[0])):
            self.review(past)
        elif self.wanted:
            self.timeline.after(0, self.finish)  # it was damaged, and is now set aside

    def start(self, seats: int, work: Callable[[Network], Work[None]]) -> None:
        self.tab.networks.when_ready(
            seats, self.timeline, lambda network: self.timeline.run(work(network), self.finish)
        )

    def finish(self) -> None:
        self.steps = (0, 1)
        self.on_stored()
        self.tab.refresh()

    def review(self, past: PastGame) -> None:
        self.start(past.setup.rules.seats, lambda network: self.reviewing(network, past))

    def playing_as_master(self, network: Network, attempt: Attempt) -> Work[None]:
        masters = yield from masters_attempt(network, attempt.day)
        amend(self.tab.store, attempt, master=masters.points)

    def reviewing(self, network: Network, past: PastGame) -> Work[None]:
        review = self.reviews.setdefault(past.plays, Review(past.replayed(), past.seat))
        for _ in review.analysing(network):
            if self.wanted and review.progress != self.steps:
                self.steps = review.progress
                self.tab.refresh()
            yield
        note_review(self.tab.store, past, self.reviews.pop(past.plays))

"""Keeps the one match that all tabs share, and the records that its games leave behind."""

import time

from briscola.app.kept.contest import MATCH, Contest
from briscola.app.kept.history import keep_in_history, past_game
from briscola.app.kept.statistics import NO_STATISTICS, STATISTICS, Statistics
from briscola.app.kept.store import Store


class Keeper:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.contest: Contest | None = None
        self.seen: str | None = None

    @property
    def overtaken(self) -> bool:
        """Another tab has written since this one last looked."""
        return MATCH.key() not in self.store.frozen and self.stored_text() != self.seen

    def stored_text(self) -> str | None:
        return self.store.area.get(MATCH.key())

    @property
    def unfinished(self) -> Contest | None:
        return self.contest if self.contest and not self.contest.over else None

    def load(self) -> None:
        if self.overtaken:
            self.store.unsaved.pop(MATCH.key(), None)  # moves that were saved come first
        self.contest = self.store.load(MATCH)
        self.seen = self.stored_text()

    def save(self, contest: Contest | None) -> None:
        self.store.save(MATCH, contest)
        self.contest, self.seen = contest, self.stored_text()

    def record_result(self, contest: Contest | None) -> None:
        """Safe to repeat, and repeated at each start in case the page died just after a save."""
        if contest and contest.match.game.table.finished:
            self.store.save(STATISTICS, self.statistics().after(contest))
            keep_in_history(self.store, past_game(contest, int(time.time())))

    def statistics(self) -> Statistics:
        return self.store.load(STATISTICS) or NO_STATISTICS

"""Keeps the one match that all tabs share, and the records that its games leave behind."""

import time
from collections.abc import Callable

from briscola.app.kept.contest import MATCH, Contest
from briscola.app.kept.history import keep_in_history, past_game
from briscola.app.kept.statistics import NO_STATISTICS, STATISTICS, Statistics
from briscola.app.kept.store import Store, is_newer


class Keeper:
    def __init__(self, store: Store, on_newer: Callable[[], None]) -> None:
        self.store, self.on_newer = store, on_newer
        self.outdated = False  # another tab runs a newer release
        self.contest: Contest | None = None
        self.seen: str | None = None

    def overtaken(self) -> bool:
        """Another tab has written a match that this one has yet to follow."""
        unseen = MATCH.key() not in self.store.frozen and self.stored_text() != self.seen
        return unseen and not self.yields_to_newer(MATCH.key())

    def yields_to_newer(self, key: str) -> bool:
        """A tab left open on an old release must not set aside what a new one is using."""
        if newer := is_newer(self.store.area.get(key)):
            self.store.freeze(key, self.seen if key == MATCH.key() else None)
            self.outdated = True
            self.on_newer()
        return newer

    def stored_text(self) -> str | None:
        return self.store.area.get(MATCH.key())

    @property
    def unfinished(self) -> Contest | None:
        return self.contest if self.contest and not self.contest.over else None

    @property
    def at_risk(self) -> bool:
        """The match has moves that storage refused."""
        return bool(self.unfinished) and MATCH.key() in self.store.unsaved

    def load(self) -> None:
        self.contest = self.store.load(MATCH)
        self.seen = self.stored_text()

    def reload(self) -> None:
        if self.overtaken():
            self.store.unsaved.pop(MATCH.key(), None)  # moves that were saved come first
        self.load()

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

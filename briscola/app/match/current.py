"""The one match that all tabs share."""

from briscola.app.match.referee import Referee
from briscola.app.match.setup import SavedMatch
from briscola.app.ports import Clock
from briscola.app.storage.match import MATCH
from briscola.app.storage.store import Store


class CurrentMatch:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store, self.clock = store, clock
        self.referee: Referee | None = None
        self.seen: str | None = None  # the stored text that the referee is in step with

    @property
    def unfinished(self) -> Referee | None:
        return self.referee if self.referee and not self.referee.over else None

    @property
    def at_risk(self) -> bool:
        """The match has moves that storage refused."""
        return bool(self.unfinished) and MATCH.key() in self.store.unsaved

    def overtaken(self) -> bool:
        """Another tab has written a match that this one has yet to follow."""
        key = MATCH.key()
        unseen = key not in self.store.frozen and self.store.area.get(key) != self.seen
        return unseen and not self.store.yields_to_newer(MATCH, keeping=self.seen)

    def load(self) -> None:
        saved = self.store.load(MATCH)
        self.referee = Referee(saved, self.save_move) if saved else None
        self.seen = self.store.area.get(MATCH.key())

    def catch_up(self) -> bool:
        if overtaken := self.overtaken():
            self.store.forget_unsaved(MATCH.key())  # moves that were saved come first
            self.load()
        return overtaken

    def replace(self, saved: SavedMatch | None) -> None:
        self.write(saved)
        self.referee = Referee(saved, self.save_move) if saved else None

    def put_away_if_over(self) -> None:
        if self.referee and self.referee.over and not self.overtaken():
            self.record_result()
            self.replace(None)

    def save_move(self, saved: SavedMatch) -> bool:
        if self.overtaken():
            return False
        self.write(saved)
        if saved.match.game.table.finished:
            self.clock.later(0.05, self.record_result)  # once the tap has been drawn
        return True

    def write(self, saved: SavedMatch | None) -> None:
        self.store.save(MATCH, saved)
        if MATCH.key() not in self.store.unsaved:
            self.store.retry_unsaved()
        self.seen = self.store.area.get(MATCH.key())

    def record_result(self) -> None:
        """Safe to repeat, and repeated at each start in case the page died just after a save."""
        if self.referee and self.referee.table.finished:
            from briscola.app.match.results import record_result

            record_result(self.store, self.referee)

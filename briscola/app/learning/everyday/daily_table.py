"""The table, while the daily deal is on it. Every move is saved, and none can be taken back."""

from datetime import date
from typing import TYPE_CHECKING, Any

from briscola.app.intents import Action, Intent, StoredElsewhere
from briscola.app.learning.everyday.daily import attempt_on, keep, match_of
from briscola.app.match.referee import Referee
from briscola.app.match.setup import SavedMatch
from briscola.app.scenes.parts import Button
from briscola.app.scenes.table import TableScene
from briscola.app.storage.daily import ATTEMPT, DAYS
from briscola.app.storage.everyday import EVERYDAY, EverydayMark
from briscola.app.storage.format import Format
from briscola.app.table.screen import Opening, TableScreen
from briscola.app.texts.everyday import Words
from briscola.engine.events import Events
from briscola.engine.moves import Move

if TYPE_CHECKING:
    from briscola.app.tab import Tab


class DailyTable(TableScreen):
    def __init__(self, tab: "Tab", day: date) -> None:
        self.tab, self.day = tab, day
        referee = self.stored_referee()
        super().__init__(tab, referee, Opening.RESUMED if referee.move_number else Opening.DEALT)

    @property
    def bookmark(self) -> tuple[Format[Any], object]:
        return EVERYDAY, EverydayMark(day=self.day)

    def stored_texts(self) -> list[str | None]:
        return [self.tab.store.text(form.key()) for form in (ATTEMPT, DAYS)]

    def stored_referee(self) -> Referee:
        self.attempt = attempt_on(self.tab.store, self.day)
        self.seen = self.stored_texts()
        return Referee(match_of(self.attempt), self.save_move)

    def overtaken(self) -> bool:
        """Another tab has played on. One that has begun a later day takes nothing from this."""
        if self.seen == self.stored_texts():
            return False
        moves = attempt_on(self.tab.store, self.day).game.table.moves
        return bool(moves) and moves != self.attempt.game.table.moves

    def save_move(self, saved: SavedMatch) -> bool:
        if self.overtaken():
            return False
        self.attempt = self.attempt._replace(game=saved.match.game)
        keep(self.tab.store, self.attempt)
        self.seen = self.stored_texts()
        return True

    def open(self) -> None:
        if self.overtaken():
            self.referee, self.opening = self.stored_referee(), Opening.FOLLOWED
        super().open()

    def submit(self, move: Move, move_number: int) -> Events | None:
        if (events := self.referee.submit(move, move_number)) is None:
            self.open()
        return events

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, StoredElsewhere):
            super().handle(intent)
        elif self.overtaken():
            self.open()

    def scene(self) -> TableScene:
        scene = super().scene()._replace(everyday=True)
        if not scene.result:
            return scene
        onward = Button(Action.BACK, Words(*self.tab.texts)("daily.see_result"))
        buttons = (onward, *scene.result.buttons[1:])
        return scene._replace(result=scene.result._replace(lines=(), buttons=buttons))

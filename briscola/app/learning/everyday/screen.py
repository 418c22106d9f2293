"""The screen that holds the daily deal, the puzzles, old mistakes and progress."""

from datetime import date
from typing import TYPE_CHECKING, Any

from briscola.app.intents import Action, Intent, Press, StoredElsewhere
from briscola.app.learning.entrances import review
from briscola.app.learning.everyday import daily
from briscola.app.learning.everyday.daily_scene import daily_scene
from briscola.app.learning.everyday.daily_table import DailyTable
from briscola.app.learning.everyday.desk import Desk
from briscola.app.learning.everyday.findings import unreviewed
from briscola.app.learning.everyday.progress_scene import progress_scene
from briscola.app.learning.everyday.puzzle_table import PuzzleTable
from briscola.app.learning.everyday.shelf import Shelf
from briscola.app.learning.practice import practise
from briscola.app.navigation import Screen
from briscola.app.scenes.everyday import EverydayScene
from briscola.app.scenes.page import ScreenName
from briscola.app.storage.everyday import EVERYDAY, EverydayMark, Posed
from briscola.app.storage.format import Format
from briscola.app.storage.progress import FINDINGS
from briscola.app.texts.everyday import Words
from briscola.app.timeline import Timeline
from briscola.coach.puzzles.book import Chapter

if TYPE_CHECKING:
    from briscola.app.tab import Tab

LOOK_FOR_MIDNIGHT = 30  # seconds


class EverydayScreen(Screen):
    name = ScreenName.EVERYDAY

    def __init__(self, tab: "Tab") -> None:
        self.tab, self.timeline = tab, Timeline(tab.clock)
        self.shelf, self.desk = Shelf(tab), Desk(tab, self.catch_up)
        self.played: date | None = None  # its result stays up even if midnight has passed

    @property
    def bookmark(self) -> tuple[Format[Any], object]:
        return EVERYDAY, EverydayMark()

    def open(self) -> None:
        self.tab.networks.want(2)
        self.shelf.missed_lately.clear()
        self.catch_up()
        self.watch_the_date()

    def close(self) -> None:
        self.timeline.cancel()
        self.desk.timeline.cancel()

    def catch_up(self) -> None:
        store, self.today = self.tab.store, daily.today()
        self.days, self.findings = daily.stored_days(store), store.load(FINDINGS) or ()
        result = self.days.on(self.today) or (self.days.on(self.played) if self.played else None)
        self.shown = result.attempt if result else daily.attempt_on(store, self.today)
        self.waiting = unreviewed(store, self.findings)
        self.shelf.load()
        self.desk.work_on(result, self.waiting)

    def watch_the_date(self) -> None:
        if daily.today() != self.today:
            self.played = None
            self.catch_up()
            self.tab.refresh()
        self.timeline.after(LOOK_FOR_MIDNIGHT, self.watch_the_date)

    def handle(self, intent: Intent) -> None:
        tab, shown = self.tab, self.shown
        match intent:
            case StoredElsewhere():
                self.played = self.played if daily.today() == self.today else None
                self.catch_up()
            case Press(Action.DAILY):
                tab.navigation.push(self.daily_table(daily.today()))
            case Press(Action.REVIEW) if shown.game.table.finished:
                review(tab, daily.as_past_game(tab.store, shown))
            case Press(Action.TRY_AGAIN) if shown.game.table.finished:
                practise(tab, daily.as_past_game(tab.store, shown), 0, shown.seat)
            case Press(Action.PUZZLE) if self.shelf.failed:
                self.shelf.fetch()
            case Press(Action.PUZZLE, chapter) if self.shelf.book:
                self.pose(self.shelf.first_in(Chapter(chapter)))
            case Press(Action.MISTAKES):
                self.pose(self.shelf.first_mistake())
            case Press(Action.ANALYSE):
                self.desk.wanted = 0 if self.desk.wanted else len(self.waiting)
                self.catch_up()

    def daily_table(self, day: date) -> DailyTable:
        self.played = day
        return DailyTable(self.tab, day)

    def pose(self, posed: Posed | None) -> None:
        if posed:
            self.tab.navigation.push(PuzzleTable(self.tab, self.shelf, posed))

    def scene(self) -> EverydayScene:
        words, waiting = Words(*self.tab.texts), len(self.waiting)
        return EverydayScene(
            daily_scene(words, self.days, self.shown, self.today, self.tab.ports.browser.address),
            self.shelf.puzzles_scene(words),
            self.shelf.mistakes_scene(words),
            progress_scene(words, self.findings, waiting, self.desk.done(waiting)),
        )


def bookmarked_screens(tab: "Tab") -> list[Screen]:
    screen, (day, posed) = EverydayScreen(tab), tab.tab_store.load(EVERYDAY) or EverydayMark()
    if day:
        return [screen, screen.daily_table(day)]
    return [screen, PuzzleTable(tab, screen.shelf, posed)] if posed else [screen]

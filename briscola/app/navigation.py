"""Which screen is showing, and the way back."""

from typing import TYPE_CHECKING

from briscola.app.intents import Intent
from briscola.app.notices import Notices
from briscola.app.scenes.page import PagePhase, Panel, ScreenName
from briscola.app.storage.format import Format
from briscola.app.storage.store import Store

if TYPE_CHECKING:
    from typing import Any

    from briscola.app.scenes.page import ScreenScene

DEEPEST = 5  # the menu, a match, its review, a practice game, and that game's review


class Screen:
    name: ScreenName

    @property
    def page_phase(self) -> PagePhase:
        return PagePhase(self.name)

    def open(self) -> None:
        """It is about to show, for the first time or again."""

    def close(self) -> None:
        """It is no longer showing, and must stop whatever it has set going."""

    def may_leave(self) -> bool:
        """False if it had something to show first, and now shows it."""
        return True

    def handle(self, intent: Intent) -> None:
        """Takes what is meant for it, and drops the rest."""

    def scene(self) -> "ScreenScene":
        raise NotImplementedError

    @property
    def view(self) -> object:
        """Changes whenever other controls come under the finger."""
        return self

    @property
    def bookmark(self) -> "tuple[Format[Any], object] | None":
        """The record of this tab's own that brings the screen back after a reload."""
        return None


class Navigation:
    def __init__(self, menu: Screen, tab_store: Store, notices: Notices) -> None:
        self.tab_store, self.notices = tab_store, notices
        self.screens = [menu]  # the last is showing
        self.panel: Panel | None = None
        self.whole_panel = False  # a long panel first shows only its beginning
        self.bookmarks: dict[Format[Any], object] = {}

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def view(self) -> object:
        return self.screen.view, self.panel, self.notices.question, self.notices.current

    def show(self, *screens: Screen) -> None:
        """These, on top of the menu."""
        self.screen.close()
        self.screens[1:] = screens
        self.panel = None
        self.notices.move_on()
        self.screen.open()

    def push(self, screen: Screen) -> None:
        self.show(*self.screens[1 : DEEPEST - 1], screen)

    def open_panel(self, panel: Panel | None) -> None:
        self.panel, self.whole_panel = panel, False

    def back(self) -> None:
        if self.notices.question:
            self.notices.answer(yes=False)
        elif self.panel:
            self.open_panel(Panel.SETTINGS if self.panel is Panel.LICENCES else None)
        elif len(self.screens) > 1 and self.screen.may_leave():
            self.show(*self.screens[1:-1])

    def to_menu(self) -> None:
        if self.screen.may_leave():
            self.show()

    def keep_bookmarks(self) -> None:
        """The latest of each kind."""
        marks = dict(mark for screen in self.screens if (mark := screen.bookmark))
        for form in self.bookmarks.keys() | marks.keys():
            if marks.get(form) != self.bookmarks.get(form):
                self.tab_store.save(form, marks.get(form))
        self.bookmarks = marks

"""Goes back to wherever this tab was, or else to the saved match."""

from typing import TYPE_CHECKING

from briscola.app.match.referee import Referee
from briscola.app.navigation import Screen
from briscola.app.storage.bookmarks import EVERYDAY_NAME, REVIEW, SIDE_GAME
from briscola.app.storage.crashes import take_repeated_crash
from briscola.app.storage.format import PREFIX
from briscola.app.table.screen import TableScreen

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def resume(tab: "Tab") -> None:
    tab.current.load()
    if take_repeated_crash(tab.ports.this_tab):
        return
    tab.current.record_result()
    screens: list[Screen] = [TableScreen(tab, tab.current.referee)] if tab.current.referee else []
    if tab.tab_store.text(PREFIX + EVERYDAY_NAME):
        from briscola.app.learning.everyday.screen import bookmarked_screens

        screens = bookmarked_screens(tab)
    if side_game := tab.tab_store.load(SIDE_GAME):
        screens.append(TableScreen(tab, Referee(side_game)))
    if mark := tab.tab_store.load(REVIEW):
        from briscola.app.learning.review import ReviewScreen

        under_game = side_game is not None and not mark.on_top
        screens.insert(len(screens) - under_game, ReviewScreen(tab, mark))
    tab.navigation.show(*screens)

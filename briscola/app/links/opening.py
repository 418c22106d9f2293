from typing import TYPE_CHECKING

from briscola.app.links.fragments import parse_fragment
from briscola.app.match.setup import Kind
from briscola.app.notices import Notice, Question
from briscola.app.storage.bookmarks import Deal
from briscola.app.table.screen import TableScreen
from briscola.engine.errors import BriscolaError

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def open_link(tab: "Tab", fragment: str) -> None:
    tab.navigation.open_panel(None)
    tab.notices.answer(yes=False)
    tab.notices.move_on()
    try:
        shared = parse_fragment(fragment)
    except BriscolaError as error:
        tab.notices.tell(Notice.BAD_LINK, error)
        return
    if isinstance(shared, Deal):
        open_deal(tab, shared)
    elif shared:
        from briscola.app.learning.entrances import review

        review(tab, shared)


def open_deal(tab: "Tab", shared: Deal) -> None:
    """The deal waits in the menu, and no game in progress is left for it unasked."""
    tab.menu.wait_with(shared)
    tables = (screen for screen in tab.navigation.screens if isinstance(screen, TableScreen))
    playing = [screen.referee for screen in tables if not screen.referee.over]
    if any(referee.kind.on_the_side and referee.kind is not Kind.DAILY for referee in playing):
        tab.notices.ask(Question.LEAVE_FOR_LINK, tab.navigation.show)
    elif playing:
        tab.notices.tell(Notice.DEAL_WAITING)
    else:
        tab.navigation.show()

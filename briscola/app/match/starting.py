"""Starting and giving up the match. Neither loses one in progress without asking."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from briscola.app.match.setup import SavedMatch
from briscola.app.notices import Question

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def start_match(tab: "Tab", make: Callable[[], SavedMatch]) -> None:
    def start() -> None:
        tab.current.record_result()
        tab.current.replace(make())
        show_match(tab, fresh=True)

    after_giving_up(tab, Question.GIVE_UP_AND_START, start)


def give_up(tab: "Tab") -> None:
    after_giving_up(tab, Question.GIVE_UP, lambda: tab.current.replace(None))


def after_giving_up(tab: "Tab", question: Question, action: Callable[[], None]) -> None:
    tab.current.catch_up()
    if tab.current.unfinished:
        tab.notices.ask(question, action)
    else:
        action()


def show_match(tab: "Tab", *, fresh: bool = False) -> None:
    from briscola.app.table.screen import Opening, TableScreen

    if referee := tab.current.referee:
        tab.navigation.show(TableScreen(tab, referee, Opening.DEALT if fresh else Opening.RESUMED))

"""Ways off the match and into a lesson, a review or a practice game."""

from typing import TYPE_CHECKING

from briscola.ai import Level
from briscola.app.intents import Action, Press
from briscola.app.learning.practice import open_side_game, practise
from briscola.app.learning.review import ReviewScreen
from briscola.app.match.results import just_finished
from briscola.app.match.setup import Kind, against_computers
from briscola.app.storage.bookmarks import ReviewMark
from briscola.app.storage.history import WHOLE_GAME, PastGame, history_suffixes
from briscola.app.table.ending import Over
from briscola.app.table.screen import TableScreen
from briscola.coach.lessons import BASICS, LESSONS
from briscola.engine.game import deal

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def enter(tab: "Tab", press: Press) -> None:
    screen = tab.navigation.screen
    match press.action:
        case Action.LESSON:
            tab.preferences.change(offer_lesson=False)
            lesson = LESSONS.get(press.value, BASICS)
            setup, game = (
                against_computers(Level.EASY, lesson.rules),
                deal(lesson.deck, lesson.rules),
            )
            open_side_game(tab, Kind.LESSON, setup, game, lesson.seat)
        case Action.REVIEW if isinstance(screen, TableScreen) and isinstance(screen.phase, Over):
            review(tab, just_finished(screen.referee))
        case Action.REVIEW_PAST if past := tab.store.load(WHOLE_GAME, press.value):
            review(tab, past)
        case Action.SWAP_SEATS:
            latest = (tab.store.load(WHOLE_GAME, s) for s in history_suffixes(tab.store)[::-1])
            if past := next(filter(None, latest), None):
                practise(tab, past, 0, past.setup.rules.seat_after(past.seat))


def review(tab: "Tab", past: PastGame) -> None:
    tab.navigation.push(ReviewScreen(tab, ReviewMark(past), fresh=True))

"""Stepping through a finished game while the coach works on it."""

from typing import TYPE_CHECKING, Any

from briscola.app.intents import Action, Intent, Press
from briscola.app.learning.practice import practise
from briscola.app.learning.review_scene import review_scene
from briscola.app.match.cast import cast_of
from briscola.app.navigation import Screen
from briscola.app.scenes.page import ScreenName
from briscola.app.scenes.review import ReviewScene
from briscola.app.storage.bookmarks import REVIEW, SIDE_GAME, ReviewMark
from briscola.app.storage.format import Format
from briscola.app.timeline import Timeline
from briscola.coach.review import Review
from briscola.engine.seating import Player

if TYPE_CHECKING:
    from briscola.app.tab import Tab


class ReviewScreen(Screen):
    name = ScreenName.REVIEW

    def __init__(self, tab: "Tab", mark: ReviewMark) -> None:
        self.tab, self.mark = tab, mark
        self.timeline = Timeline(tab.clock)
        game, seating = mark.past.replayed(), mark.past.seating
        self.reviews = [Review(game, seating.seat_of(player)) for player in seating.players]
        self.shown_progress = 0

    @property
    def review(self) -> Review:
        return self.reviews[self.mark.player]

    @property
    def bookmark(self) -> tuple[Format[Any], object]:
        top = self.tab.navigation.screen
        under_game = top is not self and (top.bookmark or [None])[0] is SIDE_GAME
        return REVIEW, self.mark._replace(on_top=not under_game)

    def open(self) -> None:
        self.timeline.cancel()
        self.tab.networks.when_ready(
            self.mark.past.setup.rules.seats,
            self.timeline,
            lambda network: self.timeline.run(
                self.review.analysing(network), self.tab.refresh, self.show_progress
            ),
        )

    def close(self) -> None:
        self.timeline.cancel()

    def show_progress(self) -> None:
        if self.review.progress != self.shown_progress:
            self.shown_progress = self.review.progress
            self.tab.refresh()

    def handle(self, intent: Intent) -> None:
        mark, review = self.mark, self.review
        match intent:
            case Press(Action.TRICK, trick):
                self.go_to(int(trick))
            case Press(Action.STEP, tricks):
                self.go_to(mark.trick + int(tricks))
            case Press(Action.GRADE_PLAYER, player):
                self.mark = mark._replace(player=Player(int(player)))
                self.open()
            case Press(Action.TRY_AGAIN):
                practise(self.tab, mark.past, review.numbers_of(mark.seat)[mark.trick], mark.seat)
            case Press(Action.OTHER_SIDE):
                practise(self.tab, mark.past, 0, mark.past.setup.rules.seat_after(mark.seat))

    def go_to(self, trick: int) -> None:
        last = self.mark.past.setup.rules.tricks - 1
        self.mark = self.mark._replace(trick=min(max(trick, 0), last))

    def scene(self) -> ReviewScene:
        return review_scene(self.review, self.mark, cast_of(self.tab.texts, self.mark.past.setup))

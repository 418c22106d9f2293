"""Stepping through a finished game while the coach works on it."""

from typing import TYPE_CHECKING, Any

from briscola.app.intents import Action, Intent, Press
from briscola.app.learning.everyday.findings import note_review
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

    def __init__(self, tab: "Tab", mark: ReviewMark, *, fresh: bool = False) -> None:
        """A `fresh` review keeps to the move that decided the game, until the player picks one."""
        self.tab, self.mark, self.fresh = tab, mark, fresh
        self.timeline = Timeline(tab.clock)
        self.game = mark.past.replayed()
        self.reviews: dict[Player, Review] = {}
        self.shown_steps = 0

    @property
    def review(self) -> Review:
        if self.mark.player not in self.reviews:
            self.reviews[self.mark.player] = Review(self.game, self.mark.seat)
        return self.reviews[self.mark.player]

    @property
    def bookmark(self) -> tuple[Format[Any], object]:
        top = self.tab.navigation.screen
        under_game = top is not self and (top.bookmark or [None])[0] is SIDE_GAME
        return REVIEW, self.mark._replace(on_top=not under_game)

    def open(self) -> None:
        self.timeline.cancel()
        self.keep_to_the_deciding_move()
        if self.review.finished:
            return
        self.tab.networks.when_ready(
            self.mark.past.setup.rules.seats,
            self.timeline,
            lambda network: self.timeline.run(
                self.review.analysing(network), self.finish, self.show_progress
            ),
        )

    def close(self) -> None:
        self.timeline.cancel()

    def show_progress(self) -> None:
        """The first look is shown whole, since drawing it move by move would only delay it."""
        steps, _ = self.review.progress
        if steps != self.shown_steps and self.review.deciding_trick is not None:
            self.shown_steps = steps
            self.keep_to_the_deciding_move()
            self.tab.refresh()

    def finish(self) -> None:
        self.keep_to_the_deciding_move()
        note_review(self.tab.store, self.mark.past, self.review)
        self.tab.refresh()

    def keep_to_the_deciding_move(self) -> None:
        if self.fresh and (trick := self.review.deciding_trick) is not None:
            self.mark = self.mark._replace(trick=trick)

    def handle(self, intent: Intent) -> None:
        mark, review = self.mark, self.review
        match intent:
            case Press(Action.TRICK, trick):
                self.go_to(int(trick))
            case Press(Action.STEP, tricks):
                self.go_to(mark.trick + int(tricks))
            case Press(Action.GRADE_PLAYER, player):
                self.mark, self.fresh = mark._replace(player=Player(int(player))), True
                self.open()
            case Press(Action.TRY_AGAIN):
                self.fresh = False
                practise(self.tab, mark.past, review.turns[mark.trick], mark.seat)
            case Press(Action.OTHER_SIDE):
                practise(self.tab, mark.past, 0, mark.past.setup.rules.seat_after(mark.seat))

    def go_to(self, trick: int) -> None:
        last = self.mark.past.setup.rules.tricks - 1
        self.mark, self.fresh = self.mark._replace(trick=min(max(trick, 0), last)), False

    def scene(self) -> ReviewScene:
        return review_scene(self.review, self.mark, cast_of(self.tab.texts, self.mark.past.setup))

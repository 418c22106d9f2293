"""Stepping through a finished game while the coach works on it."""

from typing import NamedTuple

from briscola.app.host import Host
from briscola.app.kept.history import PastGame, read_whole_game, write_past_game
from briscola.app.kept.store import Format
from briscola.app.timeline import Timeline
from briscola.engine.rules import FOR_TWO, Seat
from briscola.engine.seating import Player


class Bookmark(NamedTuple):
    past: PastGame
    player: Player = 0  # whose moves are graded
    trick: int = 0

    @property
    def seat(self) -> Seat:
        return self.past.seat ^ self.player


BOOKMARK = Format(
    "review",
    lambda fields: Bookmark(
        read_whole_game(fields),
        fields.one_of("player", (0, 1)),
        fields.one_of("trick", range(FOR_TWO.tricks)),
    ),
    lambda mark: {**write_past_game(mark.past), "player": mark.player, "trick": mark.trick},
)


class Reviewing:
    phase = "review"

    def __init__(self, host: Host, bookmark: Bookmark) -> None:
        from briscola.coach.review import Review  # the coach stays out of the start-up

        self.host, self.bookmark = host, bookmark
        self.timeline = Timeline(host.clock)
        game = bookmark.past.replayed()
        self.reviews = (Review(game, 0), Review(game, 1))
        self.review = self.reviews[bookmark.seat]
        self.shown_progress = 0

    def open(self) -> None:
        self.timeline.cancel()
        self.host.brains.when_ready(
            self.timeline,
            lambda network: self.timeline.run(
                self.review.analysing(network), self.host.changed, self.show_progress
            ),
        )
        self.host.changed()

    def close(self) -> None:
        self.timeline.cancel()

    def show_progress(self) -> None:
        if self.review.progress != self.shown_progress:
            self.shown_progress = self.review.progress
            self.host.changed()

    def go_to(self, trick: int) -> None:
        self.bookmark = self.bookmark._replace(trick=min(max(trick, 0), FOR_TWO.tricks - 1))
        self.host.changed()

    def step(self, tricks: int) -> None:
        self.go_to(self.bookmark.trick + tricks)

    def grade_player(self, player: Player) -> None:
        self.bookmark = self.bookmark._replace(player=player)
        self.review = self.reviews[self.bookmark.seat]
        self.open()

"""The one place that is told when the coach has finished a review."""

from typing import TYPE_CHECKING

from briscola.app.storage.history import PastGame
from briscola.coach.review import Review
from briscola.engine.seating import Player

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def review_finished(tab: "Tab", past: PastGame, player: Player, review: Review) -> None:
    """Again whenever the same game is reviewed afresh, and then with the same grades."""
    from briscola.app.learning.everyday.findings import note_review

    note_review(tab.store, past, review)

from typing import Protocol

from briscola.app.brains import Brains
from briscola.app.kept.contest import Contest
from briscola.app.kept.settings import Settings
from briscola.app.taps import Taps
from briscola.app.timeline import Clock


class Host(Protocol):
    """What a screen needs from the session that shows it."""

    clock: Clock
    taps: Taps
    brains: Brains
    settings: Settings

    def commit(self, contest: Contest) -> bool:
        """Saves before anything is shown. False if another tab got there first."""

    def changed(self) -> None: ...

"""What the browser must supply. Tests supply the same under CPython."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from briscola.app.scenes.page import Scene

BACKUP_LIMIT = 12_000_000  # of an imported file: a browser's whole storage, escaped


class Clock(Protocol):
    def now(self) -> float:
        """Seconds, never going back."""

    def later(self, seconds: float, action: Callable[[], None]) -> None: ...


class StorageError(Exception):
    """The browser refused a write."""


class Area(Protocol):
    def get(self, key: str) -> str | None: ...

    def names(self) -> list[str]: ...

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""


class Browser(Protocol):
    language: str
    address: str  # of the page, for links to it

    def fetch_weights(self, seats: int, then: Callable[[bytes | None], None]) -> None: ...

    def fetch_puzzles(self, then: Callable[[bytes | None], None]) -> None: ...

    def offer_file(self, name: str, text: str) -> None: ...

    def reload(self) -> None:
        """Into the newest release that has been downloaded."""


class Resumable(NamedTuple):
    """The stored texts that lead to the table on the screen."""

    match: str
    settings: str
    playable: bool  # a tap on a card will count


class Ports(NamedTuple):
    clock: Clock
    lasting: Area  # shared by all tabs
    this_tab: Area  # survives only a reload
    browser: Browser
    draw: Callable[[Scene], None]

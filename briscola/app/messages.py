"""Things to tell or ask the player, kept as text keys so that they follow the language."""

from collections.abc import Callable
from typing import NamedTuple

from briscola.app.texts import Texts
from briscola.engine.errors import BriscolaError


class Notice(NamedTuple):
    key: str
    error: BriscolaError | None = None
    action: str = ""  # names both a button's data-action and its label

    def words(self, texts: Texts) -> str:
        return texts(self.key, cause=self.error and texts.cause(self.error))


class Question(NamedTuple):
    key: str
    on_yes: Callable[[], None]


class Notices:
    def __init__(self) -> None:
        self.waiting: dict[str, Notice] = {}
        self.said_once: set[str] = set()

    @property
    def current(self) -> Notice | None:
        return next(reversed(self.waiting.values()), None)

    def add(self, notice: Notice, *, once: bool = False) -> None:
        if notice.key not in self.said_once:
            self.drop(notice.key)
            self.waiting[notice.key] = notice
        if once:
            self.said_once.add(notice.key)

    def drop(self, key: str) -> None:
        self.waiting.pop(key, None)

"""Things to tell or ask the player, kept without words so that they follow the language."""

from collections.abc import Callable
from enum import StrEnum, auto

from briscola.app.intents import Action
from briscola.app.scenes.page import NoticeScene, QuestionScene
from briscola.app.scenes.parts import Button
from briscola.app.texts import Texts
from briscola.engine.errors import BriscolaError


class Notice(StrEnum):
    NOT_SAVED = auto()
    UNREADABLE_MATCH = auto()
    UNREADABLE_SETTINGS = auto()
    UNREADABLE_STATISTICS = auto()
    UNREADABLE_GAME = auto()
    UNREADABLE_PROGRESS = auto()
    NEWER_TAB = auto()
    UPDATE = auto()
    SLOW_NETWORK = auto()
    NO_NETWORK = auto()
    NO_ART = auto()
    BAD_LINK = auto()
    DEAL_WAITING = auto()
    IMPORT_FAILED = auto()
    IMPORTED = auto()


class Question(StrEnum):
    GIVE_UP = auto()
    GIVE_UP_AND_START = auto()
    IMPORT = auto()
    LOSE_MOVES = auto()
    LEAVE_FOR_LINK = auto()


REMEDIES = {
    Notice.NEWER_TAB: Action.RELOAD,
    Notice.UPDATE: Action.UPDATE,
    Notice.NO_NETWORK: Action.RETRY,
    Notice.NO_ART: Action.RETRY_ART,
    Notice.DEAL_WAITING: Action.MENU,
}
# These answer something that the player did. The others last as long as their cause.
ANSWERS = (Notice.BAD_LINK, Notice.DEAL_WAITING, Notice.IMPORT_FAILED, Notice.IMPORTED)


class Notices:
    def __init__(self) -> None:
        self.standing: dict[Notice, BriscolaError | None] = {}
        self.dismissed: set[Notice] = set()
        self.question: Question | None = None
        self.on_yes: Callable[[], None] = lambda: None

    @property
    def current(self) -> Notice | None:
        return next((n for n in reversed(self.standing) if n not in self.dismissed), None)

    def tell(self, notice: Notice, error: BriscolaError | None = None) -> None:
        self.withdraw(notice)
        self.standing[notice] = error

    def hold(self, notice: Notice, *, true: bool = True) -> None:
        """For a lasting state: once dismissed, it is not told again until it has ended."""
        if true:
            self.standing.setdefault(notice, None)
        else:
            self.withdraw(notice)

    def withdraw(self, *notices: Notice) -> None:
        for notice in notices:
            self.standing.pop(notice, None)
            self.dismissed.discard(notice)

    def move_on(self) -> None:
        self.withdraw(*ANSWERS)

    def dismiss(self) -> None:
        if self.current:
            self.dismissed.add(self.current)

    def ask(self, question: Question, on_yes: Callable[[], None]) -> None:
        self.question, self.on_yes = question, on_yes

    def answer(self, *, yes: bool) -> None:
        asked, self.question = self.question, None
        if asked and yes:
            self.on_yes()

    def words(self, notice: Notice, texts: Texts) -> str:
        if notice not in self.standing:
            return ""
        error = self.standing[notice]
        return texts(f"notice.{notice}", cause=error and texts.cause(error))

    def notice_scene(self, texts: Texts) -> NoticeScene | None:
        if not (notice := self.current):
            return None
        remedies = filter(None, [REMEDIES.get(notice)])
        buttons = [Button(action, texts(f"action.{action}")) for action in remedies]
        dismiss = Button(Action.DISMISS, texts("action.close"))
        return NoticeScene(self.words(notice, texts), (*buttons, dismiss))

    def question_scene(self, texts: Texts) -> QuestionScene | None:
        if not self.question:
            return None
        return QuestionScene(texts(f"ask.{self.question}"), texts(f"ask.{self.question}.yes"))

"""All that the page can ask for or report. It sends these, and gets scenes back."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from typing import NamedTuple, Protocol

from briscola.engine.errors import BriscolaError


class Action(StrEnum):
    """A button's `data-action`."""

    # Anywhere
    BACK = "back"
    MENU = "menu"
    OPEN = "open"  # a panel
    CLOSE = "close"
    CONFIRM = "confirm"
    CANCEL = "cancel"
    DISMISS = "dismiss"
    LANGUAGE = "language"
    MUTE = "mute"
    RELOAD = "reload"
    UPDATE = "update"
    RETRY = "retry"
    RETRY_ART = "retry-art"
    # In panels
    COPY = "copy"
    EXPORT = "export"
    SHOW_ALL = "show-all"
    LESSON = "lesson"
    REVIEW_PAST = "review-past"
    SWAP_SEATS = "swap-seats"
    # In the menu
    START = "start"
    CONTINUE = "continue"
    GIVE_UP = "give-up"
    PRESET = "preset"
    DROP_DEAL = "drop-deal"
    NO_LESSON = "no-lesson"
    # At the table
    SKIP = "skip"
    REVEAL = "reveal"
    SWAP = "swap"
    HINT = "hint"
    FINISH = "finish"
    NEXT = "next"
    REMATCH = "rematch"
    REVIEW = "review"
    # In a review
    TRICK = "trick"
    STEP = "step"
    GRADE_PLAYER = "grade-player"
    TRY_AGAIN = "try-again"
    OTHER_SIDE = "other-side"
    # On the everyday screen, and the way there
    EVERYDAY = "everyday"
    DAILY = "daily"
    SHARE = "share"
    PUZZLE = "puzzle"
    MISTAKES = "mistakes"
    ANALYSE = "analyse"


class Press(NamedTuple):
    action: Action
    value: str = ""


class Spot(NamedTuple):
    x: float
    y: float


class Tap(NamedTuple):
    """Sent first, whatever the tap or key then does."""

    spot: Spot | None  # None for a key


class Gesture(Enum):
    TAP = auto()
    SURE = auto()  # a number key or a slide, which needs no second tap
    ACTIVATION = auto()  # by Enter or a screen reader, which cannot hold a card down


class Pick(NamedTuple):
    """This place in the hand, at that move."""

    place: int
    move_number: int
    gesture: Gesture = Gesture.TAP


class Peek(NamedTuple):
    held: bool
    place: int | None = None  # under the finger


class Fill(NamedTuple):
    """The menu's form as it now stands."""

    form: Mapping[str, str]


class Choose(NamedTuple):
    setting: str
    value: str | bool


class OpenLink(NamedTuple):
    fragment: str


class Import(NamedTuple):
    file: str | BriscolaError  # its text, or why it could not be had


class StoredElsewhere(NamedTuple):
    key: str | None  # None if any may have changed


class Report(Enum):
    ART_MISSING = auto()
    ART_ARRIVED = auto()
    UPDATE_READY = auto()
    MAYBE_ONLINE = auto()


Intent = Press | Tap | Pick | Peek | Fill | Choose | OpenLink | Import | StoredElsewhere | Report


class Send(Protocol):
    def __call__(self, *intents: Intent) -> None: ...

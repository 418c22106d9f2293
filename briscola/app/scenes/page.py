from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from briscola.app.intents import Spot
from briscola.app.scenes.parts import Button, Deck

if TYPE_CHECKING:
    from briscola.app.scenes.everyday import EverydayScene
    from briscola.app.scenes.menu import MenuScene
    from briscola.app.scenes.panels import PanelScene
    from briscola.app.scenes.review import ReviewScene
    from briscola.app.scenes.table import TableScene

    ScreenScene = MenuScene | TableScene | ReviewScene | EverydayScene


class PagePhase(StrEnum):
    """`body[data-phase]`, but for the two values that the page has without Python."""

    MENU = "menu"
    PLAY = "play"
    WAITING = "waiting"
    HANDOFF = "handoff"
    GAME_OVER = "game-over"
    MATCH_OVER = "match-over"
    REVIEW = "review"
    EVERYDAY = "everyday"


class ScreenName(StrEnum):
    """The id of its element, and the name of the module in `web.screens` that draws it."""

    MENU = "menu"
    TABLE = "table"
    REVIEW = "review"
    EVERYDAY = "everyday"


class Panel(StrEnum):
    """The id of its dialog."""

    RULES = "rules"
    FAIR = "fair"
    SETTINGS = "settings"
    LICENCES = "licences"
    STATISTICS = "statistics"
    HISTORY = "history"
    LAST_TRICK = "last-trick"
    SHARE = "share"


class Look(NamedTuple):
    language: str
    deck: Deck
    pace: float  # what every duration is multiplied by
    settings: Mapping[str, str | bool]  # by `data-setting`


class NoticeScene(NamedTuple):
    words: str
    buttons: tuple[Button, ...]


class QuestionScene(NamedTuple):
    words: str
    yes: str


class Shield(NamedTuple):
    """Catches taps that were meant for the view before this one."""

    spot: Spot | None  # None after a key: the focus then stays off every control
    caught: int


class Scene(NamedTuple):
    phase: PagePhase
    look: Look
    name: ScreenName
    screen: "ScreenScene"
    panel: Panel | None
    panel_scene: "PanelScene | None"
    notice: NoticeScene | None
    question: QuestionScene | None
    shield: Shield | None

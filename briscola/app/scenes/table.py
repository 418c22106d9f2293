from enum import StrEnum
from typing import NamedTuple

from briscola.app.intents import Spot
from briscola.app.scenes.parts import Button, Colour, Edge, Face, TrickSummary
from briscola.engine.cards import Suit
from briscola.engine.events import Events
from briscola.engine.rules import Seat


class Held(NamedTuple):
    face: Face | None  # None while it lies face down
    label: str
    hinted: bool = False
    guided: bool = False
    selected: bool = False


class Pile(NamedTuple):
    side: int  # as outside programs number it: player 0 is on side 0
    own: bool  # False for the copy shown to a partner
    title: str
    label: str
    points: str
    gold: bool
    has_tricks: bool


class SignalScene(NamedTuple):
    picture: str
    meaning: str


class Confided(NamedTuple):
    """What a partner has let the viewer know."""

    title: str
    signals: tuple[SignalScene, ...]
    cards: tuple[Face, ...]


class Plate(NamedTuple):
    name: str
    colour: Colour
    character: str  # a computer's portrait
    facts: str
    dealer: str  # the mark's label, on the dealer's plate alone
    to_move: bool
    remark: str


class SeatScene(NamedTuple):
    seat: Seat
    edge: Edge
    plate: Plate
    hand: tuple[Held | None, ...]
    hand_label: str
    pile: Pile | None
    confided: Confided | None
    status: str
    advice: bool  # the status is the coach speaking


class Laid(NamedTuple):
    """A place in the trick. They are listed in playing order."""

    edge: Edge
    face: Face | None
    name: str
    colour: Colour
    winning: bool


class Stock(NamedTuple):
    size: int
    size_label: str
    face_up: Face | None
    trump: Suit
    trump_label: str


class Standing(NamedTuple):
    wins: tuple[tuple[Colour, int], ...]  # empty for a game that stands alone
    aim: str
    label: str


Suits = tuple[tuple[Suit, tuple[tuple[str, bool], ...]], ...]  # each rank, and whether it is gone


class MemoryScene(NamedTuple):
    suits: Suits
    label: str
    title: str
    deduced: tuple[Face, ...]
    points: str


class Tools(NamedTuple):
    hint: bool
    swap: str  # what it would do, while it is on offer
    finish: bool
    onward: str = ""  # the label of the way to the next puzzle


class Cover(NamedTuple):
    title: str
    colour: Colour
    trick: TrickSummary | None
    swaps: str
    ready: bool
    last_tap: Spot | None  # its button keeps away from there


class Count(NamedTuple):
    title: str
    colour: Colour
    faces: tuple[Face, ...]  # those turned over so far
    total: int
    gold: bool


class Score(NamedTuple):
    name: str
    colour: Colour
    points: int
    won: bool


class Result(NamedTuple):
    headline: str
    cappotto: str
    scores: tuple[Score, ...]
    lines: tuple[str, ...]
    last_trick: TrickSummary | None
    buttons: tuple[Button, ...]  # the first is the one to expect
    last_word: Plate | None = None  # of a character who has one


class Sound(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    GATHER = "gather"
    COUNT = "count"
    SIXTY_ONE = "sixty-one"
    GAME_WON = "game-won"
    MATCH_WON = "match-won"
    NOT_WON = "not-won"


class Beat(NamedTuple):
    """What has just happened. It is shown in motion and sound once, when it is a new one."""

    events: Events = ()
    sounds: tuple[Sound, ...] = ()
    celebrate: bool = False


class TableScene(NamedTuple):
    seats: tuple[SeatScene, ...]
    active: Edge  # where the hand that can be played lies
    face_to_face: bool
    peeking: bool
    lesson: bool
    over_review: bool  # a practice game, with the way back to its review
    move_number: int
    trick: tuple[Laid, ...]
    trick_label: str
    taken: tuple[str, ...]  # the taker's name and gain, while the finished trick rests
    stock: Stock
    standing: Standing
    memory: MemoryScene | None
    tools: Tools
    cover: Cover | None
    counting: Count | None
    result: Result | None
    announcement: str
    beat: Beat
    everyday: bool = False  # it was opened from that screen, and leads back to it
    solved: bool | None = None  # while the answer to a puzzle is being explained

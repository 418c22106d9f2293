"""The table: passes each intent to its phase, and moves from one phase to the next."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from briscola.app.intents import Choose, Intent
from briscola.app.match.cast import Cast, cast_of
from briscola.app.match.referee import Referee
from briscola.app.navigation import Screen
from briscola.app.other_tabs import follow_match
from briscola.app.scenes.page import PagePhase, ScreenName
from briscola.app.scenes.table import Beat, Sound, TableScene
from briscola.app.storage.bookmarks import SIDE_GAME
from briscola.app.table.choosing import Choosing
from briscola.app.table.ending import Counting, Over
from briscola.app.table.phases import HandingOver, Phase, Resting, Settling, Thinking
from briscola.app.table.remarks import Remark, remark_on
from briscola.app.table.staging import table_scene
from briscola.app.timeline import Timeline
from briscola.engine.events import Dealt, Ended, Events, Swapped, Taken
from briscola.engine.moves import Move
from briscola.engine.seating import FIRST_PLAYER, Player

if TYPE_CHECKING:
    from typing import Any

    from briscola.app.learning.lessons import Guide
    from briscola.app.storage.format import Format
    from briscola.app.tab import Tab

# Seconds, at the normal pace.
DEALING = 0.9
LANDING = 0.1  # never zero: however slow the device, one tap must end before the next turn
SWAPPING = 0.7
GATHERING = 0.6
FOLLOWER_GRACE = 3.0  # lets the tab in use make the computer's move, unless it has been closed


class Opening(Enum):
    RESUMED = auto()
    DEALT = auto()
    FOLLOWED = auto()  # another tab has moved


class TableScreen(Screen):
    name = ScreenName.TABLE

    def __init__(self, tab: "Tab", referee: Referee, opening: Opening = Opening.RESUMED) -> None:
        self.tab, self.referee, self.opening = tab, referee, opening
        self.timeline = Timeline(tab.clock)
        self.phase = Phase(self)
        self.holder: Player | None = None  # of a device that is passed: who has lifted the cover
        self.beat = Beat()
        self.remark: Remark | None = None
        self.guide: Guide | None = None
        if referee.kind.on_the_side:
            from briscola.app.learning.lessons import guide_for

            self.guide = guide_for(referee)
        self.face_to_face = False

    @property
    def page_phase(self) -> PagePhase:
        return self.phase.page_phase

    @property
    def view(self) -> object:
        return self, self.referee.game_number, self.phase.overlay

    @property
    def bookmark(self) -> "tuple[Format[Any], object] | None":
        return (SIDE_GAME, self.referee.for_storage()) if self.referee.kind.on_the_side else None

    @property
    def cast(self) -> Cast:
        return cast_of(self.tab.texts, self.referee.setup)

    @property
    def is_over_a_review(self) -> bool:
        return self.tab.navigation.screens[-2].name is ScreenName.REVIEW

    @property
    def passing(self) -> bool:
        return self.referee.setup.shared and not self.face_to_face

    @property
    def viewer(self) -> Player | None:
        """Whose secrets may be on the screen."""
        if self.face_to_face:
            return self.referee.turn if self.phase.peeking else None
        return self.holder if self.passing else FIRST_PLAYER

    def paced(self, seconds: float) -> float:
        return seconds * self.tab.preferences.look.pace

    def scene(self) -> TableScene:
        return table_scene(self)

    def open(self) -> None:
        """People who pass the device always begin behind the cover."""
        opening, self.opening, self.holder = self.opening, Opening.RESUMED, None
        self.face_to_face = self.referee.setup.shared and self.tab.settings.face_to_face
        self.tab.networks.want(self.referee.setup.rules.seats)
        dealt = opening is Opening.DEALT
        self.tell((Dealt(),) if dealt else (), *[Sound.DEAL] * dealt)
        self.remark = remark_on(self.beat.events, self.referee)
        if self.referee.table.finished:
            self.enter(Over(self))
        elif opening is Opening.FOLLOWED and self.referee.setup.occupants[self.referee.turn].level:
            self.proceed(FOLLOWER_GRACE)
        else:
            self.proceed(self.paced(DEALING) * dealt)

    def close(self) -> None:
        self.timeline.cancel()

    def may_leave(self) -> bool:
        """Nobody leaves a game between its last card and its result."""
        if unseen := self.referee.table.finished and not isinstance(self.phase, Over):
            self.show_result()
        return not unseen

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Choose) and intent.setting == "face_to_face":
            self.open()
        else:
            self.phase.handle(intent)

    def enter(self, phase: Phase) -> None:
        self.timeline.cancel()
        self.phase = phase
        phase.begin()

    def tell(self, events: Events, *sounds: Sound, celebrate: bool = False) -> None:
        self.beat = Beat(events, sounds, celebrate)

    def proceed(self, delay: float) -> None:
        """To the next turn, once `delay` has let the cards finish moving."""
        turn = self.referee.turn
        if self.referee.table.finished:
            self.enter(Settling(self, delay, Counting(self)))
        elif level := self.referee.setup.occupants[turn].level:
            self.enter(Thinking(self, level, delay))
        elif self.passing and self.holder != turn:
            self.holder = None
            self.enter(HandingOver(self))
        else:
            self.enter(Settling(self, delay, Choosing(self)))

    def submit(self, move: Move, move_number: int) -> Events | None:
        if (events := self.referee.submit(move, move_number)) is None:
            follow_match(self.tab)
        return events

    def make_move(self, move: Move, move_number: int) -> None:
        undecided = self.referee.table.sure_winner is None
        if (events := self.submit(move, move_number)) is None:
            return
        if isinstance(self.phase, Choosing):
            self.tab.notices.move_on()
            self.tab.taps.note_move()
        sounds = [Sound.PLAY]
        if undecided and self.person_is_sure and not self.tab.settings.hide_score:
            sounds.append(Sound.SIXTY_ONE)
        self.tell(events[:2], *sounds)  # the draws wait for the trick to be gathered
        self.remark = remark_on(events[:2], self.referee)
        if any(isinstance(event, Taken) for event in events):
            self.enter(Resting(self, events[1:]))
        else:
            self.proceed(self.paced(SWAPPING) if isinstance(events[0], Swapped) else LANDING)

    def gather(self, events: Events) -> None:
        self.tell(events, Sound.GATHER)
        self.proceed(self.paced(GATHERING))

    @property
    def person_is_sure(self) -> bool:
        """A side with a person on it can no longer be caught."""
        sides = [self.referee.seating.side_of(player) for player in self.referee.setup.people]
        return self.referee.table.sure_winner in sides

    def show_result(self) -> None:
        won, match_won = (
            self.person_is_sure,
            self.referee.over and not self.referee.kind.on_the_side,
        )
        sound = Sound.NOT_WON if not won else Sound.MATCH_WON if match_won else Sound.GAME_WON
        self.tell((Ended(self.referee.table.winner),), sound, celebrate=won and match_won)
        self.remark = remark_on(self.beat.events, self.referee)
        self.enter(Over(self))

    def deal_next(self) -> None:
        self.tab.current.record_result()
        if self.referee.deal_next():
            self.opening = Opening.DEALT
            self.open()
        else:
            follow_match(self.tab)

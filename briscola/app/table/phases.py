"""A phase takes or drops each intent, and holds only its own data. These are the waits."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from briscola.ai import Level
from briscola.app.intents import Action, Intent, Pick, Press
from briscola.app.match.computer import think
from briscola.app.scenes.page import PagePhase
from briscola.app.taps import BURST
from briscola.engine.events import Events
from briscola.engine.moves import Move

if TYPE_CHECKING:
    from briscola.app.table.screen import TableScreen

# Seconds; the first three at the normal pace.
TRICK_RESTS = 1.25
FOR_EACH_FURTHER_CARD = 0.2
COMPUTER_PAUSE = 0.65
COVER_SETTLES = 0.5
LONGEST_WAIT = 3.0  # someone who never stops tapping must still get their turn


class Phase:
    page_phase = PagePhase.WAITING
    overlay = ""  # names the panel that it lays on the table
    peeking = False
    undrawn = False  # the finished trick is still on the table, and nobody has drawn

    def __init__(self, table: "TableScreen") -> None:
        self.table = table

    def begin(self) -> None:
        pass

    def handle(self, intent: Intent) -> None:
        if is_skip(intent) and not self.table.tab.taps.in_burst:
            self.skip()

    def skip(self) -> None:
        pass

    def after(self, seconds: float, action: Callable[[], None]) -> None:
        """Unless the phase has ended by then."""

        def act() -> None:
            action()
            self.table.tab.refresh()

        self.table.timeline.after(seconds, act)


def is_skip(intent: Intent) -> bool:
    return isinstance(intent, Pick) or intent == Press(Action.SKIP)


class Settling(Phase):
    """Cards are on their way. It also outlasts taps that were meant for what went before."""

    def __init__(
        self, table: "TableScreen", delay: float, following: Phase, *, mind_shield: bool = True
    ) -> None:
        super().__init__(table)
        self.following, self.mind_shield = following, mind_shield
        self.due = table.tab.clock.now() + delay

    def begin(self) -> None:
        taps, now = self.table.tab.taps, self.table.tab.clock.now()
        calm = self.due
        if self.following.page_phase is PagePhase.PLAY:
            if self.mind_shield:
                taps.shield_for(self.table.tab.navigation.view)
                calm = max(calm, taps.hand_is_clear)
            calm = min(max(calm, taps.burst_ends), self.due + LONGEST_WAIT)
        if calm - now > 0.001:
            self.after(calm - now, self.begin)
            return
        if self.mind_shield and now >= self.due + LONGEST_WAIT:
            taps.lower_shield()
        self.table.enter(self.following)


class Thinking(Phase):
    def __init__(self, table: "TableScreen", level: Level, delay: float) -> None:
        super().__init__(table)
        self.level, self.pause = level, delay + table.paced(COMPUTER_PAUSE)

    def begin(self) -> None:
        table, referee = self.table, self.table.referee
        view, number = referee.view(referee.turn), referee.move_number

        def move(chosen: Move) -> None:
            table.make_move(chosen, number)
            table.tab.refresh()

        if scripted := table.guide and table.guide.scripted(view):
            table.timeline.after(self.pause, lambda: move(scripted))
        else:
            networks = table.tab.networks
            think(self.level, view, referee.game_id, networks, table.timeline, self.pause, move)


class Resting(Phase):
    """The finished trick stays a moment."""

    undrawn = True

    def __init__(self, table: "TableScreen", remaining: Events) -> None:
        super().__init__(table)
        self.remaining = remaining

    def begin(self) -> None:
        further = self.table.referee.setup.rules.seats - 2
        self.after(self.table.paced(TRICK_RESTS + FOR_EACH_FURTHER_CARD * further), self.skip)

    def skip(self) -> None:
        self.table.gather(self.remaining)


class HandingOver(Phase):
    """The page keeps the cover's button away from the last tap, and from the hand."""

    page_phase, overlay = PagePhase.HANDOFF, "cover"
    ready = False

    def begin(self) -> None:
        self.after(COVER_SETTLES, self.unlock)

    def unlock(self) -> None:
        self.ready = True

    def handle(self, intent: Intent) -> None:
        if intent == Press(Action.REVEAL) and self.ready:
            from briscola.app.table.choosing import Choosing

            table = self.table
            table.holder = table.referee.turn
            table.enter(Settling(table, BURST, Choosing(table), mind_shield=False))

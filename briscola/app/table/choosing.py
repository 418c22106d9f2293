"""A person's turn."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from briscola.app.intents import Action, Gesture, Intent, Peek, Pick, Press
from briscola.app.scenes.page import PagePhase
from briscola.app.table.ending import Finishing
from briscola.app.table.phases import Phase
from briscola.engine.cards import Cards
from briscola.engine.moves import SWAP, Move

if TYPE_CHECKING:
    from briscola.ai.network import Network
    from briscola.app.learning.advice import Hint
    from briscola.app.table.screen import TableScreen


class Choosing(Phase):
    page_phase = PagePhase.PLAY
    has_peeked = False
    selected: int | None = None  # a place in the hand
    nudge = ""  # a text key: why the last tap did not play
    hint: "Hint | None" = None
    hint_pending = False

    def begin(self) -> None:
        referee = self.table.referee
        self.view, self.move_number = referee.view(referee.turn), referee.move_number
        self.began = self.table.tab.clock.now()

    @property
    def guided(self) -> Cards:
        """The cards that a lesson asks for, if it does."""
        return self.table.guide.marked(self.view) if self.table.guide else ()

    @property
    def may_swap(self) -> bool:
        """Face to face everyone sees the button, so it tells only what the table does."""
        return bool(self.view.table.swappable) if self.table.face_to_face else self.view.may_swap

    @property
    def may_finish(self) -> bool:
        decided = self.view.table.sure_winner is not None and not self.table.tab.settings.hide_score
        return decided and len(self.view.hand) > 1 and not self.table.referee.kind.unaided

    def handle(self, intent: Intent) -> None:
        match intent:
            case Pick(place, self.move_number, gesture):
                self.pick(place, gesture)
            case Peek(held, place) if self.table.face_to_face:
                self.peek(held=held, place=place)
            case Press(Action.SWAP | Action.FINISH) if self.table.tab.taps.began_before(self.began):
                pass  # these two appear with the turn, and so under any finger that is tapping
            case Press(Action.SWAP):
                self.swap()
            case Press(Action.HINT) if offers_hints(self.table):
                self.ask_hint()
            case Press(Action.FINISH) if self.may_finish:
                self.table.enter(Finishing(self.table))

    def pick(self, place: int, gesture: Gesture) -> None:
        table, referee = self.table, self.table.referee
        if (card := referee.places(referee.turn)[place]) is None:
            return
        if table.face_to_face and not self.has_peeked:
            if gesture is Gesture.ACTIVATION:
                self.peek(held=True)
            else:
                self.nudge = "table.peek_first"
        elif (
            table.tab.settings.tap_twice and gesture is not Gesture.SURE and place != self.selected
        ):
            self.selected, self.nudge = place, ""
        else:
            self.play(card)

    def swap(self) -> None:
        if self.table.face_to_face and not self.has_peeked:
            self.nudge = "table.peek_first"
        elif self.view.may_swap:
            self.play(SWAP)
        elif self.table.face_to_face:
            self.nudge = "table.cannot_swap"

    def play(self, move: Move) -> None:
        if objection := self.table.guide and self.table.guide.objection(self.view, move):
            self.selected, self.nudge = None, objection
        else:
            self.table.make_move(move, self.move_number)

    def peek(self, *, held: bool, place: int | None = None) -> None:
        if held or self.peeking:
            self.peeking, self.has_peeked, self.selected, self.nudge = held, True, place, ""

    def ask_hint(self) -> None:
        if self.table.guide:
            self.table.guide.give_away(self.view)
        if self.hint_pending or self.hint or self.guided:
            return
        table = self.table

        def weighing(network: "Network") -> Iterator[None]:
            from briscola.app.learning.advice import hinting

            self.hint = yield from hinting(network, self.view)
            self.hint_pending = False

        self.hint_pending = True
        table.tab.networks.when_ready(
            self.view.table.rules.seats,
            table.timeline,
            lambda network: table.timeline.run(weighing(network), table.tab.refresh),
        )


def offers_hints(table: "TableScreen") -> bool:
    allowed = not table.referee.setup.shared or table.tab.settings.friend_hints
    return allowed and not table.referee.kind.unaided

"""The phases at the end of a game."""

from typing import TYPE_CHECKING

from briscola.ai import Level
from briscola.app.intents import Action, Intent, Press
from briscola.app.match.computer import think
from briscola.app.match.referee import new_match
from briscola.app.match.setup import Kind
from briscola.app.match.starting import start_match
from briscola.app.scenes.page import PagePhase
from briscola.app.scenes.table import Sound
from briscola.app.table.phases import Phase
from briscola.engine.cards import WINNING_POINTS, Cards, points_of
from briscola.engine.moves import Move
from briscola.engine.seating import FIRST_PLAYER

if TYPE_CHECKING:
    from briscola.app.table.screen import TableScreen

# Seconds, at the normal pace.
A_CARD = 0.2
A_CARD_IN_SUSPENSE = 0.75
TOTAL_RESTS = 0.8


class Finishing(Phase):
    """The computer plays out a decided game for everyone, each seat from its own view."""

    def begin(self) -> None:
        table, referee = self.table, self.table.referee
        networks, number = table.tab.networks, referee.move_number
        stand_in = Level.HARD if referee.setup.rules.seats in networks.ready else Level.MEDIUM
        level = referee.setup.occupants[referee.turn].level or stand_in

        def move(chosen: Move) -> None:
            if table.submit(chosen, number) is None:
                table.tab.refresh()
            elif referee.table.finished:
                table.tell((), Sound.GATHER)
                table.enter(Counting(table))
                table.tab.refresh()
            else:
                self.begin()

        think(level, referee.view(referee.turn), referee.game_id, networks, table.timeline, 0, move)


class Counting(Phase):
    """One pile is turned over, card by card, until it makes 61 or runs out."""

    overlay = "count"
    turned = 0

    def begin(self) -> None:
        referee, table = self.table.referee, self.table.referee.table
        last_taker = referee.seating.player_at(table.leader)
        self.player = last_taker if referee.setup.shared else FIRST_PLAYER
        tricks = table.tricks_of(referee.seating.side_of(self.player))
        self.pile = tuple(card for trick in tricks for card in trick.cards if points_of(card))
        self.wait()

    @property
    def counted(self) -> Cards:
        return self.pile[: self.turned]

    def wait(self) -> None:
        total = points_of(*self.counted)
        if total >= WINNING_POINTS or self.turned == len(self.pile):
            self.after(self.table.paced(TOTAL_RESTS), self.skip)
            return
        # With the score hidden, any card from here on could be the one.
        in_suspense = self.table.tab.settings.hide_score and total + 11 >= WINNING_POINTS
        self.after(self.table.paced(A_CARD_IN_SUSPENSE if in_suspense else A_CARD), self.turn_over)

    def turn_over(self) -> None:
        self.turned += 1
        made_it = points_of(*self.counted) >= WINNING_POINTS
        self.table.tell((), Sound.SIXTY_ONE if made_it else Sound.COUNT)
        self.wait()

    def skip(self) -> None:
        self.table.show_result()


class Over(Phase):
    overlay = "result"

    def __init__(self, table: "TableScreen") -> None:
        super().__init__(table)
        match_over = table.referee.over and not table.referee.kind.on_the_side
        self.page_phase = PagePhase.MATCH_OVER if match_over else PagePhase.GAME_OVER

    def handle(self, intent: Intent) -> None:
        table, referee = self.table, self.table.referee
        if intent == Press(Action.NEXT) and not referee.over:
            table.deal_next()
        elif intent == Press(Action.REMATCH) and self.page_phase is PagePhase.MATCH_OVER:
            start_match(table.tab, lambda: new_match(Kind.MATCH, referee.setup))

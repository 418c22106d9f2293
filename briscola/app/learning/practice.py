"""Single games on the side, which leave the match and the records alone."""

from typing import TYPE_CHECKING

from briscola.ai import Level
from briscola.app.match.referee import Referee, new_match
from briscola.app.match.setup import Kind, Setup, against_computers
from briscola.app.storage.history import PastGame
from briscola.app.table.screen import Opening, TableScreen
from briscola.engine.game import Game, replay

if TYPE_CHECKING:
    from briscola.app.tab import Tab


def open_side_game(tab: "Tab", kind: Kind, setup: Setup, game: Game, seat: int) -> None:
    """In place of one that is showing."""
    opening = Opening.RESUMED if game.table.moves else Opening.DEALT
    table = TableScreen(tab, Referee(new_match(kind, setup, game, seat)), opening)
    showing = tab.navigation.screen
    if isinstance(showing, TableScreen) and showing.referee.kind.on_the_side:
        tab.navigation.show(*tab.navigation.screens[1:-1], table)
    else:
        tab.navigation.push(table)


def practise(tab: "Tab", past: PastGame, moves: int, seat: int) -> None:
    """From so many moves into the game, against its own computer or else against Hard."""
    rules, whole = past.setup.rules, past.replayed()
    level = past.setup.occupants[1].level or Level.HARD
    game = replay(whole.deck, whole.table.moves[:moves], rules)
    open_side_game(tab, Kind.PRACTICE, against_computers(level, rules), game, seat)

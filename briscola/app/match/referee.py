"""The only holder of a live game's deck and hands. Every move comes through here."""

from collections.abc import Callable
from random import SystemRandom

from briscola.app.match.setup import Kind, SavedMatch, Setup
from briscola.engine.cards import Card, shuffled
from briscola.engine.events import Drew, Events, Taken, heard_by
from briscola.engine.game import Game, Places, deal
from briscola.engine.match import Match
from briscola.engine.moves import Move
from briscola.engine.rules import Seat
from briscola.engine.seating import Player, Seating
from briscola.engine.table import Table
from briscola.engine.view import View

Save = Callable[[SavedMatch], bool]  # False if another tab has moved first


def new_match(kind: Kind, setup: Setup, game: Game | None = None, seat: int = 0) -> SavedMatch:
    """With player 0 in `seat` of `game`; or else freshly shuffled, and the seats drawn by lot."""
    rules, lots = setup.rules, SystemRandom()
    if game is None:
        game, seat = deal(shuffled(rules.deck), rules), lots.randrange(rules.seats)
    leader = Seating.with_first_player_at(Seat(seat), rules).leader
    return SavedMatch(
        f"{lots.getrandbits(64):016x}", kind, setup, Match(setup.wins, leader, (game,))
    )


class Referee:
    def __init__(self, saved: SavedMatch, save: Save = lambda _: True) -> None:
        """A game on the side needs no `save`: it is its screen's bookmark."""
        self.id, self.kind, self.setup, self._match = saved
        self._save = save
        self._draws: list[Drew] = []

    # What everyone knows

    @property
    def table(self) -> Table:
        return self._match.game.table

    @property
    def seating(self) -> Seating:
        return self._match.seating

    @property
    def turn(self) -> Player:
        return self._match.turn

    @property
    def move_number(self) -> int:
        return len(self.table.moves)

    @property
    def game_number(self) -> int:
        return len(self._match.games)

    @property
    def game_id(self) -> str:
        return f"{self.id}-{self.game_number}"

    def wins(self, player: Player) -> int:
        return self._match.wins(player)

    @property
    def over(self) -> bool:
        return self.table.finished and (self.kind.on_the_side or self._match.winner is not None)

    @property
    def counts(self) -> bool:
        """Whether the game on the table goes into the statistics."""
        return self.kind is Kind.MATCH or (self.kind is Kind.LINKED and self.game_number > 1)

    def filled_places(self, player: Player, *, undrawn: bool = False) -> list[bool]:
        return [card is not None for card in self.places(player, undrawn=undrawn)]

    @property
    def finished_game(self) -> Game:
        assert self.table.finished, "a live game is secret"
        return self._match.game

    # What one player knows. `undrawn` is the moment after a trick, before its draw

    def view(self, player: Player, *, undrawn: bool = False) -> View:
        return self._game(undrawn).view(self.seating.seat_of(player))

    def places(self, player: Player, *, undrawn: bool = False) -> Places:
        return self._game(undrawn).places[self.seating.seat_of(player)]

    def last_drawn(self, player: Player) -> Card | None:
        seat = self.seating.seat_of(player)
        return next((draw.card for draw in self._draws if draw.seat == seat), None)

    # Changes

    def submit(self, move: Move, move_number: int) -> Events | None:
        """Returns what an onlooker saw, once it is saved. None if the move came too late."""
        if move_number != self.move_number:
            return None
        game, events = self._match.game.step(move)
        if not self._adopt(self._match.with_game(game)):
            return None
        if any(isinstance(event, Taken) for event in events):
            self._draws = [event for event in events if isinstance(event, Drew)]
        return heard_by(None, events)

    def deal_next(self) -> bool:
        rules, self._draws = self.setup.rules, []
        return self._adopt(self._match.followed_by(deal(shuffled(rules.deck), rules)))

    def for_storage(self) -> SavedMatch:
        return SavedMatch(self.id, self.kind, self.setup, self._match)

    def _adopt(self, match: Match) -> bool:
        if saved := self._save(self.for_storage()._replace(match=match)):
            self._match = match
        return saved

    def _game(self, undrawn: bool) -> Game:
        game, drawn = self._match.game, {draw.card for draw in self._draws}
        if not undrawn:
            return game
        places = (tuple(None if card in drawn else card for card in hand) for hand in game.places)
        return game._replace(places=tuple(places))

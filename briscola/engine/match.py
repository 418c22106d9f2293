from typing import NamedTuple

from briscola.engine.errors import IllegalError
from briscola.engine.game import Game
from briscola.engine.rules import Rules
from briscola.engine.seating import Player, Seating

MATCH_LENGTHS = (1, 2, 3, 5)


class Match(NamedTuple):
    wins_needed: int
    first_leader: Player
    games: tuple[Game, ...]  # never empty; the last is on the table

    @property
    def game(self) -> Game:
        return self.games[-1]

    @property
    def rules(self) -> Rules:
        return self.game.table.rules

    def seating_in(self, number: int) -> Seating:
        """The deal passes on after every game, a draw too."""
        return Seating(self.rules, Player((self.first_leader + number) % self.rules.seats))

    @property
    def seating(self) -> Seating:
        return self.seating_in(len(self.games) - 1)

    @property
    def turn(self) -> Player:
        return self.seating.player_at(self.game.table.turn)

    def wins(self, player: Player) -> int:
        """Of the player's side."""
        return sum(
            game.table.winner == self.seating_in(number).side_of(player)
            for number, game in enumerate(self.games)
        )

    @property
    def winner(self) -> Player | None:
        """The captain of the side that has won."""
        return next((p for p in self.seating.captains if self.wins(p) >= self.wins_needed), None)

    def with_game(self, game: Game) -> "Match":
        return self._replace(games=(*self.games[:-1], game))

    def followed_by(self, game: Game) -> "Match":
        if not self.game.table.finished:
            raise IllegalError("the game on the table is not finished")
        if self.winner is not None:
            raise IllegalError("the match is over")
        return self._replace(games=(*self.games, game))

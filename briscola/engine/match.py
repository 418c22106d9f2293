from dataclasses import dataclass, replace

from briscola.engine.cards import Card, Cards
from briscola.engine.errors import IllegalError
from briscola.engine.game import Game, deal
from briscola.engine.trick import SEATS, Seat

Player = int  # a person keeps this number all match, while the seats rotate

MATCH_LENGTHS = (1, 3, 5)


@dataclass(frozen=True)
class Match:
    wins_needed: int
    first_leader: Player
    games: tuple[Game, ...]  # never empty; the last is on the table

    @property
    def game(self) -> Game:
        return self.games[-1]

    def player_at(self, seat: Seat) -> Player:
        return (seat + self.first_leader + len(self.games) - 1) % SEATS

    def seat_of(self, player: Player) -> Seat:
        return (player - self.player_at(0)) % SEATS

    @property
    def dealer(self) -> Player:
        return self.player_at(SEATS - 1)

    @property
    def turn(self) -> Player:
        return self.player_at(self.game.table.turn)

    def wins(self, player: Player) -> int:
        return sum(
            game.winner == (player - self.first_leader - number) % SEATS
            for number, game in enumerate(self.games)
        )

    @property
    def winner(self) -> Player | None:
        return next((p for p in range(SEATS) if self.wins(p) >= self.wins_needed), None)

    def play(self, card: Card) -> "Match":
        return replace(self, games=(*self.games[:-1], self.game.play(card)))

    def followed_by(self, game: Game) -> "Match":
        if not self.game.table.finished:
            raise IllegalError("the game on the table is not finished")
        if self.winner is not None:
            raise IllegalError("the match is over")
        return replace(self, games=(*self.games, game))


def start_match(wins_needed: int, first_leader: Player, deck: Cards) -> Match:
    if wins_needed not in MATCH_LENGTHS:
        raise IllegalError(f"a match is to 1, 3 or 5 wins, not {wins_needed}")
    return Match(wins_needed, first_leader, (deal(deck),))

"""A match together with who plays it. Saved as its decks and plays; the rest is replayed."""

from dataclasses import dataclass
from functools import reduce
from random import SystemRandom

from briscola.app.kept.setup import Setup, read_setup, write_setup
from briscola.app.kept.store import Format
from briscola.engine.cards import split_cards
from briscola.engine.errors import MalformedError
from briscola.engine.fields import Fields
from briscola.engine.game import Game, replay
from briscola.engine.match import Match

MATCH_KINDS = ("match", "linked")  # a linked match opens with a deal from a link
SIDE_KINDS = ("practice", "lesson")  # single games that leave the match and the records alone
GAME_LIMIT = 200  # nine decided games at most; the rest would all have to be draws


@dataclass(frozen=True)
class Contest:
    id: str
    kind: str
    setup: Setup
    match: Match

    @property
    def on_the_side(self) -> bool:
        return self.kind in SIDE_KINDS

    @property
    def game_id(self) -> str:
        return f"{self.id}-{len(self.match.games)}"

    @property
    def over(self) -> bool:
        return self.match.game.table.finished if self.on_the_side else self.match.winner is not None


def new_id() -> str:
    return f"{SystemRandom().getrandbits(64):016x}"


def read_game(fields: Fields) -> Game:
    return replay(split_cards(fields.get("deck", str)), split_cards(fields.get("plays", str)))


def write_game(game: Game) -> dict[str, object]:
    return {"deck": "".join(game.deck), "plays": "".join(game.table.plays)}


def read_contest(fields: Fields, kinds: tuple[str, ...]) -> Contest:
    setup = read_setup(fields)
    games = [read_game(game) for game in fields.objects("games", GAME_LIMIT)]
    if not games:
        raise MalformedError('"games" is empty')
    first = Match(setup.wins, fields.one_of("first_leader", (0, 1)), (games[0],))
    match = reduce(Match.followed_by, games[1:], first)
    return Contest(fields.token("id"), fields.one_of("kind", kinds), setup, match)


def write_contest(contest: Contest) -> dict[str, object]:
    return {
        "id": contest.id,
        "kind": contest.kind,
        **write_setup(contest.setup),
        "first_leader": contest.match.first_leader,
        "games": [write_game(game) for game in contest.match.games],
    }


MATCH = Format("match", lambda fields: read_contest(fields, MATCH_KINDS), write_contest)
SIDE_GAME = Format("side-game", lambda fields: read_contest(fields, SIDE_KINDS), write_contest)

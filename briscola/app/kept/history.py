"""The last finished games, one record each, so that damage to one costs no other."""

from dataclasses import dataclass

from briscola.app.kept.contest import Contest, write_game
from briscola.app.kept.setup import Setup, read_setup, write_setup
from briscola.app.kept.store import Format, Store
from briscola.engine.cards import DECK, TOTAL_POINTS, split_cards
from briscola.engine.errors import IllegalError
from briscola.engine.fields import Fields
from briscola.engine.game import Game, replay
from briscola.engine.rules import Seat

HISTORY_LIMIT = 100
LAST_SECOND = 253_370_764_800  # the year 9999, past which a date cannot be shown


@dataclass(frozen=True)
class PastGame:
    """Carries its score, so that a hundred can be listed without replaying them."""

    id: str
    ended: int  # seconds since 1970
    setup: Setup
    seat: Seat  # of player 0
    points: int  # of player 0
    deck: str
    plays: str

    def replayed(self) -> Game:
        return finished_game(self.deck, self.plays)


def finished_game(deck: str, plays: str) -> Game:
    game = replay(split_cards(deck), split_cards(plays))
    if (count := len(game.table.plays)) != len(DECK):
        raise IllegalError(f"a finished game has 40 plays, not {count}", "unfinished", count=count)
    return game


def past_game(contest: Contest, ended: int) -> PastGame:
    game, seat = contest.match.game, contest.match.seating.seat_of(0)
    deck, plays = map(str, write_game(game).values())
    points = game.table.points(seat)
    return PastGame(contest.game_id, ended, contest.setup, seat, points, deck, plays)


def read_past_game(fields: Fields) -> PastGame:
    return PastGame(
        fields.token("id"),
        fields.one_of("ended", range(LAST_SECOND)),
        read_setup(fields),
        fields.one_of("seat", (0, 1)),
        fields.one_of("points", range(TOTAL_POINTS + 1)),
        fields.get("deck", str),
        fields.get("plays", str),
    )


def write_past_game(past: PastGame) -> dict[str, object]:
    names = ("id", "ended", "seat", "points", "deck", "plays")
    return {name: getattr(past, name) for name in names} | write_setup(past.setup)


def read_whole_game(fields: Fields) -> PastGame:
    past = read_past_game(fields)
    past.replayed()
    return past


LISTED_GAME = Format("game", read_past_game, write_past_game)
WHOLE_GAME = Format("game", read_whole_game, write_past_game)


def history_suffixes(store: Store) -> list[str]:
    """Oldest first. Each is `.<running number>.<id>`."""
    return [key.removeprefix(LISTED_GAME.key()) for key in store.names(LISTED_GAME.key("."))]


def keep_in_history(store: Store, past: PastGame) -> None:
    suffixes = history_suffixes(store)
    if any(suffix.endswith(f".{past.id}") for suffix in suffixes):
        return
    # Numbered and not dated, so that a clock set wrongly cannot push out the newest games.
    numbers = [int(suffix[1:9]) for suffix in suffixes if suffix[1:9].isdecimal()]
    store.save(LISTED_GAME, past, newest := f".{max(numbers, default=0) + 1:08}.{past.id}")
    # A game that storage refused must not push out one that it holds.
    held = [s for s in (*suffixes, newest) if LISTED_GAME.key(s) not in store.unsaved]
    for suffix in held[:-HISTORY_LIMIT]:
        store.save(LISTED_GAME, None, suffix)


def history(store: Store) -> dict[str, PastGame]:
    """Newest first, by suffix."""
    loaded = {suffix: store.load(LISTED_GAME, suffix) for suffix in history_suffixes(store)[::-1]}
    return {suffix: past for suffix, past in loaded.items() if past}

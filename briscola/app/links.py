"""Links that carry a deal or a whole game in their fragment, which no server ever sees."""

from typing import NamedTuple

from briscola.app.kept.history import PastGame, finished_game
from briscola.app.kept.setup import Setup
from briscola.app.kept.store import Format
from briscola.engine.cards import Cards, split_cards
from briscola.engine.errors import MalformedError, excerpt
from briscola.engine.fields import require_within
from briscola.engine.game import deal
from briscola.engine.rules import Seat

LINK_LIMIT = 1000  # characters; a whole game needs under 200
SHARED = "shared"  # the id of a game that came by link


class Deal(NamedTuple):
    deck: Cards
    seat: Seat  # of player 0


def deal_fragment(shared: Deal) -> str:
    return f"#deal={''.join(shared.deck)}" + ("&seat=1" if shared.seat else "")


def game_fragment(past: PastGame, seat: Seat) -> str:
    """Names stay out of it."""
    return f"#game={past.deck}&plays={past.plays}" + ("&seat=1" if seat else "")


def parse_fragment(fragment: str) -> Deal | PastGame | None:
    """None when the fragment is not one of ours."""
    if not fragment:
        return None
    from urllib.parse import parse_qsl  # most starts have no link and are spared the import

    require_within(fragment, LINK_LIMIT)
    pairs = parse_qsl(fragment.lower().removeprefix("#"), keep_blank_values=True)
    parts = {name.strip(): value.strip() for name, value in pairs}
    if "deal" not in parts and "game" not in parts:
        return None
    if (seat_text := parts.get("seat", "0")) not in ("0", "1"):
        raise MalformedError("seat must be 0 or 1", "bad_seat", seat=excerpt(seat_text))
    seat = int(seat_text)
    if "deal" in parts:
        return Deal(deal(split_cards(parts["deal"])).deck, seat)
    game = finished_game(parts["game"], parts.get("plays", ""))
    deck, plays = "".join(game.deck), "".join(game.table.plays)
    return PastGame(SHARED, 0, Setup("friend"), seat, game.table.points(seat), deck, plays)


WAITING_DEAL = Format(
    "deal",
    lambda fields: Deal(
        deal(split_cards(fields.get("deck", str))).deck, fields.one_of("seat", (0, 1))
    ),
    lambda shared: {"deck": "".join(shared.deck), "seat": shared.seat},
)

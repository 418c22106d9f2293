"""The JSON lines of the `replay` and `bot` commands."""

from briscola.engine.fields import parse_fields
from briscola.engine.game import Game, replay
from briscola.engine.trick import SEATS
from briscola.engine.view import View, view_of_mover

LINE_LIMIT = 10_000  # characters; a full record needs about 500


def parse_record(line: str) -> Game:
    fields = parse_fields(line, LINE_LIMIT)
    return replay(fields.cards("deck"), fields.cards("plays"))


def parse_request(line: str) -> View:
    fields = parse_fields(line, LINE_LIMIT)
    return view_of_mover(fields.cards("hand"), fields.card("briscola"), fields.cards("played"))


def outcome(game: Game) -> dict[str, object]:
    return {
        "takers": [trick.taker for trick in game.table.tricks],
        "points": [game.table.points(seat) for seat in range(SEATS)],
        "finished": game.table.finished,
        "winner": game.winner,
    }

"""The JSON lines of the commands: game records, and requests for a move."""

from briscola.engine.fields import Fields, member_of, parse_fields
from briscola.engine.game import Game, replay
from briscola.engine.moves import Moves, parse_move
from briscola.engine.request import view_of_mover
from briscola.engine.rules import SEAT_COUNTS, Exchange, Rules
from briscola.engine.signals import Signal
from briscola.engine.view import View

LINE_LIMIT = 10_000  # characters; a full record needs about 500
MOVES_LIMIT = 42  # every card, and a swap each for the 7 and the 2


def read_rules(fields: Fields, *, signals: bool = False, shown_hands: bool = False) -> Rules:
    return Rules(
        fields.one_of("players", SEAT_COUNTS) if fields.has("players") else 2,
        fields.member("exchange", Exchange) if fields.has("exchange") else Exchange.NONE,
        signals,
        shown_hands,
    )


def read_moves(fields: Fields, name: str) -> Moves:
    return tuple(map(parse_move, fields.items(name, object, MOVES_LIMIT)))


def read_record(fields: Fields, rules: Rules) -> Game:
    return replay(fields.cards("deck"), read_moves(fields, "plays"), rules)


def parse_record(line: str) -> Game:
    fields = parse_fields(line, LINE_LIMIT)
    return read_record(fields, read_rules(fields))


def parse_request(line: str) -> View:
    """A request tells of signals and shown hands only once they appear, and so do its rules."""
    fields = parse_fields(line, LINE_LIMIT)
    rules = read_rules(
        fields, signals=fields.has("signals"), shown_hands=fields.has("partner_hand")
    )
    signals = None
    if rules.signals:
        words = fields.items("signals", str, len(Signal))
        given = {member_of(Signal, word, "signals") for word in words}
        signals = tuple(signal for signal in Signal if signal in given)
    return view_of_mover(
        rules,
        fields.cards("hand"),
        fields.card("briscola"),
        read_moves(fields, "played"),
        signals,
        fields.cards("partner_hand") if rules.shown_hands else None,
    )


def request_for(view: View) -> dict[str, object]:
    """Without the optional fields that would say nothing."""
    table, rules = view.table, view.table.rules
    request = {
        "hand": view.hand,
        "briscola": table.turned_up,
        "played": table.moves,
        "players": rules.seats if rules.seats != 2 else None,
        "exchange": rules.exchange if rules.exchange is not Exchange.NONE else None,
        "signals": view.signals,
        "partner_hand": view.partner_hand,
    }
    return {name: value for name, value in request.items() if value is not None}


def outcome(game: Game) -> dict[str, object]:
    table = game.table
    return {
        "takers": [trick.taker for trick in table.tricks],
        "points": list(table.scores),
        "finished": table.finished,
        "winner": table.winner,
    }

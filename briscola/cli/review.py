"""`review`: what the page's review says of each card that one seat played."""

from briscola.ai.network import shipped_network
from briscola.ai.work import finish
from briscola.app.learning.wording import line_text, lines_of, reason_text
from briscola.app.texts import Texts
from briscola.cli.lines import answer_lines, open_lines
from briscola.coach.review import GradedMove, Review
from briscola.engine.errors import IllegalError
from briscola.engine.fields import Fields, parse_fields
from briscola.engine.record import LINE_LIMIT, read_record, read_rules
from briscola.engine.rules import Seat

DECKS = {"en": "french", "it": "italian"}  # whose suit names each language uses


def review(path: str, language: str) -> int:
    texts = Texts(language, DECKS[language])
    with open_lines(path) as source:
        return 1 if answer_lines(source, lambda line: answer(line, texts)) else 0


def answer(line: str, texts: Texts) -> dict[str, object]:
    reviewed = read_review(parse_fields(line, LINE_LIMIT))
    finish(reviewed.analysing(shipped_network(reviewed.game.table.rules.seats)))
    return {"moves": [described(move, texts) for move in reviewed.moves]}


def read_review(fields: Fields) -> Review:
    signals, shown = (
        fields.has(name) and fields.get(name, bool) for name in ("signals", "shown_hands")
    )
    rules = read_rules(fields, signals=signals, shown_hands=shown)
    seat = fields.one_of("seat", range(rules.seats)) if fields.has("seat") else 0
    game = read_record(fields, rules)
    if not game.table.finished:
        played = len(game.table.plays)
        raise IllegalError(f"the game is not finished: {played} of {len(rules.deck)} cards played")
    return Review(game, Seat(seat))


def described(move: GradedMove, texts: Texts) -> dict[str, object]:
    view, evaluation, reason = move.view, move.evaluation, move.reason
    lines = (line_text(texts, view, *line) for line in lines_of(view, reason).items())
    return {
        "play": move.number,
        "card": move.card,
        "best": evaluation.best,
        "chances": {one: evaluation.chance_after(one) / 100 for one in evaluation.prospects},
        "points": {one: evaluation.points_after(one) for one in evaluation.prospects},
        "grade": move.grade,
        "reason": " ".join((reason_text(texts, view, reason), *lines)),
    }

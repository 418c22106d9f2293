"""Puts a review into words and a scene."""

from briscola.app.learning.advice import reason_text
from briscola.app.match.cast import Cast
from briscola.app.scenes.review import Chip, ReviewScene, Row, Shown
from briscola.app.storage.bookmarks import ReviewMark
from briscola.app.texts import Texts
from briscola.coach.review import Move, Review, Summary
from briscola.engine.cards import Card
from briscola.engine.seating import Player

MARKS = {
    "forced": "–",
    "best": "★",
    "good": "✓",
    "inaccuracy": "?!",
    "mistake": "?",
    "blunder": "??",
}


def review_scene(review: Review, mark: ReviewMark, cast: Cast) -> ReviewScene:
    texts, table = cast.texts, review.stages[2 * mark.trick].table
    move = review.mine[mark.trick] if mark.trick < len(review.mine) else None
    trump = texts.card(table.face_up).lower() if table.stock_count else texts.suit(table.trump)
    heading = [texts("review.trick", number=mark.trick + 1)]
    heading += [texts("review.chance", chance=round(100 * move.evaluation.chance))] if move else []
    summary, ledger = summed_up(review.summary, cast, mark.player) if review.summary else ("", ())
    return ReviewScene(
        cast.score_line(mark.past.points),
        tuple(cast.names) if cast.setup.shared else (),
        mark.player,
        mark.trick,
        tuple(row(review, mark, move, cast, Player(p)) for p in (1 - mark.player, mark.player)),
        table.trump,
        (texts("table.trump_is", suit=trump), texts("table.stock", count=table.stock_count)),
        tuple(heading),
        f"{MARKS[move.grade]} {texts(f'grade.{move.grade}')}" if move else "",
        verdict(move, texts) if move else texts("grade.pending"),
        mark.trick < table.rules.tricks - 1,
        tuple(chip(review, number, texts) for number in range(table.rules.tricks)),
        texts("review.graph"),
        tuple(f"{sign} {texts(f'grade.{grade}')}" for grade, sign in MARKS.items()),
        None if review.summary else review.progress,
        summary,
        ledger,
    )


def row(review: Review, mark: ReviewMark, move: Move | None, cast: Cast, player: Player) -> Row:
    """A hand as it was when the trick began, with the card played marked."""
    texts, game = cast.texts, review.stages[2 * mark.trick]
    trick, seat = review.game.table.tricks[mark.trick], mark.past.seating.seat_of(player)

    def shown(card: Card) -> Shown:
        if card == trick.card_of(seat):
            role = texts("review.led" if seat == trick.leader else "review.replied")
            return Shown(texts.face(card), role, played=True)
        if move and move.is_fault and card == move.evaluation.best:
            return Shown(texts.face(card), texts("review.better"), better=True)
        return Shown(texts.face(card))

    gain = f" +{trick.points}" if trick.taker == seat and trick.points else ""
    return Row(
        cast.names[player],
        cast.setup.occupants[player].colour,
        f"{texts('table.points')} {game.table.scores[seat]}{gain}",
        tuple(shown(card) if card else None for card in game.places[seat]),
    )


def chip(review: Review, number: int, texts: Texts) -> Chip:
    move = review.mine[number] if number < len(review.mine) else None
    card = texts.card(review.game.table.tricks[number].card_of(review.seat))
    said = texts(f"grade.{move.grade if move else 'pending'}")
    label = texts("review.move", number=number + 1, card=card, grade=said)
    if not move:
        return Chip("", "·", label, 0, False)
    return Chip(move.grade, MARKS[move.grade], label, move.evaluation.chance, move.is_fault)


def verdict(move: Move, texts: Texts) -> str:
    best, exact = move.evaluation.best, not move.view.table.stock_count
    cards = {"card": texts.the_card(move.card).capitalize(), "better": texts.the_card(best)}
    if move.is_fault:
        opening = texts("review.gave_up", loss=round(100 * move.loss), **cards)
    elif move.card != best:
        certain = not move.evaluation.errors[move.card]
        opening = texts("review.same_result" if certain else "review.as_good", **cards)
    else:
        opening = cards["card"] + ":"
    reason = reason_text(texts, move.view, best)
    closing = texts("review.exact") if exact and move.is_fault else ""
    return f"{opening} {reason[0].lower()}{reason[1:]} {closing}"


def summed_up(
    summary: Summary, cast: Cast, player: Player
) -> tuple[str, tuple[tuple[str, str], ...]]:
    """A sentence, and a table that adds up to the result."""
    texts, result = cast.texts, round(100 * summary.result)
    parts = {
        "their_losses": round(100 * summary.their_losses),
        "faults": -round(100 * summary.faults),
        "close_calls": -round(100 * summary.close_calls),
    }
    luck = result - 50 - sum(parts.values())  # takes up the rounding, so that the column adds up
    sentence = cast.says("review.summary", player, luck=signed(luck), faults=f"{-parts['faults']}%")
    ending = {100: "won", 50: "drawn", 0: "lost"}[result]
    return sentence, (
        (texts("review.start"), "50%"),
        *((texts(f"review.{k}"), signed(v)) for k, v in {"luck": luck, **parts}.items()),
        (texts(f"review.{ending}"), f"{result}%"),
    )


def signed(percent: int) -> str:
    return f"{percent:+}%".replace("-", "−") if percent else "0%"

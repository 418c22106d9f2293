"""One trick of a reviewed game: every hand as it was when its turn came."""

from briscola.app.match.cast import Cast
from briscola.app.scenes.review import Board, Hand, Shown
from briscola.app.storage.bookmarks import ReviewMark
from briscola.app.texts import Texts
from briscola.coach.grades import Grade, chance_hardly_moves
from briscola.coach.review import GradedMove, Review
from briscola.engine.cards import Card
from briscola.engine.rules import Seat
from briscola.engine.view import View


def board(review: Review, mark: ReviewMark, cast: Cast) -> Board:
    view = review.stage_of(mark.trick, mark.seat).view(mark.seat)
    order = view.table.rules.seats_from(view.table.leader)
    return Board(
        tuple(hand(review, mark, cast, seat) for seat in order if seat != mark.seat),
        hand(review, mark, cast, mark.seat),
        view.table.trump,
        facts(view, cast.texts),
    )


def facts(view: View, texts: Texts) -> tuple[str, ...]:
    table = view.table
    trump = texts.card(table.face_up).lower() if table.stock_count else texts.suit(table.trump)
    known = [texts("table.trump_is", suit=trump), texts("table.stock", count=table.stock_count)]
    if view.signals is not None:
        signals = ", ".join(map(texts.signal, view.signals or [None]))
        known.append(texts("review.signals", signals=signals.lower()))
    return tuple(known)


def hand(review: Review, mark: ReviewMark, cast: Cast, seat: Seat) -> Hand:
    texts, game = cast.texts, review.stage_of(mark.trick, seat)
    table, player = game.table, mark.past.seating.player_at(seat)
    trick = review.game.table.tricks[mark.trick]
    move = review.move_at(mark.trick) if seat == mark.seat else None
    turn = "replied" if table.rules.seats == 2 and table.current else len(table.current) + 1

    def shown(card: Card) -> Shown:
        face, worth = texts.face(card), figures(move, card, texts) if move else ()
        if card == trick.card_of(seat):
            return Shown(face, texts(f"review.turn.{turn}"), played=True, figures=worth)
        if move and move.grade.is_fault and card == move.evaluation.best:
            return Shown(face, texts("review.better"), better=True, figures=worth)
        return Shown(face, figures=worth)

    gain = f" +{trick.points}" if trick.taker == seat else ""
    return Hand(
        cast.names[player],
        cast.setup.occupants[player].colour,
        f"{texts('table.points')} {table.points(table.rules.side_of(seat))}{gain}",
        tuple(shown(card) if card else None for card in game.places[seat]),
    )


def figures(move: GradedMove, card: Card, texts: Texts) -> tuple[str, ...]:
    evaluation = move.evaluation
    by_points = any(
        chance_hardly_moves(evaluation, other) and move._replace(card=other).grade.is_fault
        for other in move.view.hand
    )
    chance = f"{evaluation.chance_after(card)}%"
    if move.grade is not Grade.FORCED and (by_points or evaluation.chance in (0, 100)):
        return chance, texts("review.ends_on", points=evaluation.points_after(card))
    return (chance,)

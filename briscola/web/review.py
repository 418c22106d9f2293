"""The review screen."""

from collections.abc import Iterable

from briscola.app.narration import Cast, reason_text
from briscola.app.places import hand_places
from briscola.app.reviewing import Reviewing
from briscola.app.texts import Texts
from briscola.coach.review import Move, Review, Summary
from briscola.engine.rules import FOR_TWO, Seat
from briscola.web.dom import node
from briscola.web.markup import card_image, emblem, escape, place, row_of, table_row

MARKS = {
    "forced": "–",
    "best": "★",
    "good": "✓",
    "inaccuracy": "?!",
    "mistake": "?",
    "blunder": "??",
}


def draw_review(reviewing: Reviewing, cast: Cast) -> None:
    texts, review, mark = cast.texts, reviewing.review, reviewing.bookmark
    move = review.mine[mark.trick] if mark.trick < len(review.mine) else None
    node("#review-score").text(cast.score_line(mark.past.points, 120 - mark.past.points))
    node("#review-board").html(board(reviewing, move, cast))
    heading = [texts("review.trick", number=mark.trick + 1)]
    heading += [texts("review.chance", chance=round(100 * move.evaluation.chance))] if move else []
    node("#review-trick").html(phrases(heading))
    node("#review-verdict").html(verdict(move, texts) if move else texts("grade.pending"))
    node("#try-again").set(disabled=mark.trick == FOR_TWO.tricks - 1)
    node("#review-graph").html(graph(review, mark.trick, texts))
    draw_moves(review, mark.trick, texts)
    node("#review-players").set(hidden=not cast.setup.friends, aria_label=texts("review.whose"))
    for player in (0, 1):
        choice = node(f"#review-players > :nth-child({player + 1})")
        choice.text(cast.name(player))
        choice.set(aria_pressed=str(player == mark.player).lower())
    summary = review.summary
    node("#review-progress").set(hidden=summary is not None)
    node("#review-progress progress").set(value=str(review.progress))
    sentence, ledger = summed_up(summary, cast, mark.player) if summary else ("", "")
    node("#review-summary").text(sentence)
    node("#review-ledger").html(ledger)
    legend = (f"{sign} {texts(f'grade.{grade}')}" for grade, sign in MARKS.items())
    node("#review-legend").html(phrases(legend))


def phrases(parts: Iterable[str]) -> str:
    """Set apart, and each kept on one line."""
    return " ".join(f"<span>{part}</span>" for part in parts)


def board(reviewing: Reviewing, move: Move | None, cast: Cast) -> str:
    """Both hands as they were when the trick began, with the two cards played marked."""
    texts, mark = cast.texts, reviewing.bookmark
    game, trick = (
        reviewing.review.stages[2 * mark.trick],
        reviewing.review.game.table.tricks[mark.trick],
    )
    better = move.evaluation.best if move and move.is_fault else None

    def held(card: str | None, seat: Seat) -> str:
        if card is None:
            return place("")
        if card == trick.card_of(seat):
            role, attribute = "led" if seat == trick.leader else "replied", "data-played"
        elif card == better:
            role, attribute = "better", "data-better"
        else:
            return place(card_image(card, texts))
        tag = f'<span class="tag">{texts(f"review.{role}")}</span>'
        return place(card_image(card, texts) + tag, attribute)

    def side(player: int) -> str:
        seat = mark.past.seat ^ player
        gain = f" +{trick.points}" if trick.taker == seat and trick.points else ""
        return (
            f'<p data-colour="{cast.setup.colour(player)}"><b>{escape(cast.name(player))}</b>'
            f"{texts('table.points')} {game.table.points(seat)}{gain}</p>"
            + row_of(held(card, seat) for card in hand_places(game, seat))
        )

    table = game.table
    trump = texts("table.trump_is", suit=texts.suit(table.trump))
    if table.stock_count:
        trump = texts("table.trump_is", suit=texts.card(table.face_up).lower())
    middle = (
        f'<div class="middle"><p>{emblem(table.trump, texts.deck)}{trump}</p>'
        f"<p>{texts('table.stock', count=table.stock_count)}</p></div>"
    )
    return side(1 - mark.player) + middle + side(mark.player)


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
    return (
        f'<h3 data-grade="{move.grade}">{MARKS[move.grade]} {texts(f"grade.{move.grade}")}</h3>'
        f"<p>{opening} {reason[0].lower()}{reason[1:]} {closing}</p>"
    )


def graph(review: Review, current: int, texts: Texts) -> str:
    """One column a trick, so that a touch maps straight to its trick."""
    points = [
        f"{10 * n + 5} {96 - 92 * m.evaluation.chance:.1f}" for n, m in enumerate(review.mine)
    ]
    # WebKit stretches a dot of no length along with the graph.
    dots = "".join(
        f'<path class="dot" data-grade="{move.grade}" d="M{point}h.01"/>'
        for move, point in zip(review.mine, points, strict=True)
        if move.is_fault
    )
    line = "L".join(points)
    curve = (
        f'<path class="area" d="M5 100L{line}V100z"/><path class="line" d="M{line}"/>'
        if points
        else ""
    )
    # The caption takes the corner that the line leaves free.
    corner = "top" if sum(m.evaluation.chance - 0.5 for m in review.mine[:10]) < 0 else "bottom"
    label = ", ".join(f"{round(100 * move.evaluation.chance)}%" for move in review.mine)
    return (
        f'<svg viewBox="0 0 200 100" preserveAspectRatio="none" role="img" '
        f'aria-label="{texts("review.graph")}: {label}"><path class="even" d="M0 50H200"/>{curve}'
        f'<path class="cursor" d="M{10 * current + 5} 0V100"/>{dots}</svg>'
        f'<span aria-hidden="true">50%</span>'
        f'<b class="{corner}" aria-hidden="true">{texts("review.graph")}</b>'
    )


def draw_moves(review: Review, current: int, texts: Texts) -> None:
    node("#review-moves").set(aria_label=texts("review.moves"))
    node("#review-moves").html(
        "".join(
            f'<button data-action="trick" data-value="{n}"></button>' for n in range(FOR_TWO.tricks)
        )
    )
    for number, trick in enumerate(review.game.table.tricks):
        grade = review.mine[number].grade if number < len(review.mine) else None
        card = texts.card(trick.card_of(review.seat))
        said = texts(f"grade.{grade or 'pending'}")
        chip = node(f"#review-moves > :nth-child({number + 1})")
        chip.html(f"<span>{number + 1}</span><span>{MARKS.get(grade or '', '·')}</span>")
        chip.set(
            data_review_move=grade and str(number + 1),
            data_grade=grade or "pending",
            aria_current=number == current and "step",
            aria_label=texts("review.move", number=number + 1, card=card, grade=said),
        )


def summed_up(summary: Summary, cast: Cast, player: int) -> tuple[str, str]:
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
    rows = [
        table_row(texts("review.start"), ["50%"]),
        *(table_row(texts(f"review.{k}"), [signed(v)]) for k, v in {"luck": luck, **parts}.items()),
        table_row(texts(f"review.{ending}"), [f"{result}%"]),
    ]
    return sentence, f"<table>{''.join(rows)}</table>"


def signed(percent: int) -> str:
    return f"{percent:+}%".replace("-", "−") if percent else "0%"


def clear_review() -> None:
    for selector in ("#review-board", "#review-verdict", "#review-graph", "#review-ledger"):
        node(selector).html("")
    for number in range(FOR_TWO.tricks):
        node(f"#review-moves > :nth-child({number + 1})").set(
            data_review_move=None, aria_label=None
        )

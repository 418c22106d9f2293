"""What a review says of one move."""

from briscola.app.learning.wording import line_text, lines_of, move_name, reason_text, sentence
from briscola.app.scenes.review import Comment, LineScene, Step
from briscola.app.texts import Texts
from briscola.coach.evaluation import Depth
from briscola.coach.grades import Grade
from briscola.coach.lines import Line
from briscola.coach.review import GradedMove
from briscola.engine.moves import Move

MARKS = dict(zip(Grade, ("–", "★", "✓", "?!", "?", "??"), strict=True))


def title_of(grade: Grade, texts: Texts) -> str:
    return f"{MARKS[grade]} {texts(f'grade.{grade}')}"


def comment(move: GradedMove, texts: Texts, *, decides: bool) -> Comment:
    note, reason = "", move.reason
    if move.may_change:
        note = texts("review.may_change")
    elif decides:
        note = texts("review.costliest" if move.cost_the_chance else "review.turning_point")
    lines = lines_of(move.view, reason)
    return Comment(
        move.grade,
        title_of(move.grade, texts),
        note,
        cost_text(move, texts) if move.grade.is_fault else "",
        reason_text(texts, move.view, reason),
        tuple(line_scene(move, card, line, texts) for card, line in lines.items()),
    )


def cost_text(move: GradedMove, texts: Texts) -> str:
    evaluation = move.evaluation
    if move.cost_the_chance:
        key = "review.cost_chance"
    else:
        key = "review.cost_points" if evaluation.depth is Depth.EXACT else "review.cost_about"
    words = texts(
        key,
        card=texts.the_card(move.card),
        better=move_name(texts, evaluation.best),
        before=evaluation.chance,
        after=evaluation.chance_after(move.card),
        points=texts.points(evaluation.points_lost(move.card)),
    )
    return sentence(words)


def line_scene(move: GradedMove, card: Move, line: Line, texts: Texts) -> LineScene:
    steps = []
    for trick in line:
        ours = trick.taker == move.view.seat
        gain = f"+{trick.points}" if ours else texts("line.lost")
        steps.append(Step(tuple(map(texts.face, trick.cards)), gain, ours))
    total, better = move.evaluation.points_after(card), card == move.evaluation.best
    return LineScene(tuple(steps), total, better, line_text(texts, move.view, card, line))

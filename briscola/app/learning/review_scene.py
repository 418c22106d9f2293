"""Puts a review into words and a scene."""

from briscola.app.learning.review_board import board
from briscola.app.learning.review_comment import MARKS, comment, title_of
from briscola.app.match.cast import Cast
from briscola.app.scenes.review import Chip, Comment, ReviewScene, Score, Sums
from briscola.app.storage.bookmarks import ReviewMark
from briscola.app.texts import Texts
from briscola.coach.review import Review
from briscola.coach.summary import Summary


def review_scene(review: Review, mark: ReviewMark, cast: Cast) -> ReviewScene:
    texts, setup, rules = cast.texts, cast.setup, cast.setup.rules
    move, (done, steps) = review.move_at(mark.trick), review.progress
    heading = [texts("review.trick", number=mark.trick + 1, count=rules.tricks)]
    heading += [texts("review.chance", chance=move.evaluation.chance)] if move else []
    decides = review.finished and mark.trick == review.deciding_trick
    return ReviewScene(
        tuple(
            Score(cast.side_name(player), setup.occupants[player].colour, points)
            for player, points in zip(cast.seating.captains, mark.past.points, strict=True)
        ),
        tuple((player, cast.names[player]) for player in setup.people) if setup.shared else (),
        mark.player,
        mark.trick,
        board(review, mark, cast),
        tuple(heading),
        comment(move, texts, decides=decides) if move else Comment("", texts("grade.pending")),
        mark.trick < rules.tricks - 1,
        texts("review.other_side" if rules.seats == 2 else "review.next_seat"),
        tuple(chip(review, trick, texts) for trick in range(rules.tricks)),
        texts("review.graph"),
        round(100 / len(rules.sides)),
        tuple(title_of(grade, texts) for grade in MARKS),
        100 * done // steps,
        sums(review, summary, texts) if (summary := review.summary) else None,
    )


def chip(review: Review, trick: int, texts: Texts) -> Chip:
    move = review.move_at(trick)
    card = texts.card(review.game.table.tricks[trick].card_of(review.seat))
    said = texts(f"grade.{move.grade if move else 'pending'}")
    label = texts("review.move", number=trick + 1, card=card, grade=said)
    if not move:
        return Chip("", "·", label)
    label += f" ({texts('review.may_change')})" * move.may_change
    grade = move.grade
    return Chip(grade, MARKS[grade], label, move.evaluation.chance, grade.is_fault, move.may_change)


def sums(review: Review, summary: Summary, texts: Texts) -> Sums:
    """A sentence, and the column behind it, which adds up to the result."""
    parts = {
        "luck": summary.luck,
        "their_slips": summary.their_slips,
        "partner_slips": -summary.partner_slips,
        "faults": -summary.faults,
        "close_calls": -summary.close_calls,
    }
    if not review.game.table.rules.in_pairs:
        del parts["partner_slips"]
    ending = {100: "won", 0: "lost"}.get(summary.result, "tied")
    notes = ["sums.unit", *["sums.dealt_back"] * (max(map(abs, parts.values())) > 100)]
    return Sums(
        texts(f"verdict.{summary.verdict}", trick=(review.deciding_trick or 0) + 1),
        texts("review.accuracy", accuracy=review.accuracy),
        (
            (texts("sums.start"), str(summary.start)),
            *((texts(f"sums.{name}"), signed(value)) for name, value in parts.items()),
            (texts(f"sums.{ending}"), str(summary.result)),
        ),
        " ".join(texts(note) for note in notes),
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"

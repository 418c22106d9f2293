"""A guided game, as the table meets it."""

from briscola.app.match.referee import Referee
from briscola.app.match.setup import Kind
from briscola.app.texts import Texts
from briscola.coach.lessons import lesson_of
from briscola.coach.lessons.lesson import Lesson
from briscola.engine.cards import Cards
from briscola.engine.moves import Move
from briscola.engine.view import View


class Guide:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson
        self.answers: dict[int, bool] = {}  # by trick: whether the learner needed no help

    def scripted(self, view: View) -> Move | None:
        """The mover's card, while the script lasts."""
        return self.lesson.card_at(view.table)

    def is_asking(self, view: View) -> bool:
        step = self.lesson.step_at(view.table)
        return bool(step and step.asks) and len(view.table.tricks) not in self.answers

    def marked(self, view: View) -> Cards:
        card = self.scripted(view)
        return (card,) if card and not self.is_asking(view) else ()

    def give_away(self, view: View) -> None:
        """The learner has asked for a hint."""
        if self.is_asking(view):
            self.answers[len(view.table.tricks)] = False

    def objection(self, view: View, move: Move) -> str:
        """The key of a text that says why not, if the learner may not make this move."""
        allowed = self.scripted(view) in (None, move)
        if self.is_asking(view):
            self.answers[len(view.table.tricks)] = allowed
            return "" if allowed else "lesson.not_that"
        return "" if allowed else "lesson.marked_card"

    def words(self, view: View, texts: Texts) -> str:
        table = view.table
        if not (step := self.lesson.step_at(table)):
            return ""
        explains = step.asks and not self.is_asking(view)
        words = texts(
            f"lesson.{step.topic}" + ".why" * explains,
            card=texts.the_card(self.scripted(view) or table.face_up),
            trump=texts.suit(table.trump),
            queen=texts.rank("Q"),
        )
        praises = self.answers.get(len(table.tricks) - 1) and not explains
        return f"{texts('lesson.right')} {words}" if praises else words


def guide_for(referee: Referee) -> Guide | None:
    lesson = lesson_of(referee.table) if referee.kind is Kind.LESSON else None
    return Guide(lesson) if lesson else None

"""The guided games. Set tricks take the learner's side to 61, and then play is free."""

from briscola.coach.lessons.basics import BASICS
from briscola.coach.lessons.lesson import Lesson
from briscola.coach.lessons.pairs import PAIRS
from briscola.engine.table import Table

__all__ = ["BASICS", "LESSONS", "PAIRS", "lesson_of"]

LESSONS = {lesson.name: lesson for lesson in (BASICS, PAIRS)}


def lesson_of(table: Table) -> Lesson | None:
    """Of a guided game, by its rules and the card turned up. None if it was dealt for no lesson."""
    return next((one for one in LESSONS.values() if one.is_dealt_at(table)), None)

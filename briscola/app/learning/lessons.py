"""The guided game, as the table meets it."""

from briscola.app.match.referee import Referee
from briscola.app.match.setup import Kind
from briscola.app.texts import Texts
from briscola.coach.lesson import scripted_card, topic
from briscola.engine.cards import Cards
from briscola.engine.moves import Move
from briscola.engine.view import View


class Guide:
    def scripted(self, view: View) -> Move | None:
        """The computer's move, while it follows the script."""
        return scripted_card(view.table)

    def marked(self, view: View) -> Cards:
        return tuple(filter(None, [scripted_card(view.table)]))

    def objection(self, view: View, move: Move) -> str:
        """The key of a text that says why not, if the learner may not make this move."""
        return "" if scripted_card(view.table) in (None, move) else "lesson.marked_card"

    def words(self, view: View, texts: Texts) -> str:
        if not (about := topic(view.table)):
            return ""
        card = texts.the_card(scripted_card(view.table) or view.table.face_up)
        trump, queen = texts.suit(view.table.trump), texts.rank("Q")
        return texts(f"lesson.{about}", card=card, trump=trump, queen=queen)


def guide_for(referee: Referee) -> Guide | None:
    return Guide() if referee.kind is Kind.LESSON else None

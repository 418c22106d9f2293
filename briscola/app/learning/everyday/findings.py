"""What a finished review leaves behind: progress, mistakes to put right, and a day's marks."""

from briscola.app.learning.everyday.daily import amend, game_id, stored_days
from briscola.app.storage.daily import Marks
from briscola.app.storage.history import PastGame, history
from briscola.app.storage.progress import FINDINGS, FINDINGS_LIMIT, Finding
from briscola.app.storage.puzzles import MISTAKES, MISTAKES_LIMIT
from briscola.app.storage.store import Store
from briscola.coach.grades import Grade
from briscola.coach.puzzles import Puzzle, figures_of
from briscola.coach.review import GradedMove, Review

RECENT_GAMES = 10  # those that the coach offers to go through
MISTAKES_A_GAME = 3


def note_review(store: Store, past: PastGame, review: Review) -> None:
    """Only the player's own games count: none from a link, for practice or among friends."""
    if review.seat != past.seat or past.setup.shared:
        return
    for result in stored_days(store).results:
        if result.attempt.game == review.game and game_id(result.attempt) == past.id:
            grades = tuple(move.grade for move in review.moves)
            amend(store, result.attempt, marks=Marks(review.accuracy, grades))
    if kept := next((game for game in history(store).values() if game.id == past.id), None):
        note_faults(store, kept, review)


def note_faults(store: Store, past: PastGame, review: Review) -> None:
    # Once a game is decided, "Finish now" may have played the cards.
    faults = [m for m in review.moves if m.grade.is_fault and m.view.table.sure_winner is None]
    given_up = sum(move.loss for move in faults if move.cost_the_chance)
    finding = Finding(past.id, past.ended, given_up, tuple(move.reason.theme for move in faults))
    before = store.load(FINDINGS) or ()
    others = [other for other in before if other.id != past.id]
    if len(others) == len(before):  # or a second review would bring back what was put right
        add_mistakes(store, review, faults)
    findings = sorted([*others[1 - FINDINGS_LIMIT :], finding], key=lambda other: other.ended)
    store.save(FINDINGS, tuple(findings))


def add_mistakes(store: Store, review: Review, faults: list[GradedMove]) -> None:
    """An inaccuracy is too fine to call anyone wrong on, and a swap is no choice of card."""
    plain = (m for m in faults if m.grade is not Grade.INACCURACY and not m.view.may_swap)
    worst = sorted(plain, key=lambda move: -move.loss)[:MISTAKES_A_GAME]
    new = [Puzzle(review.stages[move.number], figures_of(move.evaluation)) for move in worst]
    if new:
        store.save(MISTAKES, (*(store.load(MISTAKES) or ()), *new)[-MISTAKES_LIMIT:])


def unreviewed(store: Store, findings: tuple[Finding, ...]) -> list[str]:
    """The suffixes of recent games that the coach has yet to see, newest first."""
    seen, recent = {finding.id for finding in findings}, history(store, RECENT_GAMES)
    return [key for key, past in recent.items() if past.id not in seen and not past.setup.shared]

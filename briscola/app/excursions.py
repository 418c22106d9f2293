"""Ways off the match and back: the lesson, reviews, practice games and links."""

import time

from briscola.app.kept.contest import Contest, new_id
from briscola.app.kept.history import WHOLE_GAME, PastGame, history_suffixes, past_game
from briscola.app.kept.setup import Setup
from briscola.app.links import parse_fragment
from briscola.app.messages import Notice
from briscola.app.reviewing import Bookmark, Reviewing
from briscola.app.session import Session
from briscola.app.sitting import OVER, Sitting
from briscola.coach.lesson import LEARNER_SEAT, LESSON_DECK
from briscola.engine.errors import BriscolaError
from briscola.engine.game import Game, deal
from briscola.engine.match import Match
from briscola.engine.rules import Seat


def start_lesson(session: Session) -> None:
    session.change_settings(offer_lesson=False)
    open_side_game(session, "lesson", "easy", deal(LESSON_DECK), LEARNER_SEAT)


def practise(session: Session, reviewing: Reviewing, *, other_side: bool) -> None:
    """From the reviewed move, or from the start in the other seat."""
    review, setup = reviewing.review, reviewing.bookmark.past.setup
    number = 0 if other_side else review.numbers_of(review.seat)[reviewing.bookmark.trick]
    level = "hard" if setup.friends else setup.level
    open_side_game(session, "practice", level, review.stages[number], review.seat ^ other_side)


def swap_seats(session: Session) -> None:
    """Plays the latest finished deal with the opponent's cards."""
    suffixes = history_suffixes(session.store)
    past = session.store.load(WHOLE_GAME, suffixes[-1]) if suffixes else None
    if past:
        practise(session, Reviewing(session, Bookmark(past)), other_side=True)
    else:
        session.changed()


def open_side_game(session: Session, kind: str, level: str, game: Game, seat: Seat) -> None:
    sitting = Sitting(session, Contest(new_id(), kind, Setup(level=level), Match(1, seat, (game,))))
    session.push(sitting)
    sitting.open(fresh=not game.table.plays)


def review(session: Session, past: PastGame) -> None:
    session.push(Reviewing(session, Bookmark(past)))
    session.resume()


def review_table(session: Session) -> None:
    if isinstance(session.screen, Sitting) and session.screen.phase in OVER:
        review(session, past_game(session.screen.contest, int(time.time())))


def review_kept(session: Session, suffix: str) -> None:
    past = session.store.load(WHOLE_GAME, suffix)
    if past:
        review(session, past)
    else:
        session.changed()


def open_link(session: Session, fragment: str) -> None:
    try:
        shared = parse_fragment(fragment)
    except BriscolaError as error:
        session.notify(Notice("notice.bad_link", error))
        return
    if isinstance(shared, PastGame):
        review(session, shared)
    elif shared:
        session.wait_with(shared)
        if session.keeper.unfinished and session.screen:
            session.notify(Notice("notice.deal_waiting", action="menu"))
        else:
            session.to_menu()

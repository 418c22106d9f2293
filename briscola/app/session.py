"""One open tab: which screen is up, and how to get from one to another."""

import time
from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom
from typing import Any

from briscola.app.brains import Brains
from briscola.app.keeper import Keeper
from briscola.app.kept.contest import MATCH, SIDE_GAME, Contest, new_id
from briscola.app.kept.history import WHOLE_GAME, PastGame, history_suffixes, past_game
from briscola.app.kept.settings import SETTINGS, Settings
from briscola.app.kept.setup import Setup
from briscola.app.kept.store import RECORD_LIMIT, Area, Store, versioned
from briscola.app.links import WAITING_DEAL, Deal, parse_fragment
from briscola.app.messages import Notice, Notices, Question
from briscola.app.reviewing import BOOKMARK, Bookmark, Reviewing
from briscola.app.sitting import Sitting
from briscola.app.taps import Taps
from briscola.app.texts import Texts
from briscola.app.timeline import Clock
from briscola.coach.lesson import LEARNER_SEAT, LESSON_DECK
from briscola.engine.cards import shuffled_deck
from briscola.engine.errors import BriscolaError
from briscola.engine.game import Game, deal
from briscola.engine.match import Match, start_match
from briscola.engine.trick import Seat

Screen = Sitting | Reviewing
DEEPEST = 4  # a match, its review, a practice game, and that game's review


class Session:
    """`lasting` is shared by all tabs; `this_tab` survives only a reload."""

    def __init__(
        self, lasting: Area, this_tab: Area, clock: Clock, language: str, draw: Callable[[], None]
    ) -> None:
        self.clock, self.taps, self.brains = clock, Taps(clock), Brains(clock)
        self.browser_language, self.draw = language, draw
        self.notices = Notices()
        self.question: Question | None = None
        self.store = Store(lasting, self.report_unreadable, self.report_refused)
        self.tab_store = Store(this_tab, self.report_unreadable, self.report_refused)
        self.keeper = Keeper(self.store)
        self.settings = self.store.load(SETTINGS) or Settings()
        self.waiting_deal = self.tab_store.load(WAITING_DEAL)
        self.screens: list[Screen] = []  # the last is showing; with none, the menu is
        self.kept_place: tuple[Contest | None, Bookmark | None] | None = None

    @property
    def screen(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    @property
    def phase(self) -> str:
        return self.screen.phase if self.screen else "menu"

    @property
    def texts(self) -> Texts:
        language = self.settings.language or self.browser_language
        return Texts(language, self.settings.deck or ("italian" if language == "it" else "french"))

    def begin(self, fragment: str = "") -> None:
        """Goes back to wherever this tab was, or else to the saved match."""
        self.keeper.load()
        self.keeper.record_result(self.keeper.contest)
        self.screens = [Sitting(self, self.keeper.contest)] if self.keeper.contest else []
        if bookmark := self.tab_store.load(BOOKMARK):
            self.screens.append(Reviewing(self, bookmark))
        if side_game := self.tab_store.load(SIDE_GAME):
            self.screens.append(Sitting(self, side_game))
        self.resume()
        self.open_link(fragment)

    def changed(self) -> None:
        screen = self.screen
        side_game = isinstance(screen, Sitting) and screen.contest.on_the_side
        place = (
            screen.contest if isinstance(screen, Sitting) and side_game else None,
            next((s.bookmark for s in reversed(self.screens) if isinstance(s, Reviewing)), None),
        )
        if place != self.kept_place:
            self.kept_place = place
            self.tab_store.save(SIDE_GAME, place[0])
            self.tab_store.save(BOOKMARK, place[1])
        self.draw()

    def commit(self, contest: Contest) -> bool:
        if contest.on_the_side:
            return True  # `changed` keeps it, before it is drawn
        if self.keeper.overtaken:
            self.follow()
            return False
        self.keeper.save(contest)
        if contest.match.game.table.finished:  # once the tap has been drawn
            self.clock.later(0.05, lambda: self.keeper.record_result(contest))
        return True

    def show(self, screens: list[Screen]) -> Screen | None:
        if self.screen:
            self.screen.close()
        self.screens = screens
        return self.screen

    def resume(self) -> None:
        self.screen.open() if self.screen else self.changed()

    def back(self) -> None:
        """Never loses a match: only one that is over is put away."""
        self.show(self.screens[:-1])
        if not self.screens and not self.keeper.unfinished and not self.keeper.overtaken:
            self.keeper.save(None)
        self.resume()

    def to_menu(self) -> None:
        self.show([])
        self.back()

    def continue_match(self) -> None:
        self.keeper.load()
        self.show([Sitting(self, self.keeper.contest)] if self.keeper.contest else [])
        self.resume()

    def start(self, setup: Setup) -> None:
        self.change_settings(setup=setup, offer_lesson=False)
        self.after_giving_up("give_up_and_start", lambda: self.open_match(setup, self.take_deal()))

    def rematch(self) -> None:
        if isinstance(sitting := self.screen, Sitting) and sitting.phase == "match-over":
            setup = sitting.contest.setup
            self.after_giving_up("give_up_and_start", lambda: self.open_match(setup, None))

    def give_up(self) -> None:
        def discard() -> None:
            self.keeper.save(None)
            self.to_menu()

        self.after_giving_up("give_up", discard)

    def after_giving_up(self, question: str, action: Callable[[], None]) -> None:
        if self.keeper.overtaken:
            self.keeper.load()
        self.ask(Question(question, action)) if self.keeper.unfinished else action()

    def open_match(self, setup: Setup, linked: Deal | None) -> None:
        deck, leader = linked or (shuffled_deck(), SystemRandom().randrange(2))
        match = start_match(setup.wins, leader, deck)
        contest = Contest(new_id(), "linked" if linked else "match", setup, match)
        self.keeper.save(contest)
        self.show([sitting := Sitting(self, contest)])
        sitting.open(fresh=True)

    def ask(self, question: Question) -> None:
        self.question = question
        self.changed()

    def answer(self, *, yes: bool) -> None:
        question, self.question = self.question, None
        question.on_yes() if question and yes else self.changed()

    def change_settings(self, **changes: Any) -> None:
        self.use_settings(replace(self.settings, **changes))
        self.store.save(SETTINGS, self.settings)
        self.changed()

    def use_settings(self, settings: Settings) -> None:
        reseated = settings.face_to_face != self.settings.face_to_face
        self.settings = settings
        if reseated and isinstance(self.screen, Sitting):
            self.screen.open()

    def start_lesson(self) -> None:
        self.change_settings(offer_lesson=False)
        self.open_side_game("lesson", "easy", deal(LESSON_DECK), LEARNER_SEAT)

    def practise(self, reviewing: Reviewing, *, other_side: bool) -> None:
        """From the reviewed move, or from the start in the other seat."""
        review, setup = reviewing.review, reviewing.bookmark.past.setup
        number = 0 if other_side else review.numbers_of(review.seat)[reviewing.bookmark.trick]
        level = "hard" if setup.friends else setup.level
        self.open_side_game("practice", level, review.stages[number], review.seat ^ other_side)

    def swap_seats(self) -> None:
        """Plays the latest finished deal with the opponent's cards."""
        suffixes = history_suffixes(self.store)
        past = self.store.load(WHOLE_GAME, suffixes[-1]) if suffixes else None
        self.practise(Reviewing(self, Bookmark(past)), other_side=True) if past else self.changed()

    def open_side_game(self, kind: str, level: str, game: Game, seat: Seat) -> None:
        sitting = Sitting(
            self, Contest(new_id(), kind, Setup(level=level), Match(1, seat, (game,)))
        )
        self.push(sitting)
        sitting.open(fresh=not game.table.plays)

    def push(self, screen: Screen) -> None:
        self.show([*self.screens[: DEEPEST - 1], screen])

    def review(self, past: PastGame, player: int = 0) -> None:
        self.push(Reviewing(self, Bookmark(past, player)))
        self.resume()

    def review_table(self) -> None:
        if isinstance(self.screen, Sitting) and self.screen.phase in ("game-over", "match-over"):
            self.review(past_game(self.screen.contest, int(time.time())))

    def review_kept(self, suffix: str) -> None:
        past = self.store.load(WHOLE_GAME, suffix)
        self.review(past) if past else self.changed()

    def open_link(self, fragment: str) -> None:
        try:
            shared = parse_fragment(fragment)
        except BriscolaError as error:
            self.notify(Notice("notice.bad_link", error))
            return
        if isinstance(shared, PastGame):
            self.review(shared)
        elif shared:
            self.wait_with(shared)
            if self.keeper.unfinished and self.screen:
                self.notify(Notice("notice.deal_waiting", action="menu"))
            else:
                self.to_menu()

    def wait_with(self, shared: Deal | None) -> None:
        self.waiting_deal = shared
        self.tab_store.save(WAITING_DEAL, shared)
        self.notices.drop("notice.deal_waiting")

    def take_deal(self) -> Deal | None:
        shared = self.waiting_deal
        self.wait_with(None)
        return shared

    def stored_elsewhere(self, key: str | None) -> None:
        """Another tab wrote `key`, or cleared everything."""
        if key and self.yields_to_newer(key):
            return
        if key in (SETTINGS.key(), None):
            self.use_settings(self.store.load(SETTINGS) or Settings())
            self.changed()
        self.catch_up()

    def catch_up(self) -> None:
        if self.keeper.overtaken and not self.yields_to_newer(MATCH.key()):
            self.follow()

    def yields_to_newer(self, key: str) -> bool:
        """A tab left open on an old release must not set aside what a new one is using."""
        try:
            versioned(self.store.area.get(key) or "", RECORD_LIMIT)
        except BriscolaError as error:
            if error.cause == "newer":
                self.store.freeze(key, self.keeper.seen if key == MATCH.key() else None)
                self.notify(Notice("notice.newer_tab", action="reload"))
                return True
        return False

    def follow(self) -> None:
        self.keeper.load()
        self.question = None  # it was about a match that has moved on
        bottom = self.screens[0] if self.screens else None
        if not isinstance(bottom, Sitting) or bottom.contest.on_the_side:
            self.changed()
            return
        showing = bottom is self.screen
        bottom.close()
        self.screens[:1] = [Sitting(self, self.keeper.contest)] if self.keeper.contest else []
        if showing and isinstance(self.screen, Sitting):
            self.screen.open(following=True)
        else:
            self.changed()

    def notify(self, notice: Notice) -> None:
        self.notices.add(notice)
        self.changed()

    def dismiss_notice(self) -> None:
        if self.notices.current:
            self.notices.drop(self.notices.current.key)
        self.changed()

    def report_unreadable(self, name: str, error: BriscolaError) -> None:
        known = name if name in ("match", "settings", "statistics") else "game"
        self.notices.add(Notice(f"notice.unreadable_{known}", error))

    def report_refused(self) -> None:
        self.notices.add(Notice("notice.not_saved"), once=True)

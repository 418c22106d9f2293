"""One open tab: which screen is up, and how to get from one to another."""

from collections.abc import Callable
from dataclasses import replace
from random import SystemRandom
from typing import Any

from briscola.app.brains import Brains
from briscola.app.keeper import Keeper
from briscola.app.kept.contest import SIDE_GAME, Contest, new_id
from briscola.app.kept.settings import SETTINGS, Settings
from briscola.app.kept.setup import Setup
from briscola.app.kept.store import Area, Store
from briscola.app.links import WAITING_DEAL, Deal
from briscola.app.messages import Notice, Notices, Question
from briscola.app.reviewing import BOOKMARK, Bookmark, Reviewing
from briscola.app.sitting import Sitting
from briscola.app.taps import Taps
from briscola.app.texts import Texts
from briscola.app.timeline import Clock
from briscola.engine.cards import DECK, shuffled
from briscola.engine.errors import BriscolaError
from briscola.engine.game import deal
from briscola.engine.match import Match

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
        self.keeper = Keeper(self.store, self.report_newer)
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

    def begin(self, *, at_menu: bool = False) -> None:
        """Goes back to wherever this tab was, or else to the saved match."""
        self.keeper.load()
        if at_menu:
            self.changed()
            return
        self.keeper.record_result(self.keeper.contest)
        self.screens = [Sitting(self, self.keeper.contest)] if self.keeper.contest else []
        if bookmark := self.tab_store.load(BOOKMARK):
            self.screens.append(Reviewing(self, bookmark))
        if side_game := self.tab_store.load(SIDE_GAME):
            self.screens.append(Sitting(self, side_game))
        self.resume()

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
        if self.keeper.overtaken():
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
        if self.screen:
            self.screen.open()
        else:
            self.changed()

    def back(self) -> None:
        """Never loses a match: only one that is over is put away."""
        self.show(self.screens[:-1])
        if not self.screens and not self.keeper.unfinished and not self.keeper.overtaken():
            self.keeper.save(None)
        self.resume()

    def to_menu(self) -> None:
        self.show([])
        self.back()

    def continue_match(self) -> None:
        self.keeper.reload()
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
        if self.keeper.overtaken():
            self.keeper.reload()
        if self.keeper.unfinished:
            self.ask(Question(question, action))
        else:
            action()

    def before_reloading(self, reload: Callable[[], None]) -> None:
        if self.keeper.at_risk:
            self.ask(Question("lose_moves", reload))
        else:
            reload()

    def open_match(self, setup: Setup, linked: Deal | None) -> None:
        deck, leader = linked or (shuffled(DECK), SystemRandom().randrange(2))
        match = Match(setup.wins, leader, (deal(deck),))
        contest = Contest(new_id(), "linked" if linked else "match", setup, match)
        self.keeper.save(contest)
        self.show([sitting := Sitting(self, contest)])
        sitting.open(fresh=True)

    def ask(self, question: Question) -> None:
        self.question = question
        self.changed()

    def answer(self, *, yes: bool) -> None:
        question, self.question = self.question, None
        if question and yes:
            question.on_yes()
        else:
            self.changed()

    def change_settings(self, **changes: Any) -> None:
        self.use_settings(replace(self.settings, **changes))
        self.store.save(SETTINGS, self.settings)
        self.changed()

    def use_settings(self, settings: Settings) -> None:
        reseated = settings.face_to_face != self.settings.face_to_face
        self.settings = settings
        if reseated and isinstance(self.screen, Sitting):
            self.screen.open()

    def push(self, screen: Screen) -> None:
        self.show([*self.screens[: DEEPEST - 1], screen])

    def wait_with(self, shared: Deal | None) -> None:
        self.waiting_deal = shared
        self.tab_store.save(WAITING_DEAL, shared)
        self.notices.drop("notice.deal_waiting")

    def take_deal(self) -> Deal | None:
        shared = self.waiting_deal
        self.wait_with(None)
        return shared

    def follow(self) -> None:
        self.keeper.reload()
        if self.question and self.question.key.startswith("give_up"):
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
        if not self.keeper.outdated:
            self.notices.add(Notice("notice.not_saved"), once=True)

    def report_newer(self) -> None:
        self.notices.add(Notice("notice.newer_tab", action="reload"))

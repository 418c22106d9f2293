"""The flow at the table: whose turn it is, the pauses, and passing the device."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from briscola.app.host import Host
from briscola.app.kept.contest import Contest
from briscola.app.kept.settings import PACES
from briscola.app.kept.setup import COMPUTER, HUMAN
from briscola.app.opponent import take_turn
from briscola.app.places import hand_places
from briscola.app.taps import QUIET
from briscola.app.timeline import Timeline
from briscola.coach.lesson import scripted_card, topic
from briscola.engine.cards import DECK, Card, shuffled
from briscola.engine.game import Game, deal
from briscola.engine.match import Match
from briscola.engine.seating import Player
from briscola.engine.view import View

if TYPE_CHECKING:
    from briscola.ai.network import Network

# Seconds, at the normal pace.
DEALING = 0.9
LANDING = 0.1  # never zero: however slow the device, one tap must end before the next turn
TRICK_RESTS = 1.25
GATHERING = 0.6
COMPUTER_PAUSE = 0.65
FOLLOWER_GRACE = 3.0  # lets the tab in use make the computer's move, unless it has been closed

OVER = ("game-over", "match-over")


class Sitting:
    def __init__(self, host: Host, contest: Contest) -> None:
        self.host, self.contest = host, contest
        self.timeline = Timeline(host.clock)
        self.phase = "waiting"
        self.resting = False  # the finished trick is still on the table, and nobody has drawn
        self.holder: Player | None = None  # the friend who has lifted the cover
        self.cover_ready = False
        self.fresh = False  # the cards are being dealt
        self.clear_turn()

    def clear_turn(self) -> None:
        self.selected_place: int | None = None
        self.hinted: Card | None = None
        self.hint_pending = False
        self.peeking = self.has_peeked = False
        self.nudge = ""  # a text key: why the last tap did not play

    @property
    def match(self) -> Match:
        return self.contest.match

    @property
    def game(self) -> Game:
        return self.match.game

    @property
    def move_number(self) -> int:
        return len(self.game.table.plays)

    @property
    def mover_view(self) -> View:
        return self.game.view(self.game.table.turn)

    @property
    def face_to_face(self) -> bool:
        return self.contest.setup.friends and self.host.settings.face_to_face

    @property
    def shown_player(self) -> Player | None:
        """Whose cards are face up on the screen."""
        if self.face_to_face:
            return self.match.turn if self.peeking else None
        return self.holder if self.contest.setup.friends else HUMAN

    @property
    def guided_card(self) -> Card | None:
        guided = self.contest.kind == "lesson" and self.phase == "play"
        return scripted_card(self.game.table) if guided else None

    @property
    def lesson_topic(self) -> str | None:
        return topic(self.game.table) if self.contest.kind == "lesson" else None

    @property
    def offers_hints(self) -> bool:
        return not self.contest.setup.friends or self.host.settings.friend_hints

    def paced(self, seconds: float) -> float:
        return seconds * PACES[self.host.settings.pace]

    def open(self, *, fresh: bool = False, following: bool = False) -> None:
        """Starts or resumes. Friends always begin behind the cover."""
        self.holder, self.fresh = None, fresh
        grace = FOLLOWER_GRACE if following and self.computer_to_move else 0
        self.advance(self.paced(DEALING) * fresh + grace)

    def close(self) -> None:
        self.timeline.cancel()

    @property
    def computer_to_move(self) -> bool:
        return not self.contest.setup.friends and self.match.turn == COMPUTER

    def advance(self, delay: float) -> None:
        """Goes to whatever comes next, once `delay` has let the cards finish moving."""
        self.timeline.cancel()
        self.clear_turn()
        self.phase, self.resting = "waiting", False
        passing = self.contest.setup.friends and not self.face_to_face
        if self.game.table.finished:
            match_over = self.contest.over and not self.contest.on_the_side
            self.when_calm(delay, lambda: self.enter("match-over" if match_over else "game-over"))
        elif self.computer_to_move:
            pause = delay + self.paced(COMPUTER_PAUSE)
            take_turn(self.contest, self.host.brains, self.timeline, pause, self.make_move)
        elif passing and self.holder != self.match.turn:
            self.phase, self.holder, self.cover_ready = "handoff", None, False
            self.when_calm(QUIET, self.unlock_cover)
        else:
            self.when_calm(delay, lambda: self.enter("play"))
        self.host.changed()

    def when_calm(self, delay: float, action: Callable[[], None]) -> None:
        """Also waits out a burst of taps, so that its tail cannot land on what appears next."""
        due = self.host.clock.now() + delay

        def check() -> None:
            if (wait := self.host.taps.wait_for_quiet(due)) > 0.001:
                self.timeline.after(wait, check)
            else:
                action()

        if delay:
            self.timeline.after(delay, check)
        else:
            check()

    def enter(self, phase: str) -> None:
        self.phase = phase
        self.host.changed()

    def unlock_cover(self) -> None:
        self.cover_ready = True
        self.host.changed()

    def reveal(self) -> None:
        if self.phase == "handoff" and self.cover_ready:
            self.holder = self.match.turn
            self.advance(QUIET)

    def peek(self, *, held: bool) -> None:
        if self.face_to_face and self.phase == "play" and held != self.peeking:
            self.peeking, self.has_peeked, self.nudge = held, True, ""
            self.host.changed()

    def pick(self, place: int, move_number: int, *, at_once: bool = False) -> None:
        """A person's tap or key. It is dropped if it is stale or out of phase."""
        if self.phase != "play" or move_number != self.move_number:
            return
        if (card := hand_places(self.game, self.game.table.turn)[place]) is None:
            return
        if self.face_to_face and not self.has_peeked:
            self.nudge = "table.peek_first"
        elif self.guided_card not in (None, card):
            self.nudge = "lesson.marked_card"
        elif self.host.settings.tap_twice and not at_once and place != self.selected_place:
            self.selected_place = place
        else:
            self.make_move(card)
            return
        self.host.changed()

    def make_move(self, card: Card) -> None:
        if not self.adopt(self.match.with_game(self.game.play(card))):
            return
        self.fresh = False
        if self.game.table.lead:
            self.advance(LANDING)
            return
        self.timeline.cancel()
        self.clear_turn()
        self.phase, self.resting = "waiting", True
        self.timeline.after(self.paced(TRICK_RESTS), self.gather)
        self.host.changed()

    def gather(self) -> None:
        self.advance(self.paced(GATHERING))

    def skip_pause(self) -> None:
        if self.resting and not self.host.taps.in_burst:
            self.gather()

    def next_game(self) -> None:
        between_games = self.phase == "game-over" and not self.contest.over
        if between_games and self.adopt(self.match.followed_by(deal(shuffled(DECK)))):
            self.open(fresh=True)

    def adopt(self, match: Match) -> bool:
        contest = replace(self.contest, match=match)
        if saved := self.host.commit(contest):
            self.contest = contest
        return saved

    def ask_hint(self) -> None:
        if self.phase != "play" or not self.offers_hints or self.hint_pending:
            return
        if self.guided_card:
            self.hinted = self.guided_card
            self.host.changed()
            return

        def weighing(network: "Network") -> Iterator[None]:
            from briscola.ai.evaluation import evaluating

            self.hinted = (yield from evaluating(network, self.mover_view)).best
            self.hint_pending = False

        self.hint_pending = True
        self.host.brains.when_ready(
            self.timeline, lambda network: self.timeline.run(weighing(network), self.host.changed)
        )
        self.host.changed()

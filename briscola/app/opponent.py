"""The computer's turn: it thinks in slices and moves after a pause that says nothing."""

from collections.abc import Callable, Iterator
from random import Random

from briscola.ai import Level
from briscola.app.brains import Brains
from briscola.app.kept.contest import Contest
from briscola.app.timeline import Timeline
from briscola.coach.lesson import scripted_card
from briscola.engine.cards import Card

SEARCH_PAUSE = 0.9  # seconds; long enough to cover nearly every search, at any pace
CUT_OFF = 3.0  # a very slow device plays the best card found by then


def take_turn(
    contest: Contest, brains: Brains, timeline: Timeline, pause: float, play: Callable[[Card], None]
) -> None:
    game, level, clock = contest.match.game, Level(contest.setup.level), timeline.clock
    view, began = game.view(game.table.turn), clock.now()
    best = scripted_card(view.table) if contest.kind == "lesson" else None
    # Unrelated to the shuffle, and the same after a reload or in a second tab.
    rng = Random(f"{contest.game_id} {len(view.table.plays)}")

    def considering() -> Iterator[None]:
        nonlocal best, pause
        from briscola.ai.levels import may_search, thinking

        if may_search(level, view):
            pause = max(pause, SEARCH_PAUSE)
        give_up = clock.now() + CUT_OFF
        for card in () if best else thinking(level, view, rng, brains.network):
            best = card
            if clock.now() > give_up:
                return
            yield

    def move() -> None:
        assert best
        card = best
        timeline.after(max(began + pause - clock.now(), 0), lambda: play(card))

    if level.needs_network:
        brains.when_ready(timeline, lambda _: timeline.run(considering(), move))
    else:
        timeline.run(considering(), move)

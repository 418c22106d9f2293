"""The computer as a player: it is given a view, thinks in slices, and names its move."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TYPE_CHECKING

from briscola.ai import Level
from briscola.app.match.networks import Networks
from briscola.app.timeline import Timeline
from briscola.engine.moves import Move
from briscola.engine.view import View

if TYPE_CHECKING:
    from briscola.ai.network import Network

SEARCH_PAUSE = 0.7  # seconds; long enough to cover nearly every search, at any pace
CUT_OFF = 3.0  # a very slow device plays the best move found by then


def lots_for(game_id: str, view: View) -> Random:
    """Unrelated to the shuffle, and the same after a reload or in a second tab."""
    return Random(f"{game_id} {len(view.table.moves)}")


def think(
    level: Level,
    view: View,
    game_id: str,
    networks: Networks,
    timeline: Timeline,
    pause: float,
    then: Callable[[Move], None],
) -> None:
    """The move comes after `pause`, or a longer one that still says nothing about the hand."""
    clock, began, best = timeline.clock, timeline.clock.now(), ""
    rng = lots_for(game_id, view)

    def considering(network: "Network | None") -> Iterator[None]:
        nonlocal best, pause
        from briscola.ai.levels import may_search, thinking

        if pause and may_search(level, view):
            pause = max(pause, SEARCH_PAUSE)
        give_up = clock.now() + CUT_OFF
        for move in thinking(level, view, rng, network):
            best = move
            if clock.now() > give_up:
                return
            yield

    def consider(network: "Network | None") -> None:
        timeline.run(considering(network), wait_out_pause)

    def wait_out_pause() -> None:
        timeline.after(max(began + pause - clock.now(), 0), lambda: then(best))

    if level.needs_network:
        networks.when_ready(view.table.rules.seats, timeline, consider)
    else:
        consider(None)

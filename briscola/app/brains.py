"""The players and the coach, brought in after the first playable moment."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from briscola.app.timeline import Clock, Timeline

if TYPE_CHECKING:
    from briscola.ai.network import Network

# One at a time, each after those it needs, so that no single import holds up the page.
MODULES = (
    "briscola.ai.position",
    "briscola.ai.inputs",
    "briscola.ai.knowledge",
    "briscola.ai.network",
    "briscola.ai.levels",
    "briscola.ai.evaluation",
    "briscola.coach.review",
    "briscola.coach.reasons",
    "briscola.coach.memory",
)
RETRY_PAUSE = 5  # seconds between downloads, while a screen waits for the missing weights


class Brains:
    def __init__(self, clock: Clock) -> None:
        self.timeline = Timeline(clock)
        self.network: Network | None = None
        self.fetch_again: Callable[[], None] | None = None  # set while the weights are missing

    def load(self, weights: bytes, then: Callable[[], None]) -> None:
        def loading() -> Iterator[object]:
            yield from map(import_module, MODULES)
            from briscola.ai.network import loading_network

            self.network = yield from loading_network(weights)

        self.timeline.run(loading(), then)

    def when_ready(self, timeline: Timeline, action: Callable[["Network"], None]) -> None:
        def look(retry_at: float) -> None:
            if self.network:
                action(self.network)
                return
            if (now := timeline.clock.now()) >= retry_at:
                self.retry()
                retry_at = now + RETRY_PAUSE
            timeline.after(0.05, lambda: look(retry_at))

        look(0)

    def retry(self) -> None:
        if self.fetch_again:
            self.fetch_again()

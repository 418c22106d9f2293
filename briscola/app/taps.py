"""Tells a deliberate tap from one of a burst."""

from briscola.app.timeline import Clock

QUIET = 0.35  # seconds; taps closer than this are one burst
LONGEST_WAIT = 1.5  # someone who never stops tapping must still get their turn


class Taps:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.last = self.before_last = float("-inf")

    def note(self) -> None:
        self.before_last, self.last = self.last, self.clock.now()

    @property
    def in_burst(self) -> bool:
        return self.last - self.before_last < QUIET

    def wait_for_quiet(self, since: float) -> float:
        """Seconds until a wait that began at `since` may end."""
        return min(self.last + QUIET, since + LONGEST_WAIT) - self.clock.now()

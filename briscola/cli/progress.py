import sys
import time

WIDTH = 30


class ProgressBar:
    """Redraws one line on a terminal; in a log, prints a line for each twentieth."""

    def __init__(self, total: int, unit: str, done: int = 0) -> None:
        self.total, self.unit, self.first = total, unit, done
        self.started = time.monotonic()
        self.shown = -1

    def show(self, done: int, remark: str = "") -> None:
        live = sys.stderr.isatty()
        step = done * (1000 if live else 20) // self.total
        if step == self.shown:
            return
        self.shown = step
        bar = ("#" * (WIDTH * done // self.total)).ljust(WIDTH, ".")
        pace = (time.monotonic() - self.started) / max(done - self.first, 1)
        minutes, seconds = divmod(round(pace * (self.total - done)), 60)
        line = f"[{bar}] {done:,}/{self.total:,} {self.unit}, {minutes}:{seconds:02} left {remark}"
        ending = "\033[K\r" if live and done < self.total else "\n"
        print(line, end=ending, file=sys.stderr, flush=True)

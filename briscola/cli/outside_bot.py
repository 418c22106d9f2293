"""A command that speaks the bot protocol, and is held to a time limit whatever it does."""

import json
import os
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from briscola.ai import Level
from briscola.cli.errors import CommandError
from briscola.cli.lines import bounded_lines
from briscola.engine.errors import BriscolaError
from briscola.engine.fields import parse_fields
from briscola.engine.moves import Move, parse_move
from briscola.engine.record import LINE_LIMIT, request_for
from briscola.engine.view import View

ANSWER_SECONDS = 60


class OutsideBot:
    """It ends when its input closes with this process, or is ended at its first fault."""

    def __init__(self, command: str) -> None:
        self.command = command
        self.fault: BaseException | None = None
        try:
            self.process = subprocess.Popen(
                shlex.split(command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
                start_new_session=True,  # so that whatever it starts can be ended with it
            )
        except (OSError, ValueError) as error:
            raise CommandError(
                f"`{command}` is neither a level ({', '.join(Level)}) nor a command: {error}"
            ) from None
        self.requests: SimpleQueue[str] = SimpleQueue()
        self.answers: SimpleQueue[str] = SimpleQueue()
        Thread(target=self.converse, daemon=True).start()

    def converse(self) -> None:
        """In a thread, since both reading and writing can block for good."""
        assert self.process.stdin
        assert self.process.stdout
        lines = bounded_lines(self.process.stdout)
        while request := self.requests.get():
            with suppress(OSError):  # a dead bot is reported by its missing answer
                print(request, file=self.process.stdin, flush=True)
            self.answers.put(next(lines, "").strip().removeprefix("\ufeff"))

    def choose(self, view: View) -> Move:
        if self.fault:
            raise self.fault
        try:
            return self.ask(view)
        except (CommandError, KeyboardInterrupt) as fault:
            self.fault = fault
            self.kill()
            raise

    def ask(self, view: View) -> Move:
        self.requests.put(request := json.dumps(request_for(view)))
        line = ""
        with suppress(Empty):
            line = self.answers.get(timeout=ANSWER_SECONDS)
        if not line:
            raise CommandError(f"`{self.command}` ended, or gave no answer in {ANSWER_SECONDS} s")
        with suppress(BriscolaError):
            if (move := parse_move(parse_fields(line, LINE_LIMIT).get("card", str))) in view.moves:
                return move
        raise CommandError(f"`{self.command}` answered {printable(line[:200])} to {request}")

    def kill(self) -> None:
        if sys.platform == "win32":
            whole_tree = ["taskkill", "/F", "/T", "/PID", str(self.process.pid)]
            subprocess.run(whole_tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):  # nothing of it is left
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


def printable(text: str) -> str:
    return text if text.isprintable() else repr(text)

"""`replay` and `bot`: one JSON answer for each JSON line."""

import json
from collections.abc import Callable, Iterator
from random import Random
from typing import IO, TextIO

from briscola.ai import Level
from briscola.ai.levels import choose
from briscola.engine.errors import BriscolaError
from briscola.engine.record import LINE_LIMIT, outcome, parse_record, parse_request


def open_lines(path: str) -> TextIO:
    """`-` is standard input."""
    return open(0 if path == "-" else path, encoding="utf-8-sig", errors="replace")


def bounded_lines(source: IO[str]) -> Iterator[str]:
    """Cuts an over-long line just past the limit, so that it is refused without being held."""
    while line := source.readline(LINE_LIMIT + 1):
        if line.strip() or len(line) > LINE_LIMIT:
            yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = source.readline(LINE_LIMIT)


def answer_lines(source: TextIO, answer: Callable[[str], dict[str, object]]) -> int:
    """Returns how many lines were refused."""
    refused = 0
    for line in bounded_lines(source):
        try:
            reply = answer(line)
        except BriscolaError as error:
            reply = {"error": str(error)}
            refused += 1
        print(json.dumps(reply), flush=True)
    return refused


def replay(path: str) -> int:
    with open_lines(path) as source:
        return 1 if answer_lines(source, lambda line: outcome(parse_record(line))) else 0


def bot(level: Level, seed: int | None) -> int:
    def answer(line: str) -> dict[str, object]:
        view = parse_request(line)
        # Seeding each request afresh makes its answer independent of the requests before it.
        situation = (seed, sorted(view.hand), view.table.turned_up, view.table.moves)
        return {"card": choose(level, view, Random(None if seed is None else str(situation)))}

    with open_lines("-") as source:
        answer_lines(source, answer)
    return 0

"""Verifies a book of puzzles against the shipped network, and fills the gaps with new ones."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from random import Random

from briscola.ai import Level
from briscola.ai.levels import choose
from briscola.cli.errors import CommandError
from briscola.cli.progress import ProgressBar
from briscola.cli.puzzle_standards import (
    beats_rules_of_thumb,
    difficulty,
    is_sound,
    judged,
    likely_answer,
    reasons,
)
from briscola.coach.puzzles import Puzzle
from briscola.coach.puzzles.book import TRICKS, Chapter, Entry, line_of, numbered_deal, parse_book
from briscola.engine.errors import BriscolaError
from briscola.engine.game import Game

CHAPTER_AT = {trick: chapter for chapter, tricks in TRICKS.items() for trick in tricks}
# The most of a chapter that rules of thumb may solve, and that may share one reason.
PLAIN_SHARE, SAME_REASON_SHARE = 0.5, 0.4


class Draft:
    """One chapter, as it fills up."""

    def __init__(self, size: int) -> None:
        self.size, self.plain = size, 0
        self.entries: list[Entry] = []
        self.reasons: Counter[str] = Counter()

    @property
    def is_full(self) -> bool:
        return len(self.entries) == self.size

    def has_room(self, *, plain: bool) -> bool:
        return not self.is_full and not (plain and self.plain >= PLAIN_SHARE * self.size)

    def offer(self, entry: Entry, puzzle: Puzzle) -> bool:
        belongs = len(puzzle.view.table.tricks) in TRICKS[entry.chapter]
        if not belongs or not is_sound(puzzle, entry.chapter):
            return False
        why, plain = reasons(puzzle)[0], not beats_rules_of_thumb(puzzle.view, puzzle.best)
        if not self.has_room(plain=plain) or self.reasons[why] >= SAME_REASON_SHARE * self.size:
            return False
        self.entries.append(entry._replace(figures=puzzle.figures))
        self.reasons[why] += 1
        self.plain += plain
        return True


def positions(number: int) -> Iterator[tuple[Entry, Game]]:
    """Of a game between two Hard players, while it is open. The figures are still to come."""
    game, places, rng = numbered_deal(number), "", Random(number)
    while len((view := game.view(game.table.turn)).hand) == 3 and view.table.sure_winner is None:
        if chapter := CHAPTER_AT.get(len(view.table.tricks)):
            yield Entry(chapter, number, places, {}), game
        card = choose(Level.HARD, view, rng)
        game, places = game.play(card), places + str(view.hand.index(card))


def add_one_from(number: int, drafts: dict[Chapter, Draft]) -> None:
    """At most one from a deal, so that no puzzle gives another away."""
    for entry, game in positions(number):
        draft, view = drafts[entry.chapter], game.view(game.table.turn)
        if draft.is_full or not (answer := likely_answer(view, entry.chapter)):
            continue
        is_wanted = draft.has_room(plain=not beats_rules_of_thumb(view, answer))
        if is_wanted and draft.offer(entry, judged(game)):
            return


def read_book(path: Path) -> list[tuple[Entry, Puzzle]]:
    path.touch()  # a path that cannot be written should fail before minutes of work
    book = []
    for number, line in enumerate(path.read_text("utf-8", "replace").splitlines(), 1):
        try:
            book += [(entry, entry.puzzle) for entry in parse_book(line)]
        except (BriscolaError, ValueError, TypeError, IndexError):
            raise CommandError(f"{path} is not a book of puzzles: see line {number}") from None
    return book


def puzzles(path: Path, size: int) -> int:
    old = read_book(path)
    held = Counter(entry.chapter for entry, _ in old)
    drafts = {chapter: Draft(max(size, held[chapter])) for chapter in Chapter}
    bar, kept = ProgressBar(sum(draft.size for draft in drafts.values()), "puzzles"), 0
    for entry, puzzle in old:
        afresh = judged(puzzle.game)
        kept += afresh.best == puzzle.best and drafts[entry.chapter].offer(entry, afresh)
        bar.show(kept)
    numbers = count(max((entry.deal for entry, _ in old), default=0) + 1)
    while not all(draft.is_full for draft in drafts.values()):
        add_one_from(next(numbers), drafts)
        bar.show(sum(len(draft.entries) for draft in drafts.values()))
    book = [entry for draft in drafts.values() for entry in sorted(draft.entries, key=difficulty)]
    path.write_text("".join(map(line_of, book)), "utf-8")
    print(f"{path}: {kept} verified, {len(old) - kept} dropped, {len(book) - kept} new")
    return 0

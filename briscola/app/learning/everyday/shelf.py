"""The book of puzzles and the player's own mistakes: which comes next, and what an answer does."""

from typing import TYPE_CHECKING

from briscola.app.intents import Action
from briscola.app.scenes.everyday import ChapterScene, MistakesScene, PuzzlesScene
from briscola.app.scenes.parts import Button
from briscola.app.storage.everyday import Page, Posed
from briscola.app.storage.puzzles import MISTAKES, TRIED, Tried
from briscola.app.texts.everyday import Words
from briscola.coach.puzzles import Puzzle
from briscola.coach.puzzles.book import Chapter, Entry, parse_book

if TYPE_CHECKING:
    from briscola.app.tab import Tab


class Shelf:
    def __init__(self, tab: "Tab") -> None:
        self.tab, self.store = tab, tab.store
        self.book: dict[Chapter, list[Entry]] = {}
        self.failed = False
        self.rereading = False  # a chapter that was all solved when it was opened
        self.missed_lately: list[Puzzle] = []  # their answers are too fresh to ask again
        self.load()
        self.fetch()

    def load(self) -> None:
        self.tried = self.store.load(TRIED) or Tried()
        self.mistakes = self.store.load(MISTAKES) or ()

    def fetch(self) -> None:
        self.failed = False
        self.tab.ports.browser.fetch_puzzles(self.fetched)

    def fetched(self, content: bytes | None) -> None:
        if content is None:
            self.failed = True
        else:
            entries = parse_book(content.decode())
            self.book = {name: [e for e in entries if e.chapter is name] for name in Chapter}
        self.tab.refresh()

    def pages(self, chapter: Chapter) -> list[Page]:
        entries = enumerate(self.book.get(chapter, ()), 1)
        return [Page(chapter, number, entry.id) for number, entry in entries]

    def posed(self, page: Page) -> Posed:
        return Posed(self.book[page.chapter][page.number - 1].puzzle, page)

    def first_in(self, chapter: Chapter) -> Posed | None:
        """The first not yet tried, or else the one missed longest ago, or else the first again."""
        pages, (solved, missed) = self.pages(chapter), self.tried
        untried = [page for page in pages if page.id not in solved and page.id not in missed]
        again = [page for name in missed for page in pages if page.id == name]
        self.rereading = not (untried or again)
        return self.posed((untried or again or pages)[0]) if pages else None

    def first_mistake(self) -> Posed | None:
        waiting = (puzzle for puzzle in self.mistakes if puzzle not in self.missed_lately)
        return next(map(Posed, waiting), None)

    def following(self, posed: Posed) -> Posed | None:
        if not posed.page:
            return self.first_mistake()
        later = self.pages(posed.page.chapter)[posed.page.number :]
        wanted = (page for page in later if self.rereading or page.id not in self.tried.solved)
        return next(map(self.posed, wanted), None)

    def note_answer(self, posed: Posed, *, right: bool) -> None:
        """A mistake that is made again goes to the back of the queue."""
        if posed.page:
            self.tried = (self.store.load(TRIED) or Tried()).after(posed.page.id, right=right)
            self.store.save(TRIED, self.tried)
            return
        stored = self.store.load(MISTAKES) or ()
        again = [posed.puzzle] * (not right and posed.puzzle in stored)
        self.mistakes = (*(puzzle for puzzle in stored if puzzle != posed.puzzle), *again)
        self.missed_lately += again
        self.store.save(MISTAKES, self.mistakes)

    def puzzles_scene(self, words: Words) -> PuzzlesScene:
        return PuzzlesScene(
            words("puzzle.title"),
            words("puzzle.missing" if self.failed else "puzzle.about"),
            tuple(self.chapter_scene(words, chapter) for chapter in self.book),
            Button(Action.PUZZLE, words("action.retry")) if self.failed else None,
        )

    def chapter_scene(self, words: Words, chapter: Chapter) -> ChapterScene:
        ids = {entry.id for entry in self.book[chapter]}
        solved = len(ids.intersection(self.tried.solved))
        return ChapterScene(
            Button(Action.PUZZLE, words(f"chapter.{chapter}"), chapter),
            words(f"chapter.{chapter}.about"),
            solved,
            len(ids),
            words("puzzle.solved", count=solved, size=len(ids)),
        )

    def mistakes_scene(self, words: Words) -> MistakesScene:
        return MistakesScene(
            words("mistakes.title"),
            words.counted("mistakes.waiting", len(self.mistakes)),
            Button(Action.MISTAKES, words("mistakes.go")) if self.mistakes else None,
        )

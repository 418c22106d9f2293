"""The table, with a puzzle on it. The first tap answers; after that, the game can be played on."""

from typing import TYPE_CHECKING, Any

from briscola.ai import Level
from briscola.app.intents import Action, Intent, Press
from briscola.app.learning.everyday.puzzle_memory import puzzle_memory
from briscola.app.learning.everyday.shelf import Shelf
from briscola.app.learning.wording import reason_text
from briscola.app.match.referee import Referee, new_match
from briscola.app.match.setup import Kind, against_computers
from briscola.app.scenes.parts import Button, Edge
from briscola.app.scenes.table import SeatScene, Sound, Standing, TableScene
from briscola.app.storage.everyday import EVERYDAY, EverydayMark, Posed
from briscola.app.storage.format import Format
from briscola.app.table.choosing import Choosing
from briscola.app.table.narration import score_text, sentences
from briscola.app.table.phases import Settling
from briscola.app.table.screen import TableScreen
from briscola.app.texts.everyday import Words
from briscola.coach.puzzles.book import Chapter
from briscola.coach.reasons import reason_against, reason_for_best
from briscola.engine.cards import Card, Cards
from briscola.engine.moves import Move
from briscola.engine.seating import Player

if TYPE_CHECKING:
    from briscola.app.tab import Tab


class Solving(Choosing):
    """The puzzle's own turn. The answer stays in the hand, beside the cards it is compared with."""

    table: "PuzzleTable"

    @property
    def guided(self) -> Cards:
        posed = self.table.posed
        return (posed.puzzle.best,) if posed.answer else ()

    def play(self, move: Move) -> None:
        if self.table.posed.answer:
            super().play(move)
        else:
            self.selected = None
            self.table.take_answer(move)


class PuzzleTable(TableScreen):
    def __init__(self, tab: "Tab", shelf: Shelf, posed: Posed) -> None:
        game, self.shelf, self.posed = posed.puzzle.game, shelf, posed
        setup = against_computers(Level.HARD, game.table.rules)
        super().__init__(tab, Referee(new_match(Kind.PUZZLE, setup, game, game.table.turn)))

    @property
    def view(self) -> object:
        """So that a double tap cannot play on past the explanation."""
        return super().view, self.posed.answer

    @property
    def bookmark(self) -> tuple[Format[Any], object]:
        return EVERYDAY, EverydayMark(posed=self.posed)

    @property
    def words(self) -> Words:
        return Words(*self.tab.texts)

    @property
    def is_at_the_puzzle(self) -> bool:
        return self.referee.table == self.posed.puzzle.game.table

    def proceed(self, delay: float) -> None:
        if self.is_at_the_puzzle:
            self.enter(Settling(self, delay, Solving(self)))
        else:
            super().proceed(delay)

    def take_answer(self, card: Card) -> None:
        right = self.posed.puzzle.accepts(card)
        self.posed = self.posed._replace(answer=card)
        self.shelf.note_answer(self.posed, right=right)
        self.tell((), Sound.SIXTY_ONE if right else Sound.NOT_WON)
        self.proceed(0)

    def handle(self, intent: Intent) -> None:
        if intent != Press(Action.NEXT):
            super().handle(intent)
        elif self.posed.answer:
            posed, navigation = self.shelf.following(self.posed), self.tab.navigation
            tables = [PuzzleTable(self.tab, self.shelf, posed)] if posed else []
            navigation.show(*navigation.screens[1:-1], *tables)

    def coach_says(self) -> str:
        words, (puzzle, page, answer) = self.words, self.posed
        view, evaluation = puzzle.view, puzzle.evaluation
        if not answer:
            if page and page.chapter is Chapter.ENDING:
                return words("puzzle.make_61")
            return words("puzzle.find" if page else "mistakes.find")
        if not puzzle.accepts(answer):
            opening, reason = "puzzle.wrong", reason_against(view, evaluation, answer)
        else:
            opening = "puzzle.right" if answer == puzzle.best else "puzzle.good_too"
            reason = reason_for_best(view, evaluation)
        return f"{words(opening)} {reason_text(self.tab.texts, view, reason)}"

    def scene(self) -> TableScene:
        scene, words, (_, page, answer) = super().scene(), self.words, self.posed
        title = f"{words(f'chapter.{page.chapter}')} · {page.number}" if page else ""
        onward = words("puzzle.next") if answer else ""
        scene = scene._replace(
            everyday=True,
            standing=Standing((), title or words("mistakes.title"), ""),
            tools=scene.tools._replace(onward=onward),
        )
        if result := scene.result:
            buttons = (Button(Action.NEXT, onward), *result.buttons[1:])
            return scene._replace(result=result._replace(buttons=buttons))
        return self.with_the_puzzle(scene) if self.is_at_the_puzzle else scene

    def with_the_puzzle(self, scene: TableScene) -> TableScene:
        texts, (puzzle, _, answer) = self.tab.texts, self.posed
        said = self.coach_says()
        if isinstance(self.phase, Solving) and self.phase.selected is not None and not answer:
            said = f"{said} {texts('table.tap_again')}"
        memory = puzzle_memory(puzzle.view, texts)
        table = puzzle.game.table
        laid = (f"{laid.name}: {laid.face.label}" for laid in scene.trick if laid.face)
        setting = [texts("table.trump_is", suit=texts.suit(table.trump)), score_text(self), *laid]
        return scene._replace(
            lesson=True,
            solved=puzzle.accepts(answer) if answer else None,
            seats=tuple(self.seat_at_the_puzzle(seat, said) for seat in scene.seats),
            memory=memory._replace(points=self.words("puzzle.play_on")) if answer else memory,
            announcement=said if answer else sentences([*setting, said]),
        )

    def seat_at_the_puzzle(self, seat: SeatScene, said: str) -> SeatScene:
        """Even a hidden score shows, since the solver had no chance to count."""
        if seat.pile:
            points = self.referee.table.points(self.referee.seating.side_of(Player(seat.pile.side)))
            seat = seat._replace(pile=seat.pile._replace(points=str(points)))
        return seat._replace(status=said, advice=True) if seat.edge is Edge.NEAR else seat

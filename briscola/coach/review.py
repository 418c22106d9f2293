"""Grades the moves of a finished game and splits its result into luck and play."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from briscola.ai.evaluation import SAMPLES, Evaluation, evaluating
from briscola.ai.knowledge import result_of
from briscola.ai.network import Network
from briscola.ai.work import Work
from briscola.engine.cards import Card
from briscola.engine.game import Game, deal
from briscola.engine.rules import Seat
from briscola.engine.view import View

FAULTS = (("blunder", 0.15), ("mistake", 0.07), ("inaccuracy", 0.0))  # by the chance given up
OPPONENT_SAMPLES = SAMPLES // 4  # only the sum of their losses is shown, and noise averages out


@dataclass(frozen=True)
class Move:
    number: int  # how many plays came before it
    view: View
    card: Card
    evaluation: Evaluation

    @property
    def loss(self) -> float:
        return self.evaluation.loss(self.card)

    @property
    def is_fault(self) -> bool:
        return self.evaluation.is_clearly_worse(self.card)

    @property
    def grade(self) -> str:
        if len(self.view.hand) == 1:
            return "forced"
        if self.is_fault:
            return next(name for name, at_least in FAULTS if self.loss >= at_least)
        return "best" if self.card == self.evaluation.best else "good"


@dataclass(frozen=True)
class Summary:
    """An even start, plus luck and `their_losses`, less the player's own, gives the result."""

    result: float
    faults: float
    close_calls: float  # all the differences too small to blame one by one
    their_losses: float

    @property
    def luck(self) -> float:
        return self.result - 0.5 + self.faults + self.close_calls - self.their_losses


class Review:
    """Fills in as `analysing` runs: the seat's own moves first, in order."""

    def __init__(self, game: Game, seat: Seat) -> None:
        self.game, self.seat = game, seat
        self.plays = game.table.plays
        self.stages = list(accumulate(self.plays, Game.play, initial=deal(game.deck)))
        self.mine: list[Move] = []
        self.theirs: list[Move] = []

    def numbers_of(self, seat: Seat) -> list[int]:
        return [n for n, stage in enumerate(self.stages[:-1]) if stage.table.turn == seat]

    @property
    def progress(self) -> int:
        return len(self.mine) + len(self.theirs)

    def analysing(self, network: Network, samples: int = SAMPLES) -> Work[None]:
        for seat, moves, effort in (
            (self.seat, self.mine, samples),
            (Seat(1 - self.seat), self.theirs, min(samples, OPPONENT_SAMPLES)),
        ):
            for number in self.numbers_of(seat)[len(moves) :]:
                view = self.stages[number].view(seat)
                evaluation = yield from evaluating(network, view, effort)
                moves.append(Move(number, view, self.plays[number], evaluation))
                yield

    @property
    def summary(self) -> Summary | None:
        if self.progress < len(self.plays):
            return None
        return Summary(
            result_of(self.game.table.scores[self.seat]),
            total_loss(move for move in self.mine if move.is_fault),
            total_loss(move for move in self.mine if not move.is_fault),
            total_loss(self.theirs),
        )


def total_loss(moves: Iterable[Move]) -> float:
    return sum(move.loss for move in moves)

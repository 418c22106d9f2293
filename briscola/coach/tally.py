"""How each move fared on the same guessed deals."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from briscola.ai.position import Position, are_allies
from briscola.ai.search.playouts import Playouts
from briscola.ai.work import Work

PLAYOUT_EFFORT = 0.4  # what a playout costs besides its passes of the network, in passes


class Fate(NamedTuple):
    """Of one move on one deal."""

    nearer_chance: float  # at an earlier turn: steadier, but more the network's opinion
    chance: float
    points: float
    takes: bool

    def blended(self, deeper_share: float) -> float:
        return self.nearer_chance + deeper_share * (self.chance - self.nearer_chance)


class Horizon(NamedTuple):
    """The mover's later turns at which the network's opinion stands in for the rest of the game."""

    nearer: int
    last: int


SHORT, TO_THE_END = Horizon(1, 2), Horizon(2, 99)


class Tally:
    def __init__(self, playouts: Playouts, moves: Sequence[int], horizon: Horizon) -> None:
        self.playouts, self.horizon = playouts, horizon
        self.fates: dict[int, list[Fate]] = {move: [] for move in moves}
        self.deals = 0

    @property
    def effort(self) -> float:
        """In passes of the network. Counting these, not time, gives every device one answer."""
        return len(self.playouts.judged) + PLAYOUT_EFFORT * self.deals * len(self.fates)

    def trying(self, deal: Position) -> Work[None]:
        for move, fates in self.fates.items():
            looks = list(islice(self.playouts.outlooks(deal, move), self.horizon.last))
            last, nearer = looks[-1], looks[: self.horizon.nearer][-1]
            takes = are_allies(deal, self.playouts.seat, last.first_taker)
            fates.append(Fate(nearer.chance, last.chance, last.points, takes))
            yield
        self.deals += 1


def mean_and_variance(values: Sequence[float], surprise: float) -> tuple[float, float]:
    """Of the mean. A few values that agree must not look certain, so one `surprise` is added."""
    count = len(values)
    mean = sum(values) / count
    return mean, (sum((value - mean) ** 2 for value in values) + surprise**2) / count**2

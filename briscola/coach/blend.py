"""Weighs the playouts against the network's own opinion, each by its precision."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from briscola.coach.allowances import Allowance
from briscola.coach.evaluation import Prospect
from briscola.coach.tally import Fate, mean_and_variance

Fates = Mapping[int, Sequence[Fate]]

CHANCE_SURPRISE, POINTS_SURPRISE = 0.15, 6.0
POINTS_SPREAD = 4.0  # how far apart two cards tend to end, before any deal is tried


class Opinion(NamedTuple):
    """The network's, without any playout."""

    chance: float
    gains: Mapping[int, float]  # by move; only their differences count

    @property
    def favourite(self) -> int:
        return max(self.gains, key=self.gains.__getitem__)

    @property
    def stakes(self) -> float:
        """Gaps and their errors both shrink as a game becomes one-sided."""
        return float(max(4 * self.chance * (1 - self.chance), 0.04) ** 0.5)


def blended(opinion: Opinion, fates: Fates, allowance: Allowance) -> dict[int, Prospect]:
    """Every move is measured from the favourite, since gaps are far steadier than chances."""
    anchor, stakes = fates[opinion.favourite], opinion.stakes

    def weighed(values: list[float], expected: float) -> float:
        mean, variance = mean_and_variance(values, CHANCE_SURPRISE * stakes)
        doubt = (allowance.network_error * stakes) ** 2
        trust = doubt / (doubt + variance + (allowance.playout_error * stakes) ** 2)
        return expected + trust * (mean - expected)

    chance = weighed([fate.blended(allowance.deeper_share) for fate in anchor], opinion.chance)
    points = sum(fate.points for fate in anchor) / len(anchor)
    prospects = {}
    for move, own in fates.items():
        expected = allowance.network_scale * (
            opinion.gains[move] - opinion.gains[opinion.favourite]
        )
        gap, variance = mean_and_variance(point_gaps(own, anchor), POINTS_SURPRISE)
        prospects[move] = Prospect(
            chance + weighed(chance_gaps(own, anchor, allowance), expected),
            points + gap * POINTS_SPREAD**2 / (POINTS_SPREAD**2 + variance),
            sum(fate.takes for fate in own) / len(own),
        )
    return prospects


def chance_gaps(own: Sequence[Fate], anchor: Sequence[Fate], allowance: Allowance) -> list[float]:
    share = allowance.deeper_share
    return [a.blended(share) - b.blended(share) for a, b in zip(own, anchor, strict=True)]


def point_gaps(own: Sequence[Fate], anchor: Sequence[Fate]) -> list[float]:
    return [a.points - b.points for a, b in zip(own, anchor, strict=True)]


def is_steady(opinion: Opinion, fates: Fates, allowance: Allowance) -> bool:
    """Whether more deals would hardly change a figure that is shown."""
    anchor, surprise = fates[opinion.favourite], CHANCE_SURPRISE * opinion.stakes
    return all(
        mean_and_variance(chance_gaps(own, anchor, allowance), surprise)[1] < 0.004**2
        and mean_and_variance(point_gaps(own, anchor), POINTS_SURPRISE)[1] < 0.4**2
        for own in fates.values()
    )

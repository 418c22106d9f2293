"""Master's late-game search: the network's opinion, corrected by playing the game out."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from briscola.ai.network import Network
from briscola.ai.playouts import Playouts
from briscola.ai.position import TRICKS, Position


class Plan(NamedTuple):
    samples: int  # pairs of deals at most. Counting them, not time, lets a seed reproduce a move
    horizon: int  # tricks played out
    doubt: float  # how far off the network tends to be between two cards that it likes equally
    widest_gap: float  # log-odds behind the favourite past which a card is not worth trying


# By the number of finished tricks. Earlier than this, searching did not improve on the network.
# In the last two, every possible deal is tried instead of a sample.
PLANS = {
    11: Plan(40, 2, 0.015, 3),
    12: Plan(56, 2, 0.02, 4),
    13: Plan(80, 2, 0.03, 6),
    14: Plan(152, 3, 0.045, 9),
    15: Plan(0, 2, 0.08, 14),
    16: Plan(0, 1, 0.11, 99),
}
ROUND = 4  # samples between looks at the standings
CLEAR_GAP = 1.8  # standard errors behind the leader at which a card is dropped
MODEL_VARIANCE = 0.012**2  # the opponent is not quite the network, however many deals are tried


def searching(network: Network, position: Position, favourite: int, rng: Random) -> Iterator[int]:
    """Yields the best card so far, often. The last one is the answer."""
    plan = PLANS[position[TRICKS]]
    playouts = Playouts(network, position, plan.horizon, rng)
    preferences = playouts.judgement.preferences()
    gaps = {card: max(preferences[favourite] - value, 0) for card, value in preferences.items()}
    best, cards = favourite, [card for card, gap in gaps.items() if gap < plan.widest_gap]

    def believed_gain(card: int, over: int) -> tuple[float, float]:
        """Playouts and prior, each weighted by its precision: the gain and its standard error."""
        prior = expected_loss(gaps[over]) - expected_loss(gaps[card])
        prior_variance = (plan.doubt + 0.01 * max(gaps[card], gaps[over])) ** 2
        mean, variance = playouts.gain(card, over)
        share = prior_variance / (prior_variance + variance + MODEL_VARIANCE)
        return prior + share * (mean - prior), (share * variance) ** 0.5

    for tried in range(1, max(plan.samples, 1) + 1):
        if len(cards) == 1:
            return
        for _ in playouts.try_every_deal(cards) if playouts.countable else playouts.sample(cards):
            yield best
        if playouts.countable or not tried % ROUND:
            gains = {card: believed_gain(card, best) for card in cards}
            best = max(cards, key=lambda card: (gains[card][0], card == favourite))
            gains = {card: believed_gain(card, best) for card in cards if card != best}
            cards = [best, *(c for c, (gain, error) in gains.items() if gain > -CLEAR_GAP * error)]
            yield best


def expected_loss(gap: float) -> float:
    """The winning chance that a card tends to give up, by its log-odds behind the favourite."""
    return 0.003 * gap + 0.001 * gap**2

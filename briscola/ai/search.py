"""Master's late-game search: the network's opinion, corrected by playing the game out."""

from collections.abc import Iterator
from random import Random

from briscola.ai.network import Network
from briscola.ai.playouts import Playouts
from briscola.ai.position import DRAWING_TRICKS, TRICKS, Position

# The most pairs of deals tried, by the number of finished tricks. Counting samples and not time
# makes a seed reproduce a move, and strength the same on every device.
SAMPLES = {11: 40, 12: 56, 13: 80, 14: 112, 15: 160, 16: 200}
ROUND = 4  # samples between looks at the standings

# A card's log-odds behind the favourite predict how much winning chance it gives up.
CHANCE_PER_LOG_ODDS = 0.004
PRIOR_VARIANCE = 0.03**2
CLEAR_GAP = 2.0  # standard errors behind the leader at which a card is dropped


def searching(network: Network, position: Position, favourite: int, rng: Random) -> Iterator[int]:
    """Yields the best card so far, often. The last one is the answer."""
    playouts = Playouts(network, position, DRAWING_TRICKS, rng)
    preferences = playouts.judgement.preferences()
    best, rivals = favourite, [card for card in preferences if card != favourite]
    for _ in range(SAMPLES[position[TRICKS]] // ROUND):
        for _ in range(ROUND):
            for _ in playouts.sample([best, *rivals]):
                yield best
        gains = {card: believed_gain(playouts, preferences, card, best) for card in rivals}
        rivals = [card for card, (gain, error) in gains.items() if gain > -CLEAR_GAP * error]
        challenger = max(gains, key=gains.__getitem__)
        if gains[challenger][0] > 0:
            rivals[rivals.index(challenger)], best = best, challenger
        yield best
        if not rivals:
            return


def believed_gain(
    playouts: Playouts, preferences: dict[int, float], card: int, over: int
) -> tuple[float, float]:
    """Samples and prior, each weighted by its precision: the gain and its standard error."""
    prior = CHANCE_PER_LOG_ODDS * (preferences[card] - preferences[over])
    mean, variance = playouts.gain(card, over)
    share = PRIOR_VARIANCE / (PRIOR_VARIANCE + variance)
    return prior + share * (mean - prior), (share * variance) ** 0.5

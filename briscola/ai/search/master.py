"""Master's search: the network's opinion, corrected by playing the game out."""

from collections.abc import Iterator

from briscola.ai.search.plans import Plan
from briscola.ai.search.trial import Trial

EFFORT = 1450  # passes of the network for one move
LONG_SHOT = 2.5  # standard errors behind the favourite past which a card is not even tried
ROUND = 12  # deals between looks at the standings
CLEAR_GAP = 2.0  # standard errors behind the leader at which a card is dropped


def contenders(cards: list[int], preferences: dict[int, float], plan: Plan) -> list[int]:
    """Those that a search could put ahead of the first, with the first. Empty if there is none."""
    reach = LONG_SHOT * plan.trust * plan.doubt
    near = [c for c in cards if plan.slope * (preferences[cards[0]] - preferences[c]) < reach]
    return near if len(near) > 1 else []


def searching(trial: Trial, plan: Plan, cards: list[int]) -> Iterator[int]:
    """Yields the best of `cards` so far, often. The favourite comes first, the answer last."""
    preferences = trial.playouts.judgement.preferences()
    best = cards[0]

    def believed_gain(card: int, over: int) -> tuple[float, float]:
        """Playouts and prior, each weighted by its precision: the gain and its standard error."""
        prior = plan.slope * (preferences[card] - preferences[over])
        mean, variance = trial.gain(card, over)
        share = plan.doubt**2 / (plan.doubt**2 + variance)
        return prior + plan.trust * share * (mean - prior), plan.trust * (share * variance) ** 0.5

    while len(cards) > 1 and trial.effort() < EFFORT:
        for _ in range(1 if trial.is_countable else ROUND):
            for _ in trial.try_every_deal(cards) if trial.is_countable else trial.sample(cards):
                yield best
        gains = {card: believed_gain(card, best)[0] for card in cards}
        best = max(cards, key=gains.__getitem__)
        behind = {card: believed_gain(card, best) for card in cards if card != best}
        cards = [best, *(c for c, (gain, error) in behind.items() if gain > -CLEAR_GAP * error)]
        yield best

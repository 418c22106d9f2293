"""Tries cards on guessed deals, with the network playing both sides from their own views."""

from random import Random

from briscola.ai.belief import every_deal, guessed_deals
from briscola.ai.ending import final_points
from briscola.ai.knowledge import result_of
from briscola.ai.network import Network
from briscola.ai.position import DRAWING_TRICKS, HAND, SCORE, TRICKS, TURN, Position, play
from briscola.ai.work import Work

# A result lies between 0 and 1. A few samples that happen to agree must not look certain, so the
# spread is worked out as if one more had differed by this much.
SURPRISE = 0.35
COUNTABLE_FROM = 15  # finished tricks; from here at most 120 deals are possible


class Playouts:
    """Results by card. All cards are tried on the same deals, so their differences are steady."""

    def __init__(self, network: Network, position: Position, horizon: int, rng: Random) -> None:
        """After `horizon` tricks, the network's chance to win stands in for the rest."""
        self.network = network
        self.seat = position[TURN]
        self.last_trick = position[TRICKS] + horizon
        self.countable = position[TRICKS] >= COUNTABLE_FROM
        self.position = position
        self.to_the_end = self.last_trick >= DRAWING_TRICKS
        self.judgement = network.judge(position)
        self.deals = guessed_deals(position, self.judgement.holding_weights(), rng)
        self.results: dict[int, list[float]] = {card: [] for card in self.judgement.hand}
        # By the line of play and the mover's hand, which together are all that the mover knows.
        self.choices: dict[int, int] = {}
        self.chances: dict[int, float] = {}

    def sample(self, cards: list[int]) -> Work[None]:
        deal, twin = next(self.deals)
        for card in cards:
            result = self.result(deal, card)
            yield
            self.results[card].append((result + self.result(twin, card)) / 2)
            yield

    def try_every_deal(self, cards: list[int]) -> Work[None]:
        deals = every_deal(self.position, self.judgement.holding_weights())
        yield
        for card in cards:
            expected = 0.0
            for deal, chance in deals:
                expected += chance * self.result(deal, card)
                yield
            self.results[card] = [min(expected, 1.0)]

    def result(self, deal: Position, card: int) -> float:
        position, line = deal.copy(), 1
        while True:
            play(position, card)
            mover = position[TURN]
            if position[SCORE + mover] > 60:  # only the taker can just have passed 60
                return float(mover == self.seat)
            if position[TRICKS] == DRAWING_TRICKS:
                leader_result = result_of(final_points(position))
                return leader_result if mover == self.seat else 1 - leader_result
            line = 40 * line + card
            known = line << 40 | position[HAND + mover]
            # Always stop on my own turn: the opponent's estimate would ignore the cards I hold.
            if mover == self.seat and position[TRICKS] >= self.last_trick:
                if known not in self.chances:
                    self.chances[known] = self.network.judge(position).chance()
                return self.chances[known]
            if known not in self.choices:
                self.choices[known] = self.network.judge(position).favourite()
            card = self.choices[known]

    def gain(self, card: int, over: int) -> tuple[float, float]:
        """The mean gain from playing `card` instead of `over`, and the variance of that mean."""
        gains = [a - b for a, b in zip(self.results[card], self.results[over], strict=False)]
        count = len(gains)
        mean = sum(gains) / count
        squares = sum((gain - mean) ** 2 for gain in gains) + self.to_the_end * SURPRISE**2
        return mean, 0.0 if self.countable else squares / count**2

"""Candidate cards tried on the same deals, so that the differences between them are steady."""

from random import Random

from briscola.ai.position import SEATS, TRICKS, Position
from briscola.ai.search.playouts import NOBODY, Playouts
from briscola.ai.work import Work

POINT_WORTH = 0.001  # in chance to win: enough to settle a game that is as good as decided
CASUAL_EVERY = 4  # in one deal of so many, the partner is not taken to play like the network
COUNTABLE = 140  # up to this many possible deals, every one is tried
PLAYOUT_EFFORT = 0.5  # what a playout costs besides its passes of the network, in passes
# A few deals that happen to agree must not look certain, so the spread is worked out as if one
# more had differed by this much.
SURPRISE = 0.3


class Trial:
    def __init__(self, playouts: Playouts, horizon: int, rng: Random) -> None:
        position = playouts.position
        self.playouts, self.last_trick = playouts, position[TRICKS] + horizon
        self.partner = playouts.seat ^ 2 if position[SEATS] == 4 else NOBODY
        self.is_countable = playouts.belief.deal_count() <= COUNTABLE
        self.deals = playouts.belief.guessed_deals(rng)
        self.worths: dict[int, list[float]] = {card: [] for card in playouts.judgement.hand}
        self.played = 0

    def effort(self) -> float:
        """In passes of the network. Counting these, not time, lets a seed reproduce a move."""
        return self.passes() + PLAYOUT_EFFORT * self.played

    def passes(self) -> int:
        return len(self.playouts.judged)

    def worth(self, deal: Position, card: int, casual_seat: int) -> float:
        self.played += 1
        for outlook in self.playouts.outlooks(deal, card, casual_seat):
            if outlook.position[TRICKS] >= self.last_trick:
                break
        return outlook.chance + POINT_WORTH * outlook.points

    def sample(self, cards: list[int]) -> Work[None]:
        deal, is_casual = next(self.deals), len(self.worths[cards[0]]) % CASUAL_EVERY == 1
        for card in cards:
            self.worths[card].append(self.worth(deal, card, self.partner if is_casual else NOBODY))
            yield

    def try_every_deal(self, cards: list[int]) -> Work[None]:
        deals = self.playouts.belief.every_deal()
        casual_share = 0 if self.partner == NOBODY else 1 / CASUAL_EVERY
        yield
        for card in cards:
            expected = 0.0
            for deal, chance in deals:
                expected += chance * (1 - casual_share) * self.worth(deal, card, NOBODY)
                if casual_share:
                    expected += chance * casual_share * self.worth(deal, card, self.partner)
                yield
            self.worths[card] = [expected]

    def gain(self, card: int, over: int) -> tuple[float, float]:
        """The mean gain from playing `card` instead of `over`, and the variance of that mean."""
        gains = [a - b for a, b in zip(self.worths[card], self.worths[over], strict=True)]
        count = len(gains)
        mean = sum(gains) / count
        squares = sum((gain - mean) ** 2 for gain in gains) + SURPRISE**2
        return mean, 0.0 if self.is_countable else squares / count**2

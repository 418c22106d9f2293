"""Guesses at the hidden cards: within what the rules tell, and weighted by how each seat played."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, permutations
from math import comb, factorial, prod
from random import Random

from briscola.ai.position import (
    DRAWS,
    HAND,
    SEATS,
    STOCK,
    TOLD,
    TRICKS,
    UNTOLD,
    Position,
    cards_in,
    signals_of,
)
from briscola.ai.search.hidden import hidden_seat, known_in_hand, ruled_out, unknown_count, unplaced

# People do not play like the network, so its weights are trusted only this far.
TRUST = 0.85
GOLDEN_STEP = (5**0.5 - 1) / 2  # spreads any number of samples evenly over the first hand

Hands = tuple[int, ...]  # the unknown cards of each hidden seat, as masks


class Belief:
    """No deal that the mover's view allows has zero weight."""

    def __init__(self, position: Position, holding_weights: Sequence[Sequence[float]]) -> None:
        self.position = position
        self.weights = [[weight**TRUST for weight in row] for row in holding_weights]
        self.seats = [hidden_seat(position, order) for order in range(position[SEATS] - 1)]
        self.known = [known_in_hand(position, seat) for seat in self.seats]
        self.counts = [unknown_count(position, seat) for seat in self.seats]
        self.unplaced = unplaced(position)
        self.first_hands = self.hands(0, self.unplaced & ~ruled_out(position, self.seats[0]))
        if position[TOLD] != UNTOLD:
            self.first_hands = {
                hand: weight
                for hand, weight in self.first_hands.items()
                if signals_of(hand | self.known[0]) == position[TOLD]
            }

    def hands(self, order: int, cards: int) -> dict[int, float]:
        """Every way to fill one seat's hand from these cards, with its weight."""
        count, numbers = self.counts[order], cards_in(cards)
        masks = combinations([1 << card for card in numbers], count)
        weights = combinations([self.weights[order][card] for card in numbers], count)
        return dict(zip(map(sum, masks), map(prod, weights), strict=True))

    def deal_count(self) -> int:
        count, left = len(self.first_hands), self.unplaced.bit_count() - self.counts[0]
        for size in self.counts[1:]:
            count, left = count * comb(left, size), left - size
        return count * factorial(left)

    def guessed_deals(self, rng: Random) -> Iterator[Position]:
        """Without end."""
        firsts, totals = list(self.first_hands), list(accumulate(self.first_hands.values()))
        along, cards = rng.random(), cards_in(self.unplaced)
        while True:
            along = (along + GOLDEN_STEP) % 1
            hands = [firsts[bisect(totals, along * totals[-1], hi=len(firsts) - 1)]]
            left = [card for card in cards if not hands[0] >> card & 1]
            for weights, count in zip(self.weights[1:], self.counts[1:], strict=True):
                hands.append(0)
                for _ in range(count):
                    reach = list(accumulate(map(weights.__getitem__, left)))
                    drawn = bisect(reach, rng.random() * reach[-1], hi=len(left) - 1)
                    hands[-1] |= 1 << left.pop(drawn)
            rng.shuffle(left)
            yield self.filled_in(hands, left)

    def every_deal(self) -> list[tuple[Position, float]]:
        """With its chance. Few enough only when the stock is nearly gone: see `deal_count`."""
        partial: list[tuple[Hands, float]] = [((), 1.0)]
        for order in range(len(self.seats)):
            longer = []
            for hands, chance in partial:
                options = (
                    self.hands(order, self.unplaced - sum(hands)) if order else self.first_hands
                )
                scale = chance / sum(options.values())
                longer += [((*hands, hand), weight * scale) for hand, weight in options.items()]
            partial = longer
        orders = factorial(max(self.position[DRAWS] * self.position[SEATS] - 1, 0))
        return [
            (self.filled_in(hands, stock), chance / orders)
            for hands, chance in partial
            for stock in permutations(cards_in(self.unplaced - sum(hands)))
        ]

    def filled_in(self, hands: Sequence[int], stock: Sequence[int]) -> Position:
        deal = self.position.copy()
        for seat, known, hand in zip(self.seats, self.known, hands, strict=True):
            deal[HAND + seat] = known | hand
        top = STOCK + deal[SEATS] * deal[TRICKS]
        deal[top : top + len(stock)] = stock
        return deal

"""Guesses at the hidden cards, weighted by how the opponent has played."""

from bisect import bisect
from collections.abc import Iterator
from itertools import accumulate, combinations
from random import Random

from briscola.ai.position import HAND, NO_CARD, SIZE, STOCK, TABLE, TRICKS, TURN, Position

# People do not play like the network, so its weights are trusted only this far.
TRUST = 0.85
GOLDEN_STEP = (5**0.5 - 1) / 2  # spreads any number of samples evenly over the hands


def hand_weights(position: Position, card_weights: dict[int, float]) -> dict[int, float]:
    """Every hand the opponent could hold, as a mask. None has zero weight."""
    cards = [(1 << card, weight**TRUST) for card, weight in card_weights.items()]
    if position[TABLE] != NO_CARD:
        return {a | b: x * y for (a, x), (b, y) in combinations(cards, 2)}
    return {a | b | c: x * y * z for (a, x), (b, y), (c, z) in combinations(cards, 3)}


def guessed_deals(
    position: Position, card_weights: dict[int, float], rng: Random
) -> Iterator[tuple[Position, Position]]:
    """Endless pairs of full positions. In the second, each draw goes the other way round.

    A lucky draw in one is the opponent's luck in the other, so a pair's mean is much steadier.
    """
    weights = hand_weights(position, card_weights)
    hands, totals = list(weights), list(accumulate(weights.values()))
    top = STOCK + 2 * position[TRICKS]
    along = rng.random()
    while True:
        along = (along + GOLDEN_STEP) % 1
        hand = hands[bisect(totals, along * totals[-1], hi=len(hands) - 1)]
        stock = [card for card in card_weights if not hand >> card & 1]
        rng.shuffle(stock)
        deal = position.copy()
        deal[HAND + 1 - position[TURN]] = hand
        deal[top : SIZE - 1] = stock
        twin = deal.copy()
        last = SIZE - 2  # the final draw is fixed: its second card lies face up
        twin[top:last:2], twin[top + 1 : last : 2] = deal[top + 1 : last : 2], deal[top:last:2]
        yield deal, twin

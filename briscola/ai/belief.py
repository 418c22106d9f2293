"""Guesses at the hidden cards, weighted by how the opponent has played."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, permutations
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
    along = rng.random()
    while True:
        along = (along + GOLDEN_STEP) % 1
        hand = hands[bisect(totals, along * totals[-1], hi=len(hands) - 1)]
        stock = [card for card in card_weights if not hand >> card & 1]
        rng.shuffle(stock)
        swapped = stock.copy()  # but for the final draw, whose second card lies face up
        swapped[:-1:2], swapped[1::2] = stock[1::2], stock[:-1:2]
        yield filled_in(position, hand, stock), filled_in(position, hand, swapped)


def every_deal(position: Position, card_weights: dict[int, float]) -> list[tuple[Position, float]]:
    """With its chance. Few enough only when the stock is nearly gone."""
    deals = [
        (filled_in(position, hand, stock), weight)
        for hand, weight in hand_weights(position, card_weights).items()
        for stock in permutations(card for card in card_weights if not hand >> card & 1)
    ]
    total = sum(weight for _, weight in deals)
    return [(deal, weight / total) for deal, weight in deals]


def filled_in(position: Position, their_hand: int, stock: Sequence[int]) -> Position:
    deal = position.copy()
    deal[HAND + 1 - position[TURN]] = their_hand
    deal[STOCK + 2 * position[TRICKS] : SIZE - 1] = stock
    return deal

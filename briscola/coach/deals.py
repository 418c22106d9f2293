"""Guessed deals whose next draws are spread evenly, which steadies the gap between two cards."""

from collections.abc import Iterator
from random import Random

from briscola.ai.position import DRAWS, SEATS, STOCK, TRICKS, TURN, Position
from briscola.ai.search.belief import Belief

# Steps that never fall into rhythm with each other, one for each draw that is spread.
STEPS = (2**0.5 % 1, 3**0.5 % 1, 7**0.5 % 1, 11**0.5 % 1)


def spread_deals(belief: Belief, rng: Random) -> Iterator[Position]:
    """Without end. Each deal is still a fair guess, as every draw starts from a random place."""
    position = belief.position
    seats, seat = position[SEATS], position[TURN]
    top, hidden = STOCK + seats * position[TRICKS], max(seats * position[DRAWS] - 1, 0)
    # The mover's own draws matter most.
    wanted = (seat, (seat + 1) % seats, seats + seat, seats + (seat + 1) % seats)
    draws = [draw for draw in wanted if draw < hidden]
    starts = [rng.random() for _ in draws]
    for count, deal in enumerate(belief.guessed_deals(rng)):
        stock = deal[top : top + hidden]
        left = sorted(stock, key=likeness)
        for draw, start, step in zip(draws, starts, STEPS, strict=False):
            card = left.pop(int((start + count * step) % 1 * len(left)))
            stock[stock.index(card)], stock[draw] = stock[draw], card
        deal[top : top + hidden] = stock
        yield deal


def likeness(card: int) -> tuple[bool, int]:
    """Puts cards of similar worth side by side: by rank, the trumps apart."""
    return card < 10, card % 10

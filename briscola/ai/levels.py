from collections import deque
from collections.abc import Iterator, Mapping
from random import Random
from typing import TypeVar

from briscola.ai import Level
from briscola.ai.easy import easy_card
from briscola.ai.knowledge import card_of, ending_points, position_of
from briscola.ai.medium import medium_worth
from briscola.ai.network import Network, shipped_network
from briscola.ai.search import PLANS, searching
from briscola.ai.twins import twins_of
from briscola.engine.cards import WINNING_POINTS, Card
from briscola.engine.view import View

T = TypeVar("T")

AS_GOOD = 0.1  # log-odds within which the network's cards are equally good


def thinking(level: Level, view: View, rng: Random, network: Network | None) -> Iterator[Card]:
    """Yields the best card so far, often enough to run in slices. The last is the answer."""
    if level is Level.EASY:
        yield easy_card(view, rng)
    elif not view.table.stock_count:
        yield one_of_the_best(ending_points(view), 0, rng)
    elif level is Level.MEDIUM:
        worths = {card: medium_worth(view, card) for card in sorted(view.hand)}
        yield one_of_the_best(worths, 0.01, rng)
    else:
        assert network, f"{level} needs the network"
        position, trump = position_of(view), view.table.trump
        favourite = one_of_the_best(network.judge(position).preferences(), AS_GOOD, rng)
        varied = {card: rng.choice(twins_of(card, view)) for card in sorted(view.hand)}
        yield varied[card_of(favourite, trump)]
        undecided = max(view.my_points, view.their_points) < WINNING_POINTS
        if may_search(level, view) and undecided:
            for card in searching(network, position, favourite, rng):
                yield varied[card_of(card, trump)]


def may_search(level: Level, view: View) -> bool:
    """Depends on nothing that the opponent cannot see."""
    return level is Level.MASTER and len(view.table.tricks) in PLANS


def one_of_the_best(scores: Mapping[T, float], tolerance: float, rng: Random) -> T:
    enough = max(scores.values()) - tolerance
    return rng.choice([option for option, score in scores.items() if score >= enough])


def choose(level: Level, view: View, rng: Random) -> Card:
    network = shipped_network(view.table.rules.seats) if level.needs_network else None
    return deque(thinking(level, view, rng, network), maxlen=1)[0]

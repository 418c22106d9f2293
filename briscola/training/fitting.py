"""Fits Master's plans to a shipped network, trick by trick, on positions from Hard's own games.

In each position the favourite and the runner-up are compared on guessed deals at each horizon, and
again to the end of the game on other deals. How the first comparison foretells the second says how
far a search can be trusted, and so what it gains in the time that it has.
"""

from collections.abc import Iterator
from random import Random
from statistics import NormalDist, fmean
from typing import NamedTuple

import numpy as np

from briscola.ai.network import shipped_network
from briscola.ai.network.judgement import Judgement
from briscola.ai.outcome import plays_itself
from briscola.ai.play import play
from briscola.ai.position import TRICKS, TURN, Position, is_decided
from briscola.ai.search.master import EFFORT
from briscola.ai.search.plans import TO_THE_END, Plan
from briscola.ai.search.playouts import Playouts
from briscola.ai.work import finish
from briscola.training.fast import FastTrial
from briscola.training.selfplay import dealt

HORIZONS = (1, 2, TO_THE_END)
DEALS = 40
MOST_TRUST = 0.9  # playouts cannot show how people differ from the network
WIDEST_GAP = 12  # log-odds; a runner-up further behind is no rival
NORMAL = NormalDist()


class Comparison(NamedTuple):
    """Of the runner-up with the favourite."""

    gain: float
    noise: float  # the variance of `gain`
    effort: float


class Case(NamedTuple):
    gap: float
    reference: Comparison
    by_horizon: list[Comparison]


def open_positions(seats: int, games: int, seed: int) -> dict[int, list[Position]]:
    """By trick: one seat's turn in each game that is not yet decided."""
    by_trick: dict[int, list[Position]] = {}
    for game, position in enumerate(dealt(seats, games, np.random.default_rng(seed)).tolist()):
        while not plays_itself(position):
            if position[TURN] == game % seats and not is_decided(position, position[TURN]):
                by_trick.setdefault(position[TRICKS], []).append(position.copy())
            play(position, Judgement(shipped_network(seats), position).favourite())
    return by_trick


def compared(playouts: Playouts, cards: list[int], horizon: int, rng: Random) -> Comparison:
    trial = FastTrial(playouts, horizon, rng)
    for _ in range(DEALS):
        finish(trial.sample(cards))
    gains = np.subtract(trial.worths[cards[1]], trial.worths[cards[0]])
    return Comparison(gains.mean(), gains.var(ddof=1) / DEALS, trial.effort())


def cases_of(seats: int, positions: list[Position], rng: Random) -> Iterator[Case]:
    for position in positions:
        playouts = Playouts(shipped_network(seats), position)
        preferences = playouts.judgement.preferences()
        cards = sorted(preferences, key=preferences.__getitem__, reverse=True)[:2]
        if (gap := preferences[cards[0]] - preferences[cards[1]]) < WIDEST_GAP:
            reference, *others = (
                compared(playouts, cards, h, rng) for h in (TO_THE_END, *HORIZONS)
            )
            yield Case(gap, reference, others)


def fitted(cases: list[Case], which: int) -> tuple[float, Plan]:
    """What a search to one horizon is expected to gain in such a case, and its plan."""
    gaps, real = np.array([(case.gap, case.reference.gain) for case in cases]).T
    seen, noise, effort = np.array([case.by_horizon[which] for case in cases]).T
    slope = max(-(gaps @ (real + seen)) / (2 * gaps @ gaps), 0)
    seen_news, real_news = seen + slope * gaps, real + slope * gaps
    spread = max((seen_news**2).mean() - noise.mean(), 1e-6)
    trust = min(max((seen_news * real_news).mean() / spread, 0.01), MOST_TRUST)
    shift = trust * spread / (spread + noise.mean() * effort.mean() / EFFORT) ** 0.5
    gain = fmean(shift * (NORMAL.pdf(z) - z * NORMAL.cdf(-z)) for z in slope * gaps / shift)
    return gain, Plan(HORIZONS[which], *(round(float(x), 4) for x in (slope, spread**0.5, trust)))


def plans(seats: int, games: int, seed: int) -> Iterator[tuple[int, float, Plan]]:
    """For each trick: the chance to win that a move's search should gain, and the best plan."""
    rng = Random(seed)
    for trick, positions in sorted(open_positions(seats, games, seed).items()):
        if cases := list(cases_of(seats, positions, rng)):
            gain, plan = max(fitted(cases, which) for which in range(len(HORIZONS)))
            yield trick, gain * len(cases) / games, plan

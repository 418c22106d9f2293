"""The chance to win after each card in hand, from the mover's view, for the coach."""

from dataclasses import dataclass
from random import Random

from briscola.ai.knowledge import card_of, ending_points, position_of, result_of
from briscola.ai.network import Network
from briscola.ai.search.plans import TO_THE_END
from briscola.ai.search.playouts import Playouts
from briscola.ai.search.trial import POINT_WORTH, Trial
from briscola.ai.work import Work
from briscola.engine.cards import WINNING_POINTS, Card
from briscola.engine.view import View

SAMPLES = 48  # pairs of deals
PLAY_OUT_FROM = 13  # finished tricks; earlier, playing to the end is too slow and too noisy
# Errors that more samples would not cure. The first allows for wrong guesses at the other hand.
# The second is fitted to how far a look one trick ahead strays from games played to the end.
BASE_ERROR = 0.01
LOOKAHEAD_ERROR_A_TRICK = 0.0012
CLEAR_GAP = 2.0  # in standard errors


@dataclass(frozen=True)
class Evaluation:
    chance: float  # before the move; this is the figure that is calibrated
    chances: dict[Card, float]  # after each card
    errors: dict[Card, float]  # standard error of each card's gap to the best; 0 when exact
    best: Card

    def loss(self, card: Card) -> float:
        """Slightly negative when `card` came out ahead of the best by no more than noise."""
        return self.chances[self.best] - self.chances[card]

    def is_clearly_worse(self, card: Card) -> bool:
        return self.loss(card) > CLEAR_GAP * self.errors[card]


def evaluating(network: Network, view: View, samples: int = SAMPLES) -> Work[Evaluation]:
    """Seeded by the view, so that a hint and a later review agree."""
    hand, trump = sorted(view.hand), view.table.trump
    exact = dict.fromkeys(hand, 0.0)
    if not view.table.stock_count:
        points = ending_points(view)
        chances = {card: result_of(points[card]) for card in hand}
        return Evaluation(max(chances.values()), chances, exact, max(hand, key=points.__getitem__))

    tricks = len(view.table.tricks)
    horizon = TO_THE_END if tricks >= PLAY_OUT_FROM else 1
    rng = Random("".join((*hand, view.table.face_up, *view.table.plays)))
    playouts = Playouts(network, position_of(view))
    trial = Trial(playouts, horizon, rng)
    cards, favourite = playouts.judgement.hand, playouts.judgement.favourite()
    if max(view.my_points, view.their_points) >= WINNING_POINTS:
        result = float(view.my_points >= WINNING_POINTS)
        return Evaluation(result, dict.fromkeys(hand, result), exact, card_of(favourite, trump))
    if trial.is_countable:
        yield from trial.try_every_deal(cards)
    else:
        for _ in range(samples):
            yield from trial.sample(cards)
    floor = BASE_ERROR + (0 if horizon == TO_THE_END else LOOKAHEAD_ERROR_A_TRICK * tricks)

    def error(card: int, over: int) -> float:
        return float((trial.gain(card, over)[1] + floor**2) ** 0.5)

    means = {c: min(sum(w) / len(w) / (1 + 60 * POINT_WORTH), 1) for c, w in trial.worths.items()}
    # The top of three noisy means is too high on average, so it must clearly beat the favourite.
    best = max(cards, key=means.__getitem__)
    if means[best] - means[favourite] <= CLEAR_GAP * error(best, favourite):
        best = favourite
    return Evaluation(
        playouts.judgement.chance(),
        {card_of(card, trump): means[card] for card in cards},
        {card_of(card, trump): error(card, best) for card in cards},
        card_of(best, trump),
    )

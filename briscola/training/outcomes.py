"""What a game comes to, by game, seat and column: known at its end, or as the critic expects."""

import numpy as np
from torch import Tensor

from briscola.ai.position import SCORE, SEATS, TURN, UNTAKEN
from briscola.training import compiled
from briscola.training.company import ROW
from briscola.training.kernels import Array
from briscola.training.model import Model

RESULT, POINTS = 0, 1  # the columns


def side_count(seats: int) -> int:
    return 3 if seats == 3 else 2


def finished(positions: Array) -> Array:
    outcomes = np.empty((len(positions), positions[0, SEATS], 2), np.float32)
    compiled.finish_all(positions, outcomes)
    return outcomes


def shares(outputs: Tensor) -> Tensor:
    """The critic's log-odds by game, column and side: of winning, and of each untaken point."""
    return outputs.view(len(outputs), 2, -1)


def criticised(critic: Model, positions: Array, styles: Array) -> tuple[Array, Array]:
    """The critic's inputs, and the outcomes that it expects."""
    games, seats = styles.shape
    inputs = np.empty((games, ROW), np.int16)
    compiled.observe_as_critic(positions, styles, inputs)
    odds = np.exp(shares(critic(inputs)).numpy().transpose(0, 2, 1).clip(-30, 30))
    sides = (np.arange(seats) - positions[:, TURN, None]) % side_count(seats)
    outcomes = (odds / odds.sum(1, keepdims=True))[np.arange(games)[:, None], sides]
    scores, untaken = positions[:, SCORE : SCORE + seats], positions[:, UNTAKEN, None]
    outcomes[..., POINTS] = scores + outcomes[..., POINTS] * untaken
    won = scores > np.maximum(np.roll(scores, 1, 1), np.roll(scores, -1, 1)) + untaken
    decided = won.any(1)
    outcomes[decided, :, RESULT] = won[decided]
    return inputs, outcomes


def as_critic_target(positions: Array, outcomes: Array) -> Array:
    """By game, column and side from the taker's: the result, and the points still to come."""
    seats, games = positions[0, SEATS], np.arange(len(positions))[:, None]
    order = (positions[:, TURN, None] + np.arange(side_count(seats))) % seats
    targets = outcomes[games, order]
    targets[..., POINTS] -= positions[games, SCORE + order]
    return targets.transpose(0, 2, 1)

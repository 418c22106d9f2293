"""Plays a batch of games and works out how good each move turned out to be."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from briscola.ai.inputs import MOST_INPUTS_ON
from briscola.ai.position import DRAWING_TRICKS, SCORE, SIZE, TURN
from briscola.training import compiled
from briscola.training.model import Model, card_preferences
from briscola.training.tables import Array

ROW = MOST_INPUTS_ON + 13  # room for the critic's inputs, the end mark and a look past it
POINTS_UNIT = 40  # the margin that weighs as much as a win


@dataclass
class Experience:
    """By move, from the mover's side; the critic's two fields by trick, from the leader's."""

    inputs: Tensor
    named_hands: Tensor
    hidden: Tensor
    chosen: Tensor
    log_chance: Tensor
    advantage: Tensor
    win_target: Tensor
    critic_inputs: Tensor
    critic_target: Tensor


def dealt(games: int, rng: Array) -> Array:
    positions = np.zeros((games, SIZE), np.int64)
    compiled.deal(positions, rng.permuted(np.tile(np.arange(40), (games, 1)), axis=1))
    return positions


def observed(positions: Array) -> tuple[Array, Array, Array, Array]:
    """Inputs, hands, hands in standard suits, and hidden cards."""
    games = len(positions)
    inputs, hidden = np.empty((games, ROW), np.int16), np.zeros((games, 40), np.int8)
    hands, named = np.empty((2, games, 3), np.int64)
    compiled.observe(positions, inputs, hands, named, hidden)
    return inputs, hands, named, hidden


def mover_sign(positions: Array) -> Tensor:
    return torch.from_numpy(1 - 2 * positions[:, TURN, None]).float()


def banked(positions: Array) -> Tensor:
    """Seat 0's lead so far, in the critic's two columns: nothing for the win, then the margin."""
    lead = torch.from_numpy(positions[:, SCORE] - positions[:, SCORE + 1]) / POINTS_UNIT
    return torch.stack([torch.zeros_like(lead), lead], dim=1)


def judged(critic: Model, positions: Array) -> tuple[Tensor, Tensor]:
    """The critic's inputs, and seat 0's expected result (-1 to 1) and final margin."""
    inputs = np.empty((len(positions), ROW), np.int16)
    compiled.observe_as_critic(positions, inputs)
    value = critic(inputs)
    value[:, 0].tanh_()
    value = value * mover_sign(positions) + banked(positions)
    for seat, result in ((0, 1), (1, -1)):
        value[torch.from_numpy(positions[:, SCORE + seat] > 60), 0] = result
    return torch.from_numpy(inputs), value


def outcome(positions: Array) -> Tensor:
    points = np.empty(len(positions), np.int64)
    compiled.solve_all(positions, points)
    margin = torch.from_numpy(2 * points - 120).float()
    return torch.stack([margin.sign(), margin / POINTS_UNIT], dim=1)


def play_games(
    player: Model, critic: Model, positions: Array, points_share: float, trace: float
) -> Experience:
    """Returns are TD(`trace`), less the luck of each draw.

    Had the two drawn cards come in the other order, the game would have been just as likely. So
    half the critic's difference between the two orders is pure luck with a mean of exactly zero,
    and taking it out leaves a much quieter signal.
    """
    moves, signs, decided = [], [], []
    critic_inputs, values, lucks, banks = [], [], [], []
    for trick in range(DRAWING_TRICKS):
        seen, value = judged(critic, positions)
        if trick:
            swapped = positions.copy()
            compiled.swap_last_draw(swapped)
            lucks.append((value - judged(critic, swapped)[1]) / 2)
        critic_inputs.append(seen)
        values.append(value)
        banks.append(banked(positions))
        for _ in range(2):
            signs.append(mover_sign(positions))
            decided.append(torch.from_numpy(positions[:, SCORE : SCORE + 2].max(axis=1) > 60))
            moves.append(sampled_move(player, positions))

    returns = [outcome(positions)]
    for value, luck in zip(values[:0:-1], lucks[::-1], strict=True):
        returns.append(torch.lerp(value, returns[-1], trace) - luck)
    by_trick, sign = torch.stack(returns[::-1]), torch.stack(signs)
    gain = (by_trick - torch.stack(values)).repeat_interleave(2, dim=0) * sign
    share = torch.where(torch.stack(decided), max(points_share, 0.6), points_share)
    inputs, named, hidden, chosen, log_chance = map(torch.cat, zip(*moves, strict=True))
    return Experience(
        inputs,
        named,
        hidden,
        chosen,
        log_chance,
        advantage=torch.lerp(gain[..., 0], gain[..., 1], share).flatten(),
        win_target=(by_trick[..., 0].repeat_interleave(2, dim=0) * sign[..., 0]).flatten(),
        critic_inputs=torch.cat(critic_inputs),
        critic_target=((by_trick - torch.stack(banks)) * sign[::2]).flatten(0, 1),
    )


def sampled_move(player: Model, positions: Array) -> tuple[Tensor, ...]:
    inputs, hands, named, hidden = map(torch.from_numpy, observed(positions))
    log_chances = card_preferences(player(inputs.numpy()), named).log_softmax(1)
    chosen = torch.multinomial(log_chances.exp(), 1)
    compiled.play_all(positions, hands.gather(1, chosen)[:, 0].numpy())
    return inputs, named, hidden, chosen, log_chances.gather(1, chosen)

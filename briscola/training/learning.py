"""Turns a batch of self-play into better weights: PPO, with Muon on the hidden layers."""

import torch
from torch import Tensor
from torch.nn import functional

from briscola.ai.outputs import BELIEF_LIMIT, THEY_HOLD, WIN
from briscola.training.model import Model, card_preferences
from briscola.training.selfplay import Experience

BATCH = 4096
CLIP = 0.25
ADVANTAGE_UNIT = 0.2
WEIGHT_DECAY = 0.02


class Optimiser:
    def __init__(self, model: Model) -> None:
        self.matrices = model.weights[:-1]
        self.momenta = [torch.zeros_like(matrix) for matrix in self.matrices]
        others = [p for p in model.parameters() if all(p is not m for m in self.matrices)]
        self.adam = torch.optim.AdamW(
            others, betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
        )

    def step(self, loss: Tensor, rate: float) -> None:
        loss.backward()
        self.adam.param_groups[0]["lr"] = rate
        self.adam.step()
        self.adam.zero_grad()
        with torch.no_grad():
            for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
                momentum.lerp_(matrix.grad, 0.1)
                matrix.grad = None
                size = 0.2 * max(matrix.shape) ** 0.5  # about the size of an Adam step
                matrix.mul_(1 - rate * WEIGHT_DECAY).sub_(orthogonal(momentum), alpha=rate * size)


def orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value of a tall matrix near 1."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix.T @ matrix
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, matrix, polynomial, beta=3.4445)
    return matrix


def belief_loss(outputs: Tensor, hidden: Tensor) -> Tensor:
    """Minus the log-chance of the real hand, if a hand's chance is the product of its cards'."""
    log_weights = BELIEF_LIMIT * torch.tanh(outputs / BELIEF_LIMIT)
    held = hidden == 2
    weights = log_weights.exp() * (hidden > 0)
    squares = weights * weights
    s1, s2, s3 = (power.sum(1).double() for power in (weights, squares, squares * weights))
    # Newton's identities give the total over all hands of three cards, or of two.
    total = torch.where(held.sum(1) == 3, (s1**3 - 3 * s1 * s2 + 2 * s3) / 6, (s1**2 - s2) / 2)
    return (total.clamp(min=1e-6).log().float() - (log_weights * held).sum(1)).mean()


def result_loss(half_log_odds: Tensor, result: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(2 * half_log_odds, (result + 1) / 2)


def improve_player(
    player: Model, optimiser: Optimiser, games: Experience, rate: float, temperature: float
) -> None:
    for batch in torch.randperm(len(games.inputs)).split(BATCH):
        outputs = player(games.inputs[batch].numpy())
        policy, win, belief = outputs.tensor_split((WIN, THEY_HOLD), dim=1)
        log_chances = card_preferences(policy, games.named_hands[batch]).log_softmax(1)
        ratio = (log_chances.gather(1, games.chosen[batch]) - games.log_chance[batch]).exp()[:, 0]
        advantage = games.advantage[batch]
        gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage).mean()
        entropy = -(log_chances.exp() * log_chances).sum(1).mean()
        quarter = len(batch) // 4  # the belief learns quickly and is costly to score
        loss = (
            -(gain + temperature * entropy) / ADVANTAGE_UNIT
            + 2 * result_loss(win[:, 0] / 2, games.win_target[batch])
            + 0.15 * belief_loss(belief[:quarter], games.hidden[batch[:quarter]])
        )
        optimiser.step(loss, rate)


def improve_critic(critic: Model, optimiser: Optimiser, games: Experience, rate: float) -> None:
    for batch in torch.randperm(len(games.critic_inputs)).split(BATCH // 2):
        value, target = critic(games.critic_inputs[batch].numpy()), games.critic_target[batch]
        margin_loss = functional.mse_loss(value[:, 1], target[:, 1])
        optimiser.step(result_loss(value[:, 0], target[:, 0]) + 0.5 * margin_loss, rate)

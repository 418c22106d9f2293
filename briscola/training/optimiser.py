"""Muon on the hidden layers, and AdamW on the rest."""

import torch
from torch import Tensor

from briscola.training.model import Model

WEIGHT_DECAY = 0.02


class Optimiser:
    def __init__(self, model: Model) -> None:
        self.model = model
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
            self.model.refresh()


def orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value of a tall matrix near 1."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix.T @ matrix
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, matrix, polynomial, beta=3.4445)
    return matrix

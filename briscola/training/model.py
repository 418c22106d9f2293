"""The trainable form of the network."""

from itertools import pairwise

import torch
from torch import Tensor
from torch.nn import functional

from briscola.ai import inputs as groups
from briscola.ai.outputs import ACTIVATION_LIMIT, CARD_SCORE, PLACE_SCORE
from briscola.training import compiled
from briscola.training.tables import Array

ORDERED_GROUPS = (
    (groups.LEADING_AT, 17),
    (groups.REPLYING_AT, 17),
    (groups.MY_SCORE, 62),
    (groups.THEIR_SCORE, 62),
    (groups.UNSEEN_POINTS, 31),
    (groups.UNSEEN_TRUMPS, 10),
    (groups.HELD_POINTS, 17),
)


def ramps(input_count: int) -> Tensor:
    """Smooth steps across each ordered group, so that a score of 41 also teaches about 42."""
    columns = []
    for first, count in ORDERED_GROUPS:
        steps = 8 if count > 40 else 3
        for step in range(steps):
            column = torch.zeros(input_count)
            along = torch.linspace(0, steps, count) - step - 0.5
            column[first : first + count] = torch.tanh(along) * 0.7
            columns.append(column)
    return torch.stack(columns, dim=1)


class Model:
    """A stack of saturating layers over a list of the inputs that are on."""

    def __init__(self, sizes: tuple[int, ...]) -> None:
        self.ramps = ramps(sizes[0])
        self.own_rows = torch.randn(sizes[0], sizes[1]) * 0.06
        self.ramp_rows = torch.randn(self.ramps.shape[1], sizes[1]) * 0.1
        for first, count in ORDERED_GROUPS:
            self.own_rows[first : first + count] = 0
        self.weights = [torch.randn(a, b) * (2 / a) ** 0.5 for a, b in pairwise(sizes[1:])]
        self.weights[-1] *= 0.05
        self.biases = [torch.zeros(size) for size in sizes[1:]]
        for parameter in self.parameters():
            parameter.requires_grad_()

    def parameters(self) -> list[Tensor]:
        return [self.own_rows, self.ramp_rows, *self.weights, *self.biases]

    def first_layer(self) -> Tensor:
        return torch.addmm(self.own_rows, self.ramps, self.ramp_rows)

    def __call__(self, inputs: Array) -> Tensor:
        table, bias = self.first_layer().detach(), self.biases[0].detach()
        first = torch.empty(len(inputs), len(bias))
        compiled.sum_rows(table.numpy(), bias.numpy(), inputs, first.numpy())
        activations = first.detach().numpy()

        def pass_gradient_on(gradient: Tensor) -> None:
            spread = torch.zeros_like(table)
            compiled.spread_gradient(spread.numpy(), inputs, activations, gradient.numpy())
            self.own_rows.grad, self.ramp_rows.grad = spread, self.ramps.T @ spread
            self.biases[0].grad = gradient.sum(0)

        if torch.is_grad_enabled():
            first.requires_grad_().register_hook(pass_gradient_on)
        layer = first
        for weight, bias in zip(self.weights[:-1], self.biases[1:-1], strict=True):
            layer = functional.hardtanh(torch.addmm(bias, layer, weight), 0, ACTIVATION_LIMIT)
        return torch.addmm(self.biases[-1], layer, self.weights[-1])


def card_preferences(outputs: Tensor, named_hands: Tensor) -> Tensor:
    by_card = outputs.gather(1, named_hands + CARD_SCORE)
    return outputs[:, PLACE_SCORE : PLACE_SCORE + 3] + by_card

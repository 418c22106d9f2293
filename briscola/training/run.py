"""The recipe of the shipped weights, and a run of it that can be stopped and resumed."""

from collections.abc import Iterator
from pathlib import Path
from pickle import UnpicklingError

import numpy as np
import torch

from briscola.ai.inputs import INPUT_COUNT
from briscola.ai.outputs import OUTPUT_COUNT
from briscola.training.export import exported
from briscola.training.learning import Optimiser, improve_critic, improve_player
from briscola.training.model import Model
from briscola.training.selfplay import dealt, play_games
from briscola.training.tables import CRITIC_INPUT_COUNT

RECIPE_GAMES = 4_400_000
PLAYER_SIZES = (INPUT_COUNT, 320, 160, 128, OUTPUT_COUNT)
CRITIC_SIZES = (CRITIC_INPUT_COUNT, 192, 64, 32, 2)
GAMES_A_ROUND = 1024
ROUNDS_A_CHECKPOINT = 100
TRACE = 0.6

# Each runs in straight lines through (share of the run, value).
LEARNING_RATE = ((0, 5e-3), (0.1, 2.5e-3), (1, 0))
TEMPERATURE = ((0, 0.05), (0.1, 0.025), (0.7, 0.01), (1, 0.003))
POINTS_SHARE = ((0, 0.7), (0.1, 0.2), (0.5, 0.05), (1, 0.05))  # the rest of the reward is the win


class CheckpointError(Exception):
    pass


class Run:
    def __init__(self, directory: Path, games: int, seed: int) -> None:
        torch.set_num_threads(1)  # the matrices are too small to gain from more
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        directory.mkdir(parents=True, exist_ok=True)
        self.checkpoint_file = directory / "checkpoint.pt"
        self.weights_file = directory / "weights.bin"
        self.games, self.seed, self.played = games, seed, 0
        self.player, self.critic = Model(PLAYER_SIZES), Model(CRITIC_SIZES)
        self.optimisers = (Optimiser(self.player), Optimiser(self.critic))
        if self.checkpoint_file.exists():
            self.resume()

    def rounds(self) -> Iterator[str]:
        while self.played < self.games:
            # Seeded by the round, so that a resumed run equals an unbroken one.
            rng = np.random.default_rng([self.seed, self.played])
            torch.manual_seed(int(rng.integers(2**31)))
            count, rate = min(GAMES_A_ROUND, self.games - self.played), self.now(LEARNING_RATE)
            with torch.no_grad():
                games = play_games(
                    self.player, self.critic, dealt(count, rng), self.now(POINTS_SHARE), TRACE
                )
            improve_player(self.player, self.optimisers[0], games, rate, self.now(TEMPERATURE))
            improve_critic(self.critic, self.optimisers[1], games, rate)
            self.played += count
            if self.played == self.games or not self.played % (GAMES_A_ROUND * ROUNDS_A_CHECKPOINT):
                self.save()
            yield f"(entropy {-games.log_chance.mean():.2f})"

    def now(self, schedule: tuple[tuple[float, float], ...]) -> float:
        return float(np.interp(self.played / self.games, *zip(*schedule, strict=True)))

    def tensors(self) -> list[torch.Tensor]:
        momenta = [momentum for optimiser in self.optimisers for momentum in optimiser.momenta]
        return [*self.player.parameters(), *self.critic.parameters(), *momenta]

    def save(self) -> None:
        state = {
            "plan": (self.games, self.seed),
            "played": self.played,
            "tensors": self.tensors(),
            "adam": [optimiser.adam.state_dict() for optimiser in self.optimisers],
        }
        unfinished = self.checkpoint_file.with_suffix(".part")
        torch.save(state, unfinished)
        self.weights_file.write_bytes(exported(self.player))
        unfinished.replace(self.checkpoint_file)

    def resume(self) -> None:
        try:
            state = torch.load(self.checkpoint_file)
        except (RuntimeError, UnpicklingError, EOFError):
            raise CheckpointError(f"{self.checkpoint_file} is not a readable checkpoint") from None
        if state["plan"] != (self.games, self.seed):
            games, seed = state["plan"]
            raise CheckpointError(
                f"{self.checkpoint_file} belongs to a run with --games {games} --seed {seed}; "
                "repeat those, or choose another --out"
            )
        self.played = state["played"]
        with torch.no_grad():
            for tensor, saved in zip(self.tensors(), state["tensors"], strict=True):
                tensor.copy_(saved)
        for optimiser, saved in zip(self.optimisers, state["adam"], strict=True):
            optimiser.adam.load_state_dict(saved)

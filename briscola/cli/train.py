from pathlib import Path

from briscola.cli.errors import CommandError
from briscola.cli.progress import ProgressBar


def train(directory: Path, seats: int, games: int | None, seed: int) -> int:
    try:
        from briscola.training.recipes import RECIPES
        from briscola.training.run import CheckpointError, Run
    except ModuleNotFoundError as error:
        raise CommandError(
            f'training needs {error.name}. In a checkout, run: pip install ".[train]"'
        ) from None
    try:
        run = Run(directory, seats, games or RECIPES[seats].games, seed)
    except CheckpointError as error:
        raise CommandError(str(error)) from None
    if run.played:
        print(f"Resuming after {run.played:,} games.")
    bar = ProgressBar(run.games, "games", run.played)
    for _ in run.rounds():
        bar.show(run.played)
    shipped = f"briscola/ai/networks/{seats}.bin"
    print(f"Wrote {run.weights_file}. To play with it, copy it over {shipped}.")
    return 0

from pathlib import Path

from briscola.cli.errors import CommandError
from briscola.cli.progress import ProgressBar


def train(directory: Path, games: int | None, seed: int) -> int:
    try:
        from briscola.training.run import RECIPE_GAMES, CheckpointError, Run
    except ModuleNotFoundError as error:
        raise CommandError(
            f'training needs {error.name}. In a checkout, run: pip install ".[train]"'
        ) from None
    try:
        run = Run(directory, games or RECIPE_GAMES, seed)
    except CheckpointError as error:
        raise CommandError(str(error)) from None
    if run.played:
        print(f"Resuming after {run.played:,} games.")
    bar = ProgressBar(run.games, "games", run.played)
    for remark in run.rounds():
        bar.show(run.played, remark)
    print(f"Wrote {run.weights_file}. To play with it, copy it over briscola/ai/networks/2.bin.")
    return 0

"""Fits `briscola.coach.allowances` to full playouts, on games that the benchmark does not use."""

from statistics import fmean

from briscola.ai.work import finish
from briscola.coach.allowances import Allowance, is_late
from briscola.coach.blend import blended
from briscola.coach.estimating import FULL, GLANCE, move_numbers, sampling
from tests.benchmarks.reference import decisions, playouts_for

SIZES = {2: 240, 3: 110, 4: 110}  # decisions
PLAYOUTS = 1200  # noise in the reference adds to every fit's error alike, so few will do
GRID = Allowance(
    deeper_share=(0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0),
    playout_error=(0.005, 0.008, 0.01, 0.012, 0.015, 0.02, 0.025, 0.03),
    network_scale=(0.8, 0.9, 1.0, 1.1, 1.2),
    network_error=(0.01, 0.012, 0.015, 0.02, 0.025, 0.03, 0.04, 0.05, 0.07),
)


def trials(seats):
    """At both efforts, since only the two together tell the errors apart."""
    for decision in decisions(seats, "fit", SIZES[seats], PLAYOUTS):
        if max(decision.chances.values()) > 0 and min(decision.chances.values()) < 1:
            for effort in (GLANCE, FULL):
                work = sampling(playouts_for(decision.view), decision.view, effort)
                yield decision, *finish(work)


def squared_error(tried, allowance):
    errors = []
    for decision, opinion, tally in tried:
        found, numbers = blended(opinion, tally.fates, allowance), move_numbers(decision.view)
        misses = [found[numbers[card]].chance - real for card, real in decision.chances.items()]
        errors += [(miss - fmean(misses)) ** 2 for miss in misses]
    return fmean(errors)


def fitted(tried):
    """One number at a time, until none would move."""
    best, before = Allowance(*(values[len(values) // 2] for values in GRID)), None
    while best != before:
        before = best
        for name, values in GRID._asdict().items():
            options = [best._replace(**{name: value}) for value in values]
            best = min(options, key=lambda option: squared_error(tried, option))
    return best


def main(tables=SIZES):
    for seats in tables:
        tried = list(trials(seats))
        for late in (False, True):
            stage = [trial for trial in tried if is_late(trial[0].view.table) == late]
            print(f"    ({seats}, {late}): Allowance{tuple(fitted(stage))},", flush=True)


if __name__ == "__main__":
    main()

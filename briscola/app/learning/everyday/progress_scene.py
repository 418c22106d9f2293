"""The plot of chance given up, and the kinds of mistake made most."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from briscola.app.intents import Action
from briscola.app.scenes.everyday import Habit, Plot, ProgressScene
from briscola.app.scenes.parts import Button
from briscola.app.storage.progress import Finding
from briscola.app.texts.everyday import Words

PLOTTED = 30  # games; the kinds of mistake are counted over the same ones
AVERAGED = 5
AXIS_STEP = 20
HABITS = 2


def progress_scene(
    words: Words, findings: Sequence[Finding], waiting: int, done: int | None
) -> ProgressScene:
    """`done` is how far the coach is with the `waiting` games, in per cent, while it is at work."""
    shown, button = findings[-PLOTTED:], None
    if done is not None:
        button = Button(Action.ANALYSE, words("progress.stop"))
    elif waiting:
        button = Button(Action.ANALYSE, words.counted("progress.analyse", waiting))
    return ProgressScene(
        words("progress.title"),
        trend(words, [finding.given_up for finding in findings]),
        plot(words, findings) if findings else None,
        words("progress.habits"),
        habits(words, shown),
        button,
        "" if done is None else words.counted("progress.working", waiting),
        done or 0,
    )


def mean(values: Sequence[int]) -> float:
    return sum(values) / len(values)


def trend(words: Words, values: list[int]) -> str:
    if not values:
        return words("progress.none")
    latest, earlier = values[-AVERAGED:], values[-2 * AVERAGED : -AVERAGED]
    text = words.counted("progress.lately", len(latest), average=round(mean(latest)))
    if len(earlier) == AVERAGED:
        text += " " + words("progress.before", count=AVERAGED, average=round(mean(earlier)))
    return text


def plot(words: Words, findings: Sequence[Finding]) -> Plot:
    every = [finding.given_up for finding in findings]
    averages = [mean(every[:end][-AVERAGED:]) for end in range(1, len(every) + 1)][-PLOTTED:]
    values, shown = every[-PLOTTED:], findings[-PLOTTED:]
    first, last = (words.day(date.fromtimestamp(shown[n].ended)) for n in (0, -1))
    return Plot(
        words("progress.caption"),
        tuple(values),
        tuple(averages),
        AXIS_STEP * (int(max(*values, *averages)) // AXIS_STEP + 1),
        (first, last if last != first else ""),
        words("progress.legend", count=AVERAGED) if len(values) > 1 else "",
        words("progress.label", values=", ".join(map(str, values))),
    )


def habits(words: Words, findings: Sequence[Finding]) -> tuple[Habit, ...]:
    counts = Counter(theme for finding in findings for theme in finding.themes)
    return tuple(
        Habit(words(f"theme.{theme}"), words.counted("progress.times", n), words(f"habit.{theme}"))
        for theme, n in counts.most_common(HABITS)
    )

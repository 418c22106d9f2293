from typing import NamedTuple

from briscola.app.scenes.parts import Button


class Figure(NamedTuple):
    value: str
    caption: str
    ahead: bool = False


class Weekday(NamedTuple):
    initial: str
    points: str  # empty for a day that was not played
    won: bool
    label: str


class DailyScene(NamedTuple):
    title: str
    date: str
    words: str
    figures: tuple[Figure, ...]
    grades: tuple[tuple[str, str], ...]  # each trick's grade, and its mark
    grades_label: str
    week: tuple[Weekday, ...]
    streak: str
    buttons: tuple[Button, ...]  # the first is the one to expect
    to_share: str  # empty until every figure is known
    copied: tuple[str, str]  # what to say once it is copied, and if it cannot be


class ChapterScene(NamedTuple):
    button: Button
    about: str
    solved: int
    size: int
    standing: str  # for a screen reader


class PuzzlesScene(NamedTuple):
    title: str
    words: str
    chapters: tuple[ChapterScene, ...]
    retry: Button | None


class MistakesScene(NamedTuple):
    title: str
    words: str
    button: Button | None


class Plot(NamedTuple):
    caption: str
    values: tuple[int, ...]  # a game each, oldest first
    averages: tuple[float, ...]
    ceiling: int
    ends: tuple[str, str]  # the dates of the first game and the last
    legend: str
    label: str


class Habit(NamedTuple):
    name: str
    times: str
    advice: str


class ProgressScene(NamedTuple):
    title: str
    words: str
    plot: Plot | None
    habits_title: str
    habits: tuple[Habit, ...]
    button: Button | None
    working: str
    done: int  # per cent, while it is working


class EverydayScene(NamedTuple):
    daily: DailyScene
    puzzles: PuzzlesScene
    mistakes: MistakesScene
    progress: ProgressScene

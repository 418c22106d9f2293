"""Buttons have elements of their own, so that a figure arriving does not take the focus away."""

from briscola.app.intents import Action
from briscola.app.scenes.everyday import (
    ChapterScene,
    DailyScene,
    EverydayScene,
    MistakesScene,
    ProgressScene,
    PuzzlesScene,
)
from briscola.app.scenes.page import Look
from briscola.web.browser.device import copied, shared
from briscola.web.browser.elements import Markup, node, tag
from briscola.web.screens.progress_plot import plot_figure
from briscola.web.widgets import button, icon


class Painter:
    def __init__(self, _: object) -> None:
        pass

    def draw(self, scene: EverydayScene, _: Look) -> None:
        draw_daily(scene.daily)
        draw_puzzles(scene.puzzles)
        draw_mistakes(scene.mistakes)
        draw_progress(scene.progress)

    def clear(self) -> None:
        node("#daily-shared").set(data_done=None)


def draw_daily(daily: DailyScene) -> None:
    node("#daily h2").show(daily.title, " ", tag("small", daily.date))
    node("#daily .words").show(daily.words)
    node("#daily .figures").show(
        tag("p", tag("b", value), " ", caption, data_ahead=ahead)
        for value, caption, ahead in daily.figures
    )
    marks = [tag("i", mark, data_grade=grade) for grade, mark in daily.grades]
    strip = tag("p", marks, role="img", aria_label=daily.grades_label) if marks else tag("progress")
    node("#daily .grades").show(strip if daily.figures else None)
    node("#daily .week").show(
        tag("span", tag("b", points), initial, data_won=won, role="img", aria_label=label)
        for initial, points, won, label in daily.week
    )
    node("#daily .streak").show(daily.streak)
    first, *others = daily.buttons
    waits = first.action is Action.SHARE and not daily.to_share
    primary = node("#daily .primary")
    primary.show(icon("share") if first.action is Action.SHARE else None, first.label)
    primary.set(data_action=first.action, disabled=waits)
    node("#daily .others").show(map(button, others))
    node("#daily textarea").show(daily.to_share)
    node("#daily textarea").set(aria_label=daily.title)
    node("#daily-shared").show(tag("span", words) for words in daily.copied)


async def share_result() -> None:
    """By the device's own sheet, or else the clipboard, or else by hand."""
    field = node("#daily textarea").element
    if not await shared(field.value):
        node("#daily-shared").set(data_done=str(done := await copied(field.value)).lower())
        if not done:
            field.focus()
            field.select()


def draw_puzzles(puzzles: PuzzlesScene) -> None:
    node("#puzzles h2").show(puzzles.title)
    node("#puzzles .words").show(puzzles.words)
    retry = button(puzzles.retry) if puzzles.retry else None
    node("#puzzles .chapters").show(map(chapter_button, puzzles.chapters), retry)


def chapter_button(chapter: ChapterScene) -> Markup:
    (action, name, value), about, solved, size, standing = chapter
    count = f"{solved}/{size}"
    return tag(
        "button.chapter",
        tag("b", name),
        tag("small", about),
        tag("span.count", icon("check") if solved == size else None, count, aria_hidden="true"),
        tag("span.spoken", standing),
        tag("progress", value=solved, max=size, aria_hidden="true"),
        data_action=action,
        data_value=value,
    )


def draw_mistakes(mistakes: MistakesScene) -> None:
    node("#mistakes h2").show(mistakes.title)
    node("#mistakes .words").show(mistakes.words)
    node("#mistakes .row").show(button(mistakes.button) if mistakes.button else None)


def draw_progress(progress: ProgressScene) -> None:
    node("#progress h2").show(progress.title)
    node("#progress .words").show(progress.words)
    node("#progress figure").show(plot_figure(progress.plot) if progress.plot else None)
    habits = [
        tag("li", tag("b", name), " ", tag("span", times), tag("p.small", advice))
        for name, times, advice in progress.habits
    ]
    node("#progress .habits").show(
        (tag("h3", progress.habits_title), tag("ol", habits)) if habits else None
    )
    node("#progress label").set(hidden=not progress.working)
    node("#progress label span").show(progress.working)
    node("#progress progress").set(value=progress.done)
    node("#progress button").set(hidden=not progress.button)
    node("#progress button").show(progress.button.label if progress.button else None)

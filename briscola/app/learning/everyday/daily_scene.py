"""The daily deal's part of the everyday screen, and the result that is shared."""

from datetime import date

from briscola.app.intents import Action
from briscola.app.learning.everyday.daily import A_DAY, OPPONENT, SETUP, streak_on
from briscola.app.learning.review_comment import MARKS
from briscola.app.scenes.everyday import DailyScene, Figure, Weekday
from briscola.app.scenes.parts import Button
from briscola.app.storage.daily import RESULTS_LIMIT, Attempt, DayResult, Days
from briscola.app.texts.everyday import Words
from briscola.coach.grades import Grade
from briscola.engine.cards import TOTAL_POINTS, WINNING_POINTS
from briscola.engine.seating import Player

SQUARES = dict(zip(Grade, "⬜🟩🟩🟨🟧🟥", strict=True))
PENDING = "…"


def daily_scene(words: Words, days: Days, shown: Attempt, today: date, address: str) -> DailyScene:
    """`shown` is today's attempt, unless an earlier day's has just been finished."""
    result = days.on(shown.day)
    grades = result.marks.grades if result and result.marks else ()
    counted = (f"{words(f'grade.{grade}')} {grades.count(grade)}" for grade in Grade)
    return DailyScene(
        words("table.daily"),
        words.day(shown.day),
        verdict(words, result) if result else invitation(words, shown),
        figures(words, result) if result else (),
        tuple((grade, MARKS[grade]) for grade in grades),
        ", ".join(counted) if grades else "",
        tuple(weekday(words, days, today - ago * A_DAY) for ago in range(RESULTS_LIMIT)[::-1]),
        streak_text(words, days, today),
        buttons(words, shown, today),
        shared_text(words, result, address) if result else "",
        (words("daily.copied"), words("daily.copy_by_hand")),
    )


def invitation(words: Words, attempt: Attempt) -> str:
    table = attempt.game.table
    if table.moves:
        return words("daily.begun", trick=len(table.tricks) + 1, tricks=table.rules.tricks)
    name = SETUP.character(Player(1)).capitalize()
    return words("daily.about", opponent=name, level=words(f"level.{OPPONENT}"))


def outcome(words: Words, points: int) -> str:
    theirs = TOTAL_POINTS - points
    key = "daily.won" if points > theirs else "daily.lost" if points < theirs else "daily.drawn"
    return words(key, score=f"{points}–{theirs}")


def verdict(words: Words, result: DayResult) -> str:
    points = result.attempt.points
    if result.master is None:
        return f"{outcome(words, points)}. {words('daily.master_plays')}"
    gap = points - result.master
    key = "daily.ahead" if gap > 0 else "daily.behind" if gap else "daily.level"
    return f"{outcome(words, points)}. {words(key, points=words.points(abs(gap)))}"


def figures(words: Words, result: DayResult) -> tuple[Figure, ...]:
    points, master, marks = result.attempt.points, result.master, result.marks
    known = master is not None
    return (
        Figure(str(points), words("name.you"), master is not None and points >= master),
        Figure(str(master) if known else PENDING, words("level.master"), (master or 0) > points),
        Figure(f"{marks.accuracy}%" if marks else PENDING, words("daily.accuracy")),
    )


def weekday(words: Words, days: Days, day: date) -> Weekday:
    initial, result = words("daily.weekdays").split()[day.weekday()], days.on(day)
    if not result:
        return Weekday(initial, "", False, f"{words.day(day)}: {words('daily.not_played')}")
    points = result.attempt.points
    label = f"{words.day(day)}: {outcome(words, points)}"
    return Weekday(initial, str(points), points >= WINNING_POINTS, label)


def streak_text(words: Words, days: Days, today: date) -> str:
    streak = streak_on(days, today)
    parts = [words.counted("daily.streak", streak)]
    if days.best_streak > max(streak, 1):
        parts.append(words("daily.best_streak", count=days.best_streak))
    return " · ".join(parts)


def buttons(words: Words, shown: Attempt, today: date) -> tuple[Button, ...]:
    table = shown.game.table
    if not table.finished:
        return (Button(Action.DAILY, words("menu.continue" if table.moves else "daily.play")),)
    if shown.day == today:
        last = Button(Action.TRY_AGAIN, words("daily.again"))
    else:
        last = Button(Action.DAILY, words("daily.todays"))
    share = Button(Action.SHARE, words("share.title"))
    return share, Button(Action.REVIEW, words("over.review")), last


def shared_text(words: Words, result: DayResult, address: str) -> str:
    """Points and grades only: it names no card, no suit and no trick's worth."""
    attempt, streak, master, marks = result
    if master is None or not marks:
        return ""
    squares = "".join(SQUARES[grade] for grade in marks.grades)
    half = len(squares) // 2
    lines = (
        f"Briscola · {words.day(attempt.day)} {attempt.day.year}",
        words("daily.shared_points", points=attempt.points, master=master),
        squares[:half],
        squares[half:],
        f"{words('daily.accuracy')} {marks.accuracy}% · {words.counted('daily.streak', streak)}",
        address,
    )
    return "\n".join(lines)

"""What reviews leave behind: the plot, and mistakes that come back."""

import json
import subprocess
import sys

import pytest

from briscola.app.intents import Import
from briscola.app.links.fragments import game_fragment
from briscola.app.storage.history import history
from briscola.app.storage.progress import FINDINGS, Finding
from briscola.app.storage.puzzles import MISTAKES
from briscola.app.storage.records import format_of
from briscola.app.texts import TEXTS
from briscola.app.texts import everyday as own
from briscola.coach.puzzles.book import Chapter
from briscola.coach.reasons.kinds import Theme
from briscola.engine.errors import BriscolaError
from tests.app.everyday import everyday
from tests.app.tabs import FakeArea, Visit
from tests.app.test_storage import fixture
from tests.app.test_texts import blanks
from tests.games import EVERY_TABLE, random_game
from tests.saves import saved_match

pytestmark = pytest.mark.usefixtures("set_day", "hasty_coach")
RECORDS = fixture("everyday-v1.json")


def after_playing(*games, **options):
    area = FakeArea()
    for number, game in enumerate(games):
        area |= saved_match(game, id=f"m{number}", **options)
        Visit(area).press("menu")
    return area


def reviewed(area):
    visit = Visit(area)
    visit.press("review-past", next(iter(history(visit.tab.store))))
    visit.clock.run()
    return visit


def mistakes(visit):
    return visit.tab.store.load(MISTAKES) or ()


def answer(visit, puzzle, *, right):
    visit.to_turn()
    assert visit.cards == list(puzzle.view.hand)
    visit.tap(puzzle.evaluation.ranking[0 if right else -1])
    assert visit.active.status.startswith("Right!" if right else "Not that one.")
    visit.press("next")


@pytest.mark.parametrize("rules", [EVERY_TABLE[0], EVERY_TABLE[-1]], ids=["two", "four"])
def test_a_mistake_comes_back_until_it_is_put_right_and_then_never(rules):
    area = after_playing(
        *(random_game(seed, rules=rules) for seed in range(2, 2 + rules.seats * 2))
    )
    visit = everyday(area)
    visit.press("analyse")
    visit.clock.run()
    first, *others = mistakes(visit)
    assert others
    visit.press("mistakes")
    answer(visit, first, right=False)
    visit = visit.reloaded()
    for puzzle in others:
        answer(visit, puzzle, right=True)
    assert mistakes(visit) == (first,)
    answer(visit, first, right=False)
    assert visit.screen.mistakes.words.startswith("One position")
    visit.press("mistakes")
    answer(visit, first, right=True)
    assert not visit.screen.mistakes.button
    assert not mistakes(reviewed(area))


def test_the_plot_and_the_mistakes_agree_with_the_review():
    visit = reviewed(after_playing(random_game(1)))
    review = visit.tab.navigation.screen.review
    assert everyday(visit.area).screen.progress.plot.values == (review.summary.faults,)
    assert review.summary.faults > 0
    blamed = {move.view: move for move in review.moves if move.grade.is_fault}
    assert mistakes(visit)
    for puzzle in mistakes(visit):
        assert puzzle.best == blamed[puzzle.view].evaluation.best
        assert not puzzle.accepts(blamed[puzzle.view].card)


def test_games_among_friends_and_from_links_are_not_the_players_own():
    friends = reviewed(after_playing(random_game(1), mode="friend"))
    (past,) = history(friends.tab.store).values()
    linked = Visit(fragment=game_fragment(past, past.seat))
    linked.clock.run()
    for visit in (friends, linked):
        assert visit.tab.navigation.screen.review.finished
        assert not {FINDINGS.key(), MISTAKES.key()} & set(visit.area)
    assert not everyday(friends.area).screen.progress.button


def test_recent_games_are_analysed_only_when_asked_and_until_told_to_stop():
    visit = everyday(after_playing(random_game(1), random_game(2)))
    visit.clock.run()
    assert visit.screen.progress.button.label == "Analyse 2 recent games"
    visit.press("analyse")
    visit.press("analyse")
    visit.clock.run()
    assert not visit.screen.progress.plot
    done = []
    visit.watch = lambda scene: (
        scene.screen.progress.working and done.append(scene.screen.progress.done)
    )
    visit.press("analyse")
    visit.clock.run()
    assert done == sorted(done)
    assert len(set(done)) > 10
    assert (len(visit.screen.progress.plot.values), visit.screen.progress.button) == (2, None)


def test_the_plot_and_the_two_habits_cover_the_latest_games():
    old = [Finding(f"old{n}", n, 90, (Theme.PARTNER,) * 9) for n in range(10)]
    themes = (Theme.LEADING, Theme.GIFTS, Theme.GIFTS, Theme.GIFTS, Theme.TRUMPS, Theme.TRUMPS)
    new = [Finding(f"new{n}", 100 + n, 40 - n, themes) for n in range(30)]
    progress = everyday({FINDINGS.key(): FINDINGS.dump((*old, *new))}).screen.progress
    assert progress.plot.values == tuple(range(40, 10, -1))
    assert progress.plot.averages[::29] == (80, 13)
    assert progress.words == "Your last 5 reviewed games: 13 given up on average. The 5 before: 18."
    assert [habit[:2] for habit in progress.habits] == [
        (TEXTS["theme.gifts"][0], "90 times"),
        (TEXTS["theme.trumps"][0], "60 times"),
    ]


def test_everything_is_exported_and_imported():
    lasting = {key: text for key, text in RECORDS.items() if format_of(key)}
    visit, other = Visit(lasting), Visit()
    visit.press("export")
    other.send(Import(visit.browser.files[0]))
    other.press("confirm")
    assert (len(lasting), other.area) == (5, lasting)


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("daily-game", ["day"], "2027-02-30"),
        ("daily-game", ["day"], "9999-12-31"),
        ("daily-game", ["day"], "2027-01-01"),  # the plays are another deal's
        ("daily", ["best_streak"], 0),
        ("daily", ["results", 0, "plays"], ""),
        ("daily", ["results", 0, "master"], 121),
        ("daily", ["results", 0, "accuracy"], 101),
        ("daily", ["results", 0, "grades"], ["best"]),
        ("puzzles", ["missed"], ["1-1", "1-1"]),
        ("puzzles", ["solved"], [f"{n}-1" for n in range(2001)]),
        ("mistakes", ["positions", 0, "plays"], ""),
        ("mistakes", ["positions", 0, "cards", 0, "figures"], [101, 60, 0]),
        ("mistakes", ["positions", 0, "cards", 0, "figures"], []),
        ("progress", ["games", 0, "given_up"], 2001),
        ("progress", ["games", 0, "themes"], ["luck"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_impossible_value_is_refused_and_its_record_set_aside(name, path, value):
    key = f"briscola.{name}"
    record = place = json.loads(RECORDS[key])
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    with pytest.raises(BriscolaError):
        format_of(key).parse(text := json.dumps(record))
    visit = everyday({key: text})
    assert "set aside" in visit.notice
    assert visit.area == {f"briscola.aside.{name}.1": text}


def test_both_languages_are_complete():
    assert not set(own.TEXTS) & set(TEXTS)
    assert {f"habit.{theme}" for theme in Theme} <= set(own.TEXTS)
    assert {f"chapter.{chapter}.about" for chapter in Chapter} <= set(own.TEXTS)
    for key, (english, italian) in own.TEXTS.items():
        assert english != italian, key
        assert blanks(english) == blanks(italian), key


def test_a_start_imports_none_of_this():
    script = "from tests.app.tabs import Visit; import sys; Visit(); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "briscola.app.tab" in modules
    ours = ("everyday", "daily", "puzzles", "progress")
    assert not [name for name in modules if any(word in name for word in ours)]

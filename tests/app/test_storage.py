import json
from pathlib import Path

import pytest

from briscola.app.intents import Import
from briscola.app.storage.backup import export_backup, parse_backup, restore_backup
from briscola.app.storage.bookmarks import REVIEW, SIDE_GAME, WAITING_DEAL
from briscola.app.storage.everyday import EVERYDAY
from briscola.app.storage.history import HISTORY_LIMIT, WHOLE_GAME, history, keep_in_history
from briscola.app.storage.match import MATCH
from briscola.app.storage.records import SINGLE
from briscola.app.storage.statistics import STATISTICS
from briscola.engine.errors import BriscolaError
from briscola.engine.rules import Exchange, Rules
from tests.app.tabs import FakeArea, Visit
from tests.games import random_game
from tests.saves import saved_match

FIXTURES = Path(__file__).parents[1] / "fixtures"
FORMATS = (*SINGLE, WHOLE_GAME, SIDE_GAME, REVIEW, WAITING_DEAL, EVERYDAY)
BACKUP = (FIXTURES / "backup-v1.json").read_text("utf-8")
RECORDS = json.loads(BACKUP)["records"]


def fixture(name):
    content = json.loads((FIXTURES / name).read_text("utf-8"))
    return content.get("records", content)


def examples(form):
    records = (item for path in sorted(FIXTURES.glob("*.json")) for item in fixture(path).items())
    return [text for key, text in records if key == form.key() or key.startswith(form.key("."))]


@pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.name)
def test_every_version_of_every_record_has_a_fixture_that_loses_nothing_when_saved_again(form):
    texts = examples(form)
    assert {json.loads(text)["version"] for text in texts} == set(range(1, form.version + 1))
    for text in texts:
        assert form.parse(form.dump(form.parse(text))) == form.parse(text)


def test_version_1_opens_whole_and_is_not_rewritten_by_opening():
    visit = Visit(RECORDS)
    saved, statistics, settings = visit.saved, visit.tab.store.load(STATISTICS), visit.tab.settings
    assert (visit.phase, visit.notice, visit.area) == ("handoff", "", RECORDS)
    assert saved.setup == ((("Giò 🦊", "rose", None), ("Bo", "mint", None)), Rules(), 3)
    assert [len(game.table.plays) for game in saved.match.games] == [40, 13]
    assert (settings.language, settings.pace, settings.memory) == ("it", "fast", True)
    assert (settings.table.setup, settings.table.level) == (saved.setup, "hard")
    assert (statistics.levels[2, "hard"].games, statistics.rivalries[0].tally.games) == (1, 1)
    friends, against_hard = history(visit.tab.store).values()
    assert (friends.replayed(), friends.points) == (random_game(2), (99, 21))
    assert (against_hard.replayed(), against_hard.setup.occupants[1].level) == (
        random_game(1),
        "hard",
    )


def test_version_1_of_a_tabs_own_records_opens():
    visit = Visit(this_tab=fixture("tab-v1.json"))
    assert visit.screen.move_number == 9
    visit.press("back")
    assert visit.screen.trick == 4
    assert visit.tab.menu.waiting_deal[:2] == (random_game(4).deck, 1)


def test_version_2_opens_whole():
    visit = Visit(fixture("backup-v2.json"), fixture("tab-v2.json"))
    assert not visit.notice
    assert visit.saved.setup.rules == Rules(4, Exchange.SEVEN, signals=True)
    assert [occupant.level for occupant in visit.saved.setup.occupants] == [
        None,
        "easy",
        None,
        "hard",
    ]
    assert len(visit.tab.store.load(STATISTICS).teams) == 1
    assert [screen.name for screen in visit.tab.navigation.screens[1:]] == [
        "table",
        "review",
        "table",
    ]


@pytest.mark.parametrize("key", list(RECORDS))
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not_json"),
        ("[]", "damaged"),
        ('{"version": 1}', "damaged"),
        ('{"version": 9}', "newer"),
        ("x" * 3_000_000, "too_big"),
        ("[" * 50_000, "too_deep"),
    ],
    ids=["cut", "shape", "empty", "newer", "oversized", "nested"],
)
def test_an_unreadable_record_is_set_aside_and_costs_no_other(key, text, cause):
    visit = Visit(RECORDS | {key: text})
    for panel in ("statistics", "history"):
        visit.press("open", panel)
    (error,) = visit.tab.notices.standing.values()
    assert error.cause == cause
    others = {name: record for name, record in RECORDS.items() if name != key}
    assert visit.area == others | {key.replace("briscola.", "briscola.aside.") + ".1": text}


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (
            '"games": 1, "wins": 1, "draws": 0, "points": 76',
            '"games": 1, "wins": 2, "draws": 0, "points": 176',
        ),
        ('"wins": 1, "draws": 0, "points": 76', '"wins": 1, "draws": 1, "points": 121'),
        ('"points": 76, "streak"', '"points": 60, "streak"'),
        ('"points": 99, "streak": 1', '"points": 121, "streak": 1'),
        ('"points": 99, "streak": 1', '"points": 99, "streak": 2'),
        ('"matches": 1, "match_wins": 1', '"matches": 0, "match_wins": 1'),
        ('"matches": 1, "match_wins": 1', '"matches": 2, "match_wins": 1'),
        ('"seat": 0, "points": 76', '"seat": 0, "points": 77'),
    ],
)
def test_an_import_that_cannot_be_true_is_refused_and_changes_nothing(true, false):
    visit = Visit(saved_match(random_game(9, 4)))
    before, records = (
        dict(visit.area),
        {k: text.replace(true, false) for k, text in RECORDS.items()},
    )
    visit.send(Import(json.dumps(json.loads(BACKUP) | {"records": records})))
    assert "results are impossible" in visit.notice
    assert (visit.scene.question, visit.area) == (None, before)


def test_a_second_damaged_save_does_not_replace_the_first():
    area = Visit({MATCH.key(): "first"}).area
    area[MATCH.key()] = "second"
    assert sorted(Visit(area).area.values()) == ["first", "second"]


def test_with_storage_refused_play_goes_on_and_nothing_is_overwritten():
    area = FakeArea({MATCH.key(): "damaged"})
    area.room = 0
    visit = Visit(area)
    area.room = 5_000_000
    visit.start()
    assert visit.play_out().endswith("over")
    assert ("You can play on" in visit.notice, area[MATCH.key()]) == (True, "damaged")


@pytest.mark.parametrize("name", ["backup-v1.json", "backup-v2.json"])
def test_export_then_import_carries_everything(name):
    source, target = Visit(fixture(name)), Visit(saved_match(random_game(9)) | {"another": "kept"})
    source.press("export")
    target.send(Import(source.browser.files[0]))
    target.press("confirm")
    assert target.area == fixture(name) | {"another": "kept"}
    assert (target.phase, target.screen.form["name0"]) == ("menu", "Giò 🦊")


@pytest.mark.parametrize("key", list(RECORDS))
def test_an_export_can_be_imported_even_with_a_damaged_record(key):
    assert "{" in parse_backup(export_backup(Visit(RECORDS | {key: "{"}).tab.store)).values()


def test_an_import_that_does_not_fit_changes_nothing():
    visit = Visit(saved_match(random_game(9, 4)))
    before, visit.area.room = dict(visit.area), 1500
    with pytest.raises(BriscolaError, match="full"):
        restore_backup(visit.tab.store, parse_backup(BACKUP))
    assert visit.area == before


def test_a_save_with_no_room_to_be_set_aside_is_exported_and_outlives_an_import():
    area = FakeArea({MATCH.key(): "damaged"})
    area.room = 0
    store = Visit(area).tab.store
    assert parse_backup(export_backup(store)) == {"briscola.aside.match.1": "damaged"}
    area.room = 5_000_000
    restore_backup(store, RECORDS)
    assert area == RECORDS | {"briscola.aside.match.1": "damaged"}


def test_an_import_keeps_what_both_devices_set_aside_and_can_be_repeated():
    store = Visit({MATCH.key(): "here"}).tab.store
    for _ in range(2):
        restore_backup(store, {"briscola.aside.match.1": "there"})
        assert store.area == {"briscola.aside.match.1": "here", "briscola.aside.match.2": "there"}


def test_a_game_that_storage_refuses_pushes_out_no_other():
    store = Visit().tab.store
    past = next(iter(history(Visit(RECORDS).tab.store).values()))
    for number in range(HISTORY_LIMIT + 1):
        keep_in_history(store, past._replace(id=str(number)))
    before, store.area.room = dict(store.area), 0
    keep_in_history(store, past)
    assert (len(before), store.area) == (HISTORY_LIMIT, before)

import json
from dataclasses import replace
from pathlib import Path

import pytest

from briscola.app.kept.backup import export_backup, parse_backup, restore_backup
from briscola.app.kept.contest import MATCH
from briscola.app.kept.history import HISTORY_LIMIT, history, keep_in_history
from briscola.app.kept.setup import Setup
from briscola.app.kept.store import VERSION
from briscola.engine.errors import BriscolaError
from tests.app.tabs import FakeArea, open_tab, play_out
from tests.browser.player import saved_match
from tests.games import random_game

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = (FIXTURES / "backup-v1.json").read_text("utf-8")
RECORDS = json.loads(BACKUP)["records"]


def test_there_is_a_fixture_for_every_format_version():
    assert len(list(FIXTURES.glob("backup-v*.json"))) == VERSION


def test_version_1_opens_whole():
    session = open_tab(RECORDS)
    contest, statistics = session.screen.contest, session.keeper.statistics()
    assert not session.notices.waiting
    assert contest.setup == Setup("friend", "hard", 3, ("Giò 🦊", "Bo"), ("rose", "mint"))
    assert [len(game.table.plays) for game in contest.match.games] == [40, 13]
    assert (session.settings.language, session.settings.pace, session.settings.memory) == (
        "it",
        "fast",
        True,
    )
    assert (statistics.levels["hard"].games, statistics.rivalries[0].tally.games) == (1, 1)
    assert [past.replayed() for past in history(session.store).values()] == [
        random_game(2),
        random_game(1),
    ]


def test_version_1_of_a_tabs_own_records_opens():
    session = open_tab(this_tab=json.loads((FIXTURES / "tab-v1.json").read_text("utf-8")))
    review, practice = session.screens
    assert (practice.game, review.bookmark.trick) == (random_game(3, 9), 4)
    assert session.waiting_deal == (random_game(4).deck, 1)


@pytest.mark.parametrize("key", list(RECORDS))
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not_json"),
        ("[]", "damaged"),
        ('{"version": 9}', "newer"),
        ("x" * 3_000_000, "too_big"),
    ],
    ids=["cut", "shape", "newer", "oversized"],
)
def test_an_unreadable_record_is_set_aside_and_costs_no_other(key, text, cause):
    session = open_tab(RECORDS | {key: text})
    session.keeper.statistics()
    history(session.store)
    (notice,) = session.notices.waiting.values()
    assert notice.error.cause == cause
    others = {name: record for name, record in RECORDS.items() if name != key}
    assert session.store.area == others | {key.replace("briscola.", "briscola.aside.") + ".1": text}


def test_a_second_damaged_save_does_not_replace_the_first():
    area = open_tab({MATCH.key(): "first"}).store.area
    area[MATCH.key()] = "second"
    assert sorted(open_tab(area).store.area.values()) == ["first", "second"]


def test_with_storage_refused_play_goes_on_and_nothing_is_overwritten():
    area = FakeArea({MATCH.key(): "damaged"})
    area.room = 0
    session = open_tab(area)
    area.room = 5_000_000
    session.start(Setup())
    play_out(session)
    assert session.screen.game.table.finished
    assert "notice.not_saved" in session.notices.waiting
    assert area[MATCH.key()] == "damaged"


def test_export_then_import_carries_everything():
    target = open_tab(saved_match(random_game(9)) | {"another-project": "kept"})
    restore_backup(target.store, parse_backup(export_backup(open_tab(RECORDS).store)))
    assert target.store.area == RECORDS | {"another-project": "kept"}


@pytest.mark.parametrize("key", list(RECORDS))
def test_an_export_can_be_imported_even_with_a_damaged_record(key):
    assert "{" in parse_backup(export_backup(open_tab(RECORDS | {key: "{"}).store)).values()


def test_an_import_that_does_not_fit_changes_nothing():
    session = open_tab(saved_match(random_game(9, 4)))
    before, session.store.area.room = dict(session.store.area), 1500
    with pytest.raises(BriscolaError, match="full"):
        restore_backup(session.store, parse_backup(BACKUP))
    assert session.store.area == before


def test_a_save_with_no_room_to_be_set_aside_is_exported_and_outlives_an_import():
    area = FakeArea({MATCH.key(): "damaged"})
    area.room = 0
    store = open_tab(area).store
    assert parse_backup(export_backup(store)) == {"briscola.aside.match.1": "damaged"}
    area.room = 5_000_000
    restore_backup(store, RECORDS)
    assert area == RECORDS | {"briscola.aside.match.1": "damaged"}


def test_an_import_keeps_what_both_devices_set_aside_and_can_be_repeated():
    store = open_tab({MATCH.key(): "here"}).store
    for _ in range(2):
        restore_backup(store, {"briscola.aside.match.1": "there"})
        assert store.area == {"briscola.aside.match.1": "here", "briscola.aside.match.2": "there"}


def test_a_game_that_storage_refuses_pushes_out_no_other():
    store = open_tab().store
    past = next(iter(history(open_tab(RECORDS).store).values()))
    for number in range(HISTORY_LIMIT + 1):
        keep_in_history(store, replace(past, id=str(number)))
    before, store.area.room = dict(store.area), 0
    keep_in_history(store, past)
    assert (len(before), store.area) == (HISTORY_LIMIT, before)

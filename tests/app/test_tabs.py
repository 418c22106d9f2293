"""Two tabs on one match, and notices that last as long as their cause."""

import pytest

from briscola.ai.network.weights import NETWORKS
from briscola.app.intents import Import, OpenLink, Report, StoredElsewhere
from briscola.app.storage.match import MATCH
from briscola.app.storage.records import SINGLE
from tests.app.tabs import OVER, FakeArea, Visit
from tests.app.test_storage import BACKUP
from tests.games import FOR_FOUR, random_game
from tests.saves import saved_match

MOVED = StoredElsewhere(MATCH.key())


def two_tabs(*games, **options):
    area = FakeArea(saved_match(*games or [random_game(1, 0)], **options))
    return Visit(area), Visit(area)


@pytest.mark.parametrize("people", [[0], [0, 2]], ids=str)
def test_two_tabs_take_turns_through_a_whole_game(people):
    tabs = list(two_tabs(random_game(1, 0, FOR_FOUR), people=people))
    while tabs[0].to_turn() not in OVER:
        tabs[0].tap()
        tabs[0].clock.run()
        tabs[1].send(MOVED)
        assert tabs[1].screen.move_number == tabs[0].screen.move_number
        tabs.reverse()
    assert tabs[0].screen.result.scores == tabs[1].screen.result.scores


def test_a_stale_tab_cannot_overwrite_a_move():
    first, second = two_tabs(mode="friend")
    assert first.to_turn() == second.to_turn() == "play"
    mine, other, _ = first.cards
    first.tap(mine)
    second.tap(other)
    assert first.game.table.plays == (mine,)
    assert (second.phase, second.screen.move_number) == ("handoff", 1)


def test_moves_that_could_not_be_saved_do_not_replace_another_tabs():
    first, second = two_tabs()
    first.area.room = 0
    first.tap()
    first.to_turn()
    first.area.room = 5_000_000
    second.play_out()
    finished = second.saved
    first.tap()
    assert (first.saved, first.phase) == (finished, second.phase)


def test_a_follower_takes_over_the_computers_move_if_the_other_tab_has_gone():
    first, second = two_tabs()
    first.tap()
    second.send(MOVED)
    second.clock.run(2)
    assert second.screen.move_number == 1
    assert second.to_turn() == "play"


@pytest.mark.parametrize(
    "first",
    [lambda v: v.send(MOVED), Visit.tap, lambda v: (v.press("menu"), v.press("continue"))],
    ids=["told", "taps", "continues"],
)
def test_an_old_tab_leaves_a_newer_releases_save_alone(first):
    visit = Visit(saved_match(random_game(1, 0)))
    visit.area[MATCH.key()] = '{"version": 99}'
    first(visit)
    visit.tap()
    assert visit.screen.move_number == 1
    assert visit.area == {MATCH.key(): '{"version": 99}'}
    assert list(visit.tab.notices.standing) == ["newer_tab"]


@pytest.mark.parametrize("key", ["todo-app", "briscola.other-project", "briscola.aside.match.1"])
def test_what_is_not_a_live_record_is_not_taken_for_a_newer_release(key):
    visit = Visit({key: '{"version": 99}'})
    visit.send(StoredElsewhere(key))
    assert not visit.notice


@pytest.mark.parametrize("importing", [True, False])
def test_a_move_elsewhere_withdraws_only_a_question_about_the_match(importing):
    first, second = two_tabs()
    second.press("menu")
    second.send(Import(BACKUP)) if importing else second.press("give-up")
    assert second.scene.question
    first.tap()
    second.send(MOVED)
    assert bool(second.scene.question) == importing


def test_an_update_asks_first_if_it_would_lose_moves():
    visit = Visit(saved_match(random_game(1, 0)))
    visit.press("update")
    visit.area.room = 0
    visit.tap()
    visit.press("update")
    assert (visit.browser.reloads, "would lose them" in visit.scene.question.words) == (1, True)


def test_the_storage_notice_goes_when_there_is_room_again_and_what_was_refused_is_saved():
    visit = Visit(saved_match(random_game(1, 0)))
    visit.area.room = 0
    visit.press("mute")
    visit.tap()
    assert "storage is full" in visit.notice
    visit.press("dismiss")
    visit.clock.run()
    assert not visit.notice
    visit.area.room = 5_000_000
    visit.tap()
    assert (visit.tab.notices.standing, visit.reloaded().tab.settings.sound) == ({}, False)


@pytest.mark.parametrize("cause", [OpenLink("#deal=Ad"), Import("{")], ids=["link", "import"])
@pytest.mark.parametrize("then", [Visit.tap, lambda v: v.press("menu")], ids=["moves", "leaves"])
def test_an_answer_to_the_player_goes_when_they_move_on(cause, then):
    visit = Visit(saved_match(random_game(1, 0)))
    visit.send(cause)
    assert visit.notice
    then(visit)
    assert not visit.notice


def test_a_wait_for_the_weights_is_explained_and_they_are_asked_for_again():
    visit = Visit(saved_match(random_game(1, 0), level="hard", leader=1), networks=False)
    visit.clock.run(3)
    assert visit.notice.startswith("Still downloading")
    visit.clock.run(28)
    assert "could not be downloaded" in visit.notice
    visit.clock.run(5)
    visit.browser.downloads.pop()(None)
    visit.send(Report.MAYBE_ONLINE)
    visit.browser.downloads.pop()((NETWORKS / "2.bin").read_bytes())
    assert (visit.to_turn(), visit.notice) == ("play", "")


def test_an_old_tab_that_slept_through_an_update_leaves_every_newer_record_alone():
    visit = Visit(saved_match(random_game(1, 36)))
    newer = {form.key(): '{"version": 99}' for form in SINGLE if form is not MATCH}
    visit.area |= newer
    visit.send(StoredElsewhere(None))
    visit.play_out()
    visit.press("menu")
    visit.press("everyday")
    assert newer.items() <= visit.area.items()
    assert "newer_tab" in visit.tab.notices.standing

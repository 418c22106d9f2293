import pytest

from briscola.app.excursions import practise, review_table
from briscola.app.kept.contest import MATCH
from briscola.app.kept.history import history, keep_in_history, past_game
from briscola.app.kept.setup import Setup
from briscola.app.kept.statistics import NO_STATISTICS, Tally
from briscola.app.links import Deal, deal_fragment
from briscola.app.messages import Question
from briscola.app.other_tabs import stored_elsewhere
from briscola.engine.cards import DECK
from tests.app.tabs import FakeArea, open_tab, play_out, reloaded, tap, to_turn
from tests.browser.player import saved_match
from tests.games import cut, game_where, random_game

WON, LOST, DRAWN = (game_where(lambda game, w=w: game.table.winner == w) for w in (0, 1, None))


def test_giving_up_asks_first():
    session = open_tab(saved_match(random_game(1, 6)))
    session.to_menu()
    session.start(Setup())
    session.answer(yes=False)
    assert session.keeper.contest.id == "test"
    session.start(Setup())
    session.answer(yes=True)
    assert session.keeper.contest.id != "test"


def test_a_game_counts_once_whatever_is_reloaded():
    session = open_tab(saved_match(WON, wins=3))
    for _ in range(3):
        session = reloaded(session)
        assert session.phase == "game-over"
    assert session.keeper.statistics().levels["medium"] == Tally(1, 1, 0, WON.table.points(0), 1, 1)
    assert len(history(session.store)) == 1


def test_streaks_draws_and_matches():
    games = (WON, LOST, DRAWN, LOST)  # the seats alternate, so player 0 wins all but the draw
    area = FakeArea()
    for count in range(1, 5):
        area |= saved_match(*games[:count], wins=3)
        tally = open_tab(area).keeper.statistics().levels["medium"]
    assert tally._replace(points=0) == Tally(4, 3, 1, 0, 1, 2, 1, 1)


def test_friends_share_one_record_whichever_sits_first():
    statistics = NO_STATISTICS
    for number, names in enumerate([("Anna", "Bo"), ("bo", "ANNA"), ("", "Bo"), ("Bo", "bo")]):
        text = saved_match(WON, mode="friend", names=names)[MATCH.key()]
        statistics = statistics.after(MATCH.parse(text.replace('"test"', f'"m{number}"')))
    ((names, tally),) = statistics.rivalries
    assert (names, tally.games, tally.wins, tally.points) == (("Anna", "Bo"), 2, 1, 120)


def test_history_keeps_the_last_hundred():
    session, text = open_tab(), saved_match(WON)[MATCH.key()]
    for number in range(103):
        contest = MATCH.parse(text.replace('"test"', f'"m{number}"'))
        keep_in_history(session.store, past_game(contest, ended=1000 - number))
    assert [past.id for past in history(session.store).values()] == [
        f"m{n}-1" for n in range(102, 2, -1)
    ]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_linked_deal_is_used_once_and_not_counted(seat):
    session = reloaded(open_tab(fragment=deal_fragment(Deal(DECK, seat))))
    session.start(Setup())
    assert (session.screen.game.deck, session.screen.match.seating.seat_of(0)) == (DECK, seat)
    play_out(session)
    assert session.keeper.statistics() == NO_STATISTICS
    session.to_menu()
    session.start(Setup())
    assert session.screen.game.deck != DECK


def test_a_link_leaves_the_match_in_progress_alone():
    stored = saved_match(random_game(1, 1), leader=1)
    session = open_tab(stored, fragment=deal_fragment(Deal(DECK, 0)))
    assert (session.phase, session.notices.current.key) == ("play", "notice.deal_waiting")
    assert session.store.area[MATCH.key()] == stored[MATCH.key()]


@pytest.mark.parametrize("other_side", [False, True])
def test_practice_touches_neither_the_match_nor_the_records(other_side):
    session = open_tab(saved_match(WON, wins=3))
    before = dict(session.store.area)
    review_table(session)
    session.screen.go_to(5)
    assert reloaded(session).screen.bookmark == session.screen.bookmark
    practise(session, session.screen, other_side=other_side)
    sitting = session.screen
    assert sitting.match.seating.seat_of(0) == other_side
    assert sitting.game == cut(WON, 0 if other_side else 10 + WON.table.tricks[5].leader)
    session = reloaded(session)
    assert session.screen.contest == sitting.contest
    play_out(session)
    session.back()
    assert session.phase == "review"
    session.back()
    assert (session.phase, dict(session.store.area)) == ("game-over", before)


def test_a_stale_tab_cannot_overwrite_a_move():
    area = FakeArea(saved_match(random_game(1, 0), mode="friend"))
    first, second = open_tab(area), open_tab(area)
    for tab in (first, second):
        to_turn(tab)
    mine, other, _ = first.screen.mover_view.hand
    tap(first, mine)
    tap(second, other)
    assert MATCH.parse(area[MATCH.key()]).match.game.table.plays == (mine,)
    assert (second.phase, second.screen.game) == ("handoff", first.screen.game)


def test_moves_that_could_not_be_saved_do_not_replace_another_tabs():
    area = FakeArea(saved_match(random_game(1, 0)))
    first, second = open_tab(area), open_tab(area)
    area.room = 0
    tap(first)
    to_turn(first)
    area.room = 5_000_000
    play_out(second)
    tap(first)
    assert MATCH.parse(area[MATCH.key()]) == second.screen.contest == first.screen.contest


def test_a_follower_takes_over_the_computers_move_if_the_other_tab_has_gone():
    area = FakeArea(saved_match(random_game(1, 0)))
    first, second = open_tab(area), open_tab(area)
    tap(first)
    stored_elsewhere(second, MATCH.key())
    second.clock.run(2)
    assert second.screen.move_number == 1
    assert to_turn(second) == "play"


@pytest.mark.parametrize(
    "first",
    [
        lambda session: stored_elsewhere(session, MATCH.key()),
        tap,
        lambda session: session.continue_match(),
    ],
    ids=["told", "taps", "continues"],
)
def test_an_old_tab_leaves_a_newer_releases_save_alone(first):
    session = open_tab(saved_match(random_game(1, 0)))
    session.store.area[MATCH.key()] = '{"version": 2}'
    first(session)
    tap(session)
    assert session.screen.move_number == 1
    assert dict(session.store.area) == {MATCH.key(): '{"version": 2}'}
    assert list(session.notices.waiting) == ["notice.newer_tab"]


@pytest.mark.parametrize("key", ["todo-app", "briscola.other-project", "briscola.aside.match.1"])
def test_what_is_not_a_live_record_is_not_taken_for_a_newer_release(key):
    session = open_tab({key: '{"version": 2}'})
    stored_elsewhere(session, key)
    assert not session.notices.waiting


@pytest.mark.parametrize(("question", "stays"), [("import", True), ("give_up", False)])
def test_a_move_elsewhere_withdraws_only_a_question_about_the_match(question, stays):
    area = FakeArea(saved_match(random_game(1, 0)))
    first, second = open_tab(area), open_tab(area)
    second.ask(Question(question, print))
    tap(first)
    stored_elsewhere(second, MATCH.key())
    assert bool(second.question) == stays


def test_an_update_asks_first_if_it_would_lose_moves():
    session, reloads = open_tab(saved_match(random_game(1, 0))), []
    session.before_reloading(lambda: reloads.append("saved"))
    session.store.area.room = 0
    tap(session)
    session.before_reloading(lambda: reloads.append("unsaved"))
    assert (reloads, session.question.key) == (["saved"], "lose_moves")


def test_a_table_that_waits_for_the_weights_keeps_asking_for_them():
    session, attempts = open_tab(saved_match(random_game(1, 0), level="hard")), []
    session.brains.network, session.brains.fetch_again = None, lambda: attempts.append(1)
    tap(session)
    session.clock.run(12)
    assert len(attempts) == 3

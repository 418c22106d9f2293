"""What finished games leave in the statistics and the history."""

from briscola.app.match.results import record_result
from briscola.app.storage.history import history
from briscola.app.storage.statistics import STATISTICS, Rivalry, Statistics, Tally
from tests.app.tabs import FakeArea, Visit
from tests.games import FOR_FOUR, FOR_THREE, cut, game_where, random_game
from tests.saves import saved_match

WON, LOST, DRAWN = (game_where(lambda game, w=w: game.table.winner == w) for w in (0, 1, None))


def after(*matches):
    area = FakeArea()
    for number, match in enumerate(matches):
        area |= {key: text.replace('"test"', f'"m{number}"') for key, text in match.items()}
        visit = Visit(area)
    return visit


def panel(visit, name):
    visit.press("open", name)
    return visit.scene.panel_scene


def statistics_of(visit):
    return visit.tab.store.load(STATISTICS)


def test_a_game_counts_once_whatever_is_reloaded():
    visit = Visit(saved_match(WON, wins=3))
    for _ in range(3):
        visit = visit.reloaded()
        assert visit.phase == "game-over"
    assert statistics_of(visit).levels == {(2, "medium"): Tally(1, 1, 0, WON.table.points(0), 1, 1)}
    assert len(history(visit.tab.store)) == 1


def test_streaks_draws_and_matches():
    games, area = (WON, LOST, DRAWN, LOST), FakeArea()  # the seats alternate: player 0 never loses
    for count in range(1, 5):
        area |= saved_match(*games[:count], wins=3)
        tally = statistics_of(Visit(area)).levels[2, "medium"]
    assert tally._replace(points=0) == Tally(4, 3, 1, 0, 1, 2, 1, 1)


def test_friends_share_one_record_whichever_sits_first():
    pairs = [("Anna", "Bo"), ("bo", "ANNA"), ("", "Bo"), ("Bo", "bo")]
    visit = after(*(saved_match(WON, mode="friend", names=names) for names in pairs))
    ((names, tally),) = statistics_of(visit).rivalries
    assert (names, tally.games, tally.wins, tally.points) == (("Anna", "Bo"), 2, 1, 120)


def test_each_kind_of_table_and_each_partnership_has_its_own_record():
    four, three = (game_where(lambda g: g.table.winner == 0, r) for r in (FOR_FOUR, FOR_THREE))
    visit = after(
        saved_match(four, mode="friend"),
        saved_match(four, mode="friend", names=("dora", "Cy", "Bo", "Anna")),
        saved_match(four, level="hard"),
        saved_match(four, people=[0, 2], level="hard"),
        saved_match(three),
        saved_match(three, people=[0, 1]),
    )
    tables = {table.heading: table.rows for table in panel(visit, "statistics").tables}
    assert tables["In pairs, against two computers"][1] == ("Games won", "0", "0", "2", "0")
    assert tables["Against two computers"][0] == ("Games", "0", "1", "0", "0")
    assert "Against the computer" not in tables
    assert [row[:3] for row in tables["Partnerships"]] == [
        ("Anna and Cy", "3", "2"),
        ("You and the computer (Hard)", "1", "1"),
        ("Bo and Dora", "2", "1"),
    ]
    assert [row[:3] for row in tables["Friends at a table of three"]] == [
        ("Anna", "1", "1"),
        ("Bo", "1", "0"),
    ]
    assert panel(visit, "history").entries[2].names == "Anna and Cy – Elsa and Tonio"


def test_an_average_keeps_its_decimal_and_a_long_list_opens_with_its_latest():
    tally = Tally(2, 1, 1, 121, 0, 1)
    rivalries = tuple(Rivalry((f"A{n}", "Bo"), tally) for n in range(300))
    stored = {STATISTICS.key(): STATISTICS.dump(Statistics({(2, "easy"): tally}, rivalries))}
    visit = Visit(stored, language="it")
    assert ("Media punti", "60,5", "–", "–", "–") in panel(visit, "statistics").tables[0].rows
    assert len(visit.scene.panel_scene.tables) < 10
    visit.press("show-all")
    assert (len(visit.scene.panel_scene.tables), visit.scene.panel_scene.show_all) == (301, "")


def test_history_keeps_the_last_hundred():
    visit = Visit(saved_match(random_game(1)))
    for number in range(103):
        visit.tab.current.referee.id = f"m{number}"
        record_result(visit.tab.store, visit.tab.current.referee)
    ids = [past.id for past in history(visit.tab.store).values()]
    assert ids == [f"m{n}-1" for n in range(102, 2, -1)]


def test_coming_last_of_three_behind_a_tie_is_no_draw():
    game = game_where(
        lambda game: game.table.scores[0] < 40 and game.table.winner is None, FOR_THREE
    )
    assert game.table.scores[1] == game.table.scores[2]
    for seat, draws in ((0, 0), (1, 1)):
        last_card = cut(game, len(game.table.moves) - 1)
        visit = Visit(saved_match(last_card, leader=-seat % 3))
        visit.play_out()
        (tally,) = visit.tab.store.load(STATISTICS).levels.values()
        assert (tally.games, tally.draws) == (1, draws)

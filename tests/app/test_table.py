"""The flow at the table."""

import pytest

from briscola.ai import Level
from briscola.app.intents import Choose, Gesture, Peek, Pick
from briscola.engine.cards import points_of
from briscola.engine.moves import SWAP
from briscola.engine.rules import FOR_TWO, Exchange, Rules
from tests.app.tabs import Visit
from tests.games import FOR_FOUR, FOR_THREE, cut, game_where, name_of, random_game
from tests.saves import saved_match, saved_settings, to_move

TABLES = pytest.mark.parametrize("rules", [FOR_TWO, FOR_THREE, FOR_FOUR], ids=name_of)


@pytest.mark.parametrize(
    "form",
    [
        {"players": 2, "exchange": "seven"},
        {"players": 3, "mode": "friend"},
        {"players": 4, "who2": "person", "who3": "easy", "exchange": "two"},
    ],
    ids=str,
)
def test_a_whole_match_with_a_reload_before_every_turn(form):
    visit = Visit()
    visit.start(wins=2, **form)
    while (phase := visit.to_turn()) != "match-over":
        visit.press("next") if phase == "game-over" else visit.tap()
        saved, visit = visit.saved, visit.reloaded()
        assert visit.saved == saved
    match = visit.saved.match
    assert max(map(match.wins, match.seating.captains)) == 2
    points = {seat.pile.side: int(seat.pile.points) for seat in visit.screen.seats if seat.pile}
    assert points == {p: match.game.table.points(match.seating.side_of(p)) for p in points}


@TABLES
def test_the_device_is_passed_only_when_the_turn_passes_and_the_viewer_sits_nearest(rules):
    game = random_game(2, rules=rules)
    visit = Visit(saved_match(cut(game, 0), mode="friend"))
    for number, card in enumerate(game.table.plays):
        visit.clock.run()
        turn = cut(game, number).table.turn
        same_mover = number and turn == cut(game, number - 1).table.turn
        assert visit.phase == ("play" if same_mover else "handoff")
        assert [seat.seat for seat in visit.screen.seats] == rules.seats_from(turn)
        visit.to_turn()
        visit.tap(card)
    visit.clock.run()
    seen = [played.face.card for played in visit.screen.result.last_trick.cards]
    assert seen == list(game.table.tricks[-1].cards)  # even by whoever led to it


def test_the_cover_tells_of_each_swap_once_to_those_who_missed_it():
    rules = Rules(3, Exchange.TWO)
    game = game_where(lambda game: game.table.swaps, rules)
    swap, told = game.table.moves.index(SWAP), []
    for number in range(swap + 1, len(game.table.moves)):
        before = cut(game, number)
        if Visit(saved_match(before, mode="friend")).screen.cover.swaps and number > swap + 1:
            told.append(before.table.turn)
    assert sorted(set(told) - {game.table.swaps[0].seat}) == sorted(
        {0, 1, 2} - {game.table.swaps[0].seat}
    )
    assert len(told) <= 3


def test_a_swap_is_offered_only_when_allowed_and_the_same_player_moves_on():
    game = game_where(lambda game: game.table.swaps, Rules(2, Exchange.TWO))
    before = cut(game, game.table.moves.index(SWAP))
    visit = Visit(saved_match(before, leader=to_move(before)))
    assert visit.screen.tools.swap.startswith("Swap the two of")
    visit.press("swap")
    assert (visit.phase, visit.screen.tools.swap) == ("waiting", "")
    assert visit.to_turn() == "play"
    visit.press("swap")
    assert before.table.face_up in visit.cards
    assert visit.game == before.play(SWAP)


@TABLES
def test_the_table_invites_a_tap_only_while_it_takes_one(rules):
    visit = Visit()

    def watch(scene):
        invited = visit.active.status.startswith(("Your lead", "Your turn"))
        assert invited == (scene.phase == "play")

    visit.start(players=rules.seats)
    visit.watch = watch
    assert visit.play_out() == "match-over"


def test_a_tap_skips_the_pause_and_plays_nothing_and_a_stale_one_is_dropped():
    visit = Visit(saved_match(random_game(1, 1), leader=1))
    visit.send(Pick(0, move_number=0))
    assert visit.screen.move_number == 1
    visit.tap()
    visit.clock.run(0.5)
    assert (bool(visit.screen.taken), len(visit.cards), visit.screen.stock.size) == (True, 2, 34)
    visit.tap()
    assert (visit.screen.taken, visit.screen.move_number, len(visit.cards)) == ((), 2, 3)


def test_cards_keep_their_places():
    visit = Visit(saved_match(random_game(4, 0)))
    before = visit.active.hand
    while visit.to_turn() == "play":
        now = visit.active.hand
        assert all(now[i] == held for i, held in enumerate(before) if held and held in now)
        before = now
        visit.tap()


@pytest.mark.parametrize("level", Level)
def test_the_pause_before_a_move_does_not_depend_on_the_hand(level):
    pauses = set()
    for seed in range(4):
        game = random_game(seed, 30)
        visit = Visit(saved_match(game, level=level, leader=to_move(game, 1)))
        while visit.screen.move_number == 30:
            visit.clock.run(0.01)
        pauses.add(round(visit.clock.time, 2))
    assert len(pauses) == 1


def test_leaving_cancels_the_thinking_and_a_reload_cannot_reroll_it():
    game = random_game(3, 24)
    stored = saved_match(game, level="master", leader=to_move(game, 1))
    visit = Visit(stored)
    visit.press("menu")
    visit.clock.run()
    assert visit.game == game
    visits = [visit.reloaded(), Visit(stored)]
    assert [each.to_turn() for each in visits] == ["play", "play"]
    assert visits[0].game == visits[1].game != game


def test_a_slow_device_plays_the_best_card_so_far():
    game = random_game(3, 24)
    visit = Visit(saved_match(game, level="master", leader=to_move(game, 1)))
    looks = iter(range(60))  # a second passes at every look at the clock
    visit.clock.now = lambda: next(looks)
    visit.clock.run()
    assert visit.screen.move_number == 25


def test_tap_twice_keeps_a_hints_reason_on_show():
    visit = Visit(saved_match(random_game(1, 0)) | saved_settings(tap_twice=True))
    visit.press("hint")
    visit.clock.run()
    reason, (first, second, _) = visit.active.status, visit.cards
    for card in (first, second):
        visit.tap(card)
    assert visit.screen.move_number == 0
    assert visit.active.status == f"{reason} Tap it again to play it."
    visit.tap(second)
    assert visit.game.table.plays == (second,)


@TABLES
def test_face_to_face_a_hand_shows_only_while_it_is_held_and_nothing_is_passed(rules):
    game = random_game(1, rules.seats * (rules.drawing_tricks - 1), rules)
    visit = Visit(saved_match(game, mode="friend") | saved_settings(face_to_face=True))
    assert "face-up card" in visit.active.status  # the last draw's warning
    for _ in range(rules.seats):
        visit.clock.run()
        before = visit.game
        assert (visit.phase, visit.active.seat, visit.cards) == ("play", before.table.turn, [])
        visit.tap()
        assert visit.game == before
        visit.send(Peek(held=True, place=1))
        assert visit.cards == list(before.hands[before.table.turn])
        assert bool(visit.active.confided) == rules.signals
        visit.send(Pick(1, visit.screen.move_number, Gesture.SURE))
        assert (visit.phase, visit.cards) == ("waiting", [])


def test_face_to_face_a_screen_reader_peeks_first_and_everyone_is_told_the_result():
    visit = Visit(saved_match(random_game(1, 39), mode="friend"))
    visit.send(Choose("face_to_face", True))
    place = next(n for n, held in enumerate(visit.active.hand) if held)
    for move_number, cards in ((39, 1), (40, 0)):
        visit.send(Pick(place, 39, Gesture.ACTIVATION))
        assert (visit.screen.move_number, len(visit.cards)) == (move_number, cards)
    visit.clock.run()
    assert [seat.status.replace("\xa0", " ") for seat in visit.screen.seats] == [
        "Anna wins the match! · 76 – 44",
        "Anna wins the match! · 44 – 76",
    ]


@pytest.mark.parametrize("leave", ["menu", "back"])
@pytest.mark.parametrize("seconds", [0.1, 1.5, 2.5], ids=["resting", "gathering", "counting"])
def test_leaving_after_the_last_card_shows_the_result_first(leave, seconds):
    game = random_game(1, 39)
    visit = Visit(saved_match(game, leader=to_move(game)))
    visit.tap()
    visit.clock.run(seconds)
    visit.press(leave)
    assert visit.phase == "match-over"
    visit.press(leave)
    assert (visit.phase, visit.screen.saved) == ("menu", ())


@pytest.mark.parametrize("seed", range(4))
def test_the_count_goes_card_by_card_to_61_and_a_hidden_score_stays_hidden_until_it_ends(seed):
    game = random_game(seed, 39)
    visit = Visit(saved_match(game, leader=to_move(game)) | saved_settings(hide_score=True))
    totals = []

    def watch(scene):
        if scene.phase == "waiting":
            assert {seat.pile.points for seat in scene.screen.seats} == {"?"}
            assert [wins for _, wins in scene.screen.standing.wins] == [0, 0]
        if counting := scene.screen.counting:
            assert counting.total == points_of(*(face.card for face in counting.faces))
            totals.append(counting.total)

    visit.watch = watch
    visit.play_out()
    points = visit.screen.result.scores[0].points
    assert totals == sorted(totals)
    assert (
        totals[-1] == points if points < 61 else max(set(totals) - {totals[-1]}) < 61 <= totals[-1]
    )


def test_a_cappotto_is_marked():
    sweep = game_where(lambda game: 120 in game.table.scores, Rules(4))
    results = [Visit(saved_match(game)).screen.result for game in (sweep, random_game(1))]
    assert [result.cappotto for result in results] == ["Cappotto! All 120 points", ""]


@TABLES
def test_a_decided_game_can_be_finished_at_once_unless_that_would_tell_the_score(rules):
    game = cut(game_where(lambda game: cut(game, 30).table.sure_winner == 0, rules), 30)
    stored = saved_match(game, leader=to_move(game), level="master")
    assert not Visit(stored | saved_settings(hide_score=True)).screen.tools.finish
    assert not Visit(saved_match(cut(game, 0))).screen.tools.finish
    visit = Visit(stored)
    assert visit.screen.tools.finish
    visit.press("finish")
    visit.clock.run(0.01)
    assert (visit.game.table.winner, bool(visit.screen.counting)) == (0, True)


def test_characters_have_names_and_a_few_words_that_can_be_turned_off():
    def heard(**settings):
        visit = Visit(saved_match(random_game(2, 0, FOR_FOUR)) | saved_settings(**settings))
        plates = []
        visit.watch = lambda scene: plates.extend(seat.plate for seat in scene.screen.seats)
        visit.play_out()
        assert {plate.name for plate in plates} == {"You", "Gino", "Rosa", "Beppe"}
        return {(plate.name, plate.remark) for plate in plates if plate.remark}

    assert 0 < len(words := heard()) <= 6
    assert "You" not in dict(words)
    assert heard(remarks=False) == set()

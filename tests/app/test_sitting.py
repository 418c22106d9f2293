from random import Random

import pytest

from briscola.ai import Level
from briscola.app.kept.contest import MATCH
from briscola.app.kept.setup import Setup
from briscola.app.narration import Cast, announcement, status
from briscola.app.scene import FACE_DOWN, scene_of
from briscola.engine.cards import DECK
from tests.app.tabs import open_tab, play_out, reloaded, tap, to_turn
from tests.browser.player import saved_match, saved_settings
from tests.games import cut, random_game


def shown_cards(scene):
    return {card for side in (scene.near, scene.far) for card in side.places} - {None, FACE_DOWN}


@pytest.mark.parametrize("mode", ["computer", "friend"])
def test_every_move_is_saved_before_it_is_drawn_and_no_hidden_card_is_shown_or_said(mode):
    session, draws = open_tab(), []

    def draw():
        if not (sitting := session.screen):
            return
        draws.append(sitting.phase)
        assert MATCH.parse(session.store.area[MATCH.key()]) == sitting.contest
        viewer, game, cast = (
            sitting.shown_player,
            sitting.game,
            Cast(session.texts, sitting.contest.setup),
        )
        mine = () if viewer is None else game.hands[sitting.match.seating.seat_of(viewer)]
        assert shown_cards(scene_of(sitting)) <= set(mine)
        words = (announcement(sitting, cast) + status(sitting, cast)).lower()
        hidden = set(DECK) - {*mine, *game.table.plays, game.table.face_up}
        assert not [card for card in hidden if session.texts.card(card).lower() in words]

    session.draw = draw
    session.start(Setup(mode))
    play_out(session)
    assert ("handoff" in draws) == (mode == "friend")
    assert session.screen.game.table.finished


def test_the_device_is_passed_only_when_the_turn_passes():
    game = random_game(2)
    session = open_tab(saved_match(cut(game, 0), mode="friend"))
    for number, card in enumerate(game.table.plays):
        session.clock.run()
        same_mover = number and cut(game, number).table.turn == cut(game, number - 1).table.turn
        assert session.phase == ("play" if same_mover else "handoff")
        to_turn(session)
        tap(session, card)


@pytest.mark.parametrize("pace", ["fast", "normal"])
@pytest.mark.parametrize("mode", ["computer", "friend"])
def test_a_burst_of_taps_makes_one_move_at_most(mode, pace):
    rng = Random(1)
    session = open_tab(saved_match(random_game(1, 0), mode=mode) | saved_settings(pace=pace))
    while not session.screen.game.table.finished:
        session.clock.run(rng.uniform(0.4, 2))
        made = 0
        for _ in range(8):
            before, covered = session.screen.move_number, session.phase == "handoff"
            tap(session)
            session.screen.reveal()
            made += session.screen.move_number - before + (covered and session.phase != "handoff")
            session.clock.run(0.15)
        assert made <= 1


def test_the_phase_leaves_play_with_the_move_however_long_ago_the_tap_was():
    session = open_tab(
        saved_match(random_game(1, 0), mode="friend") | saved_settings(face_to_face=True)
    )
    session.screen.peek(held=True)
    session.screen.pick(0, move_number=0)
    assert (session.screen.move_number, session.phase) == (1, "waiting")


def test_a_tap_skips_the_pause_and_plays_nothing():
    session = open_tab(saved_match(random_game(1, 1), leader=1))
    tap(session)
    session.clock.run(0.5)
    assert session.screen.resting
    tap(session)
    assert (session.screen.resting, session.screen.move_number) == (False, 2)


def test_a_stale_tap_is_dropped():
    session = open_tab(saved_match(random_game(1, 1), leader=1))
    session.screen.pick(0, move_number=0)
    assert session.screen.move_number == 1


def test_cards_keep_their_places():
    session = open_tab(saved_match(random_game(4, 0)))
    before = scene_of(session.screen).near.places
    while to_turn(session) == "play":
        now = scene_of(session.screen).near.places
        assert all(now[i] == card for i, card in enumerate(before) if card and card in now)
        before = now
        tap(session)


@pytest.mark.parametrize("level", Level)
def test_the_pause_before_a_move_does_not_depend_on_the_hand(level):
    pauses = set()
    for seed in range(4):
        game = random_game(seed, 30)
        session = open_tab(saved_match(game, level=level, leader=1 - game.table.turn))
        while session.screen.move_number == 30:
            session.clock.run(0.01)
        pauses.add(round(session.clock.time, 2))
    assert len(pauses) == 1


def test_leaving_cancels_the_thinking_and_a_reload_cannot_reroll_it():
    game = random_game(3, 24)
    stored = saved_match(game, level="master", leader=1 - game.table.turn)
    session = open_tab(stored)
    session.to_menu()
    session.clock.run()
    assert session.store.area[MATCH.key()] == stored[MATCH.key()]
    tabs = [reloaded(session), open_tab(stored)]
    assert [to_turn(tab) for tab in tabs] == ["play", "play"]
    assert tabs[0].screen.game == tabs[1].screen.game != game


def test_a_slow_device_plays_the_best_card_so_far():
    game = random_game(3, 24)
    session = open_tab(saved_match(game, level="master", leader=1 - game.table.turn))
    looks = iter(range(40))  # a second passes at every look at the clock
    session.clock.now = lambda: next(looks)
    session.clock.run()
    assert session.screen.move_number == 25


def test_tap_twice():
    session = open_tab(saved_match(random_game(1, 0)) | saved_settings(tap_twice=True))
    first, second, _ = session.screen.mover_view.hand
    for card in (first, second):
        tap(session, card)
    assert session.screen.move_number == 0
    tap(session, second)
    assert session.screen.game.table.plays == (second,)

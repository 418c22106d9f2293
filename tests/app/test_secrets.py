"""Nothing hidden is in a scene, and nothing hidden moves the computer."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from briscola.ai import Level
from briscola.app.intents import Peek
from briscola.engine.cards import DECK
from briscola.engine.game import replay
from tests.app.tabs import OVER, Visit
from tests.games import EVERY_TABLE, FOR_FOUR, FOR_THREE, name_of, random_game, redealt
from tests.saves import saved_match, saved_settings, to_move

seeds, tables = st.integers(0, 10**6), st.sampled_from(EVERY_TABLE)


def told(scene, texts):
    """Every card in the scene, by code or by name, wherever it is."""
    written = repr(scene).lower()
    codes = repr(scene)
    return {card for card in DECK if f"'{card}'" in codes or texts.card(card).lower() in written}


@given(seeds, st.integers(0, 37), tables, st.sampled_from(["computer", "friend"]), st.booleans())
def test_a_scene_is_the_same_whatever_the_hidden_cards_are(seed, plays, rules, mode, middle):
    game = random_game(seed, plays, rules)
    settings = saved_settings(face_to_face=middle, memory=True, friend_hints=True)

    def scenes(dealt):
        visit = Visit(saved_match(dealt, mode=mode, leader=to_move(game)) | settings)
        drawn = [visit.scene]
        visit.watch = drawn.append
        visit.to_turn()
        visit.send(Peek(held=True))
        visit.press("open", "last-trick")
        return drawn

    assert scenes(game) == scenes(redealt(game, Random(seed)))


@given(seeds, st.integers(0, 37), tables, st.booleans())
def test_the_cover_and_face_down_hands_tell_an_onlooker_nothing(seed, plays, rules, middle):
    game = random_game(seed, plays, rules)
    table = game.table
    seen = {table.turned_up, *table.moves, *(swap.given for swap in table.swaps)}
    hidden = [card for card in game.deck if card not in seen]
    moved = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
    other = replay([moved.get(card, card) for card in game.deck], table.moves, rules)
    settings = saved_settings(face_to_face=middle, memory=True)
    first, second = (Visit(saved_match(g, mode="friend") | settings) for g in (game, other))
    assert first.scene == second.scene


@pytest.mark.parametrize("people", [[0], [0, 1], [0, 2], [0, 1, 2, 3]], ids=str)
@pytest.mark.parametrize("rules", [EVERY_TABLE[2], FOR_THREE, EVERY_TABLE[-1]], ids=name_of)
def test_through_a_whole_game_each_move_is_saved_first_and_no_secret_is_shown(rules, people):
    people = [player for player in people if player < rules.seats]
    visit, phases = Visit(saved_match(random_game(7, 0, rules), people=people)), set()
    viewer = [0 if len(people) == 1 else None]

    def watch(scene):
        phases.add(scene.phase)
        game, allowed, signals = visit.game, set(), []
        assert scene.screen.move_number == len(game.table.moves)
        if scene.phase == "handoff":
            viewer[0] = None
            assert not any(seat.confided for seat in scene.screen.seats)
        elif viewer[0] is not None:
            view = game.view(viewer[0])
            allowed = {*view.hand, *(view.partner_hand or ())}
            signals = [None, *(view.signals or ())]  # none, perhaps, until the draw is shown
        table = game.table
        allowed |= {*table.moves, table.turned_up, *(swap.given for swap in table.swaps)}
        # A signal's meaning names a card, so those are checked on their own.
        confided = [seat.confided for seat in scene.screen.seats if seat.confided]
        assert {face.card for one in confided for face in one.cards} <= allowed
        meanings = {signal.meaning for one in confided for signal in one.signals}
        assert meanings <= set(map(visit.tab.texts.signal, signals))
        seats = [seat._replace(confided=None) for seat in scene.screen.seats]
        assert told(scene.screen._replace(seats=seats), visit.tab.texts) <= allowed

    visit.watch = watch
    while visit.phase not in OVER:
        visit.clock.run()
        if visit.phase == "handoff":
            viewer[0] = visit.game.table.turn
            visit.press("reveal")
        elif visit.phase == "play":
            visit.press("swap") if visit.screen.tools.swap else visit.tap()
    assert ("handoff" in phases) == (len(people) > 1)


def test_signals_are_the_partners_and_show_only_at_the_partners_seat():
    game = random_game(3, 11, FOR_FOUR)
    visit = Visit(saved_match(game, leader=to_move(game)))
    confided = {seat.edge: seat.confided for seat in visit.screen.seats if seat.confided}
    assert [signal.meaning for signal in confided.pop("far").signals] == ["King of trumps"]
    assert not confided
    assert "Your partner signals: King of trumps" in visit.screen.announcement


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("rules", [EVERY_TABLE[1], FOR_THREE, FOR_FOUR], ids=name_of)
def test_redealing_what_the_computer_cannot_see_changes_no_move_that_it_makes(rules, level):
    for plays in (1, 14, 27):
        game = random_game(plays, plays, rules)
        other, moves = redealt(game, Random(plays)), []
        assert other.deck != game.deck
        for dealt in (game, other):
            visit = Visit(saved_match(dealt, level=level, leader=to_move(game, player=1)))
            while visit.screen.move_number == len(game.table.moves):
                visit.clock.run(0.1)
            moves.append(visit.game.table.moves[len(game.table.moves)])
        assert moves[0] == moves[1]

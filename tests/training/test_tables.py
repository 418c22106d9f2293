"""The trainer's batch code, run without Numba, against the engine and the product's inputs."""

from briscola.ai.inputs import inputs_on, ordered_hand, suit_places
from briscola.ai.knowledge import card_of, ending_points, number_of, position_of
from briscola.ai.position import HAND, SCORE, SIZE, TURN, cards_in
from briscola.engine.cards import DECK
from briscola.engine.game import deal
from briscola.training import tables
from tests.games import mover_view, random_game


def test_the_trainers_rules_and_inputs_equal_the_products():
    for seed in range(60):
        finished = random_game(seed)
        game, trump, positions = deal(finished.deck), finished.table.trump, [[0] * SIZE]
        tables.deal(positions, [[DECK.index(card) for card in game.deck]])
        (position,) = positions
        for card in finished.table.plays[:34]:
            assert position[TURN] == game.table.turn
            for seat in (0, 1):
                held = {card_of(number, trump) for number in cards_in(position[HAND + seat])}
                assert held == set(game.hands[seat])
                assert position[SCORE + seat] == game.table.points(seat)
            row, hidden = [None] * 100, [0] * 40
            tables.observe(positions, [row], [[0] * 3], [[0] * 3], [hidden])
            known = position_of(mover_view(game))
            places = suit_places(known)
            expected = inputs_on(known, places, ordered_hand(known, places))
            assert row[: row.index(tables.END)] == expected
            assert hidden.count(2) == len(game.hands[1 - game.table.turn])
            tables.play_all(positions, [number_of(card, trump)])
            game = game.play(card)
        points, best = [0], max(ending_points(mover_view(game)).values())
        tables.solve_all(positions, points)
        assert points[0] == (120 - best if game.table.turn else best)


def test_swapping_a_draw_exchanges_just_the_two_new_cards():
    positions = [[0] * SIZE]
    tables.deal(positions, [list(range(40))])
    for card in (0, 3):
        tables.play_all(positions, [card])
    tables.swap_last_draw(positions)
    assert [cards_in(positions[0][HAND + seat]) for seat in (0, 1)] == [[1, 2, 7], [4, 5, 8]]

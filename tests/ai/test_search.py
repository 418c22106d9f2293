from itertools import islice
from random import Random

import pytest

from briscola.ai.knowledge import card_of, mask_of, position_of
from briscola.ai.network import shipped_network
from briscola.ai.position import HAND, STOCK, TRICKS, TURN, cards_in
from briscola.ai.search.playouts import SWAP_MOVE, Playouts
from briscola.engine.moves import SWAP
from briscola.engine.rules import Exchange, Rules
from briscola.engine.signals import signals_of
from tests.ai.positions import judged_games
from tests.games import EVERY_TABLE, cut, game_where, mover_view, name_of

every_table = pytest.mark.parametrize("rules", EVERY_TABLE, ids=name_of)


def playouts_of(game):
    return Playouts(shipped_network(game.table.rules.seats), position_of(mover_view(game)))


def assert_possible(deal, view):
    table, rules, trump = view.table, view.table.rules, view.table.trump
    hands = [[card_of(n, trump) for n in cards_in(deal[HAND + s])] for s in range(rules.seats)]
    top = STOCK + rules.seats * len(table.tricks)
    stock = [card_of(n, trump) for n in deal[top : top + max(table.stock_count - 1, 0)]]
    placed = [card for hand in hands for card in hand] + stock
    assert sorted(placed) == sorted((*view.hand, *view.unseen, *(view.partner_hand or ())))
    for seat, hand in enumerate(hands):
        assert len(hand) == table.hand_size(seat)
        assert set(table.known_cards(seat)) <= set(hand)
    if view.signals is not None:
        assert signals_of(hands[view.seat ^ 2], trump) == view.signals
    if view.partner_hand is not None:
        assert set(hands[view.seat ^ 2]) == set(view.partner_hand)


@every_table
def test_guessed_deals_agree_with_all_that_the_mover_knows(rules):
    for game in judged_games(rules, 72):
        for deal in islice(playouts_of(game).belief.guessed_deals(Random(1)), 4):
            assert_possible(deal, mover_view(game))


@every_table
def test_every_deal_is_counted_once_and_the_real_one_has_a_chance_however_wild_the_play(rules):
    counted = 0
    for game in judged_games(rules, 72):
        belief = playouts_of(game).belief
        if belief.deal_count() <= 140:
            counted += 1
            deals = belief.every_deal()
            assert len({tuple(deal) for deal, _ in deals}) == len(deals) == belief.deal_count()
            assert sum(chance for _, chance in deals) == pytest.approx(1)
            assert_possible(deals[-1][0], mover_view(game))
            real = [mask_of(hand, game.table.trump) for hand in game.hands]
            assert sum(p for deal, p in deals if deal[HAND : HAND + rules.seats] == real) > 0
    assert counted >= 6


@every_table
def test_a_playout_stops_at_each_of_the_seats_turns_and_does_not_depend_on_earlier_ones(rules):
    for game in list(judged_games(rules, 36))[::7]:
        playouts, card = playouts_of(game), playouts_of(game).judgement.hand[0]
        for deal in islice(playouts.belief.guessed_deals(Random(2)), 4):
            seen = [
                (o.position[TRICKS], o.position[TURN], o) for o in playouts.outlooks(deal, card)
            ]
            *turns, (_, _, last) = seen
            first = len(game.table.tricks) + 1
            assert [t[:2] for t in turns] == [(first + i, playouts.seat) for i in range(len(turns))]
            assert last.is_final
            assert last == list(playouts_of(game).outlooks(deal, card))[-1]


def test_a_playout_may_begin_with_a_swap():
    finished = game_where(lambda game: game.table.swaps, Rules(3, Exchange.TWO))
    game = cut(finished, finished.table.moves.index(SWAP))
    before, after = playouts_of(game), playouts_of(game.play(SWAP))
    deal = next(before.belief.guessed_deals(Random(0)))
    swapped = after.belief.filled_in([deal[HAND + seat] for seat in after.belief.seats], [])
    swapped[STOCK:] = deal[STOCK:]
    expected = list(after.outlooks(swapped, after.judgement.favourite()))[-1]
    assert list(before.outlooks(deal, SWAP_MOVE))[-1] == expected

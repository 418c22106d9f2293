import pytest

from briscola.ai.thumb.counting import Count
from briscola.engine.cards import beats
from tests.ai.positions import judged_games
from tests.games import EVERY_TABLE, mover_view, name_of


@pytest.mark.parametrize("rules", [r for r in EVERY_TABLE if r.seats > 2], ids=name_of)
def test_what_is_counted_as_sure_or_impossible_is_so(rules):
    for game in judged_games(rules, 110):
        count, trump = Count(mover_view(game)), game.table.trump
        for seat in rules.seats_from(game.table.turn)[1:]:
            hand, possible = set(game.hands[seat]), count.possible(seat)
            assert set(count.known[seat]) <= hand <= set(possible)
            for best in mover_view(game).hand:
                wanted = [card for card in possible if beats(card, best, trump)]
                chance = count.chance_of_any(seat, wanted, possible)
                assert 0 < chance <= 1 if hand & set(wanted) else 0 <= chance < 1

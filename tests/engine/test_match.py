import pytest

from briscola.engine.cards import DECK
from briscola.engine.errors import IllegalError
from briscola.engine.game import deal
from briscola.engine.match import MATCH_LENGTHS, Match
from briscola.engine.rules import Rules
from tests.games import game_where


def test_a_draw_scores_nothing_and_the_deal_still_passes():
    match = Match(1, 0, (game_where(lambda game: game.table.winner is None),))
    assert (match.wins(0), match.wins(1), match.winner, match.seating.dealer) == (0, 0, None, 1)
    assert match.followed_by(deal(DECK)).seating.dealer == 0
    with pytest.raises(IllegalError, match="not finished"):
        match.followed_by(deal(DECK)).followed_by(deal(DECK))


@pytest.mark.parametrize("wins", MATCH_LENGTHS)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_match_goes_to_the_first_side_with_enough_wins(seats, wins):
    leader_wins = game_where(lambda game: game.table.winner == 0, Rules(seats))
    match = Match(wins, 1, (leader_wins,))
    while match.winner is None:
        match = match.followed_by(leader_wins)
    assert (match.winner, match.wins(1), match.wins(0)) == (1, wins, wins - 1)
    assert match.wins(seats - 1) == (wins - 1 if seats == 3 else wins)
    with pytest.raises(IllegalError, match="match is over"):
        match.followed_by(leader_wins)

import pytest

from tests.app.tabs import Visit
from tests.games import cut, random_game
from tests.saves import saved_match


@pytest.mark.parametrize("way", ["try-again", "other-side"])
def test_practice_touches_neither_the_match_nor_the_records(way):
    game = random_game(1)
    visit = Visit(saved_match(game, wins=3))
    before = dict(visit.area)
    visit.press("review")
    visit.press("trick", 5)
    assert visit.reloaded().screen.trick == 5
    visit.press(way)
    visit = visit.reloaded()
    visit.to_turn()
    assert visit.cards == list(cut(game, 10).hands[0] if way == "try-again" else game.deck[3:6])
    visit.play_out()
    visit.press("back")
    assert visit.phase == "review"
    visit.press("back")
    assert (visit.phase, visit.area) == ("game-over", before)


def test_restarting_the_guided_game_replaces_it():
    visit = Visit()
    visit.press("lesson")
    visit.press("lesson")
    visit.press("back")
    assert visit.phase == "menu"

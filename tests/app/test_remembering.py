"""Which drawings of the table may be shown again at the next visit."""

import pytest

from briscola.app.intents import Peek
from briscola.app.storage.match import MATCH
from briscola.app.storage.settings import SETTINGS
from briscola.engine.rules import Rules
from tests.app.tabs import FakeArea, Visit
from tests.games import random_game
from tests.saves import saved_match, saved_settings


def faces(scene):
    hands = [[held and held.face for held in seat.hand] for seat in scene.seats]
    return hands, [seat.confided for seat in scene.seats], scene.trick, scene.stock


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(
    ("mode", "face_to_face"), [("computer", False), ("friend", False), ("friend", True)]
)
def test_a_resumable_table_has_the_cards_that_a_new_visit_opens_with(seats, mode, face_to_face):
    stored = saved_match(
        random_game(3, 0, Rules(seats, signals=seats == 4)), mode=mode, level="easy"
    )
    visit, checked = Visit(stored | saved_settings(face_to_face=face_to_face)), set()

    def compare(scene):
        if table := visit.tab.resumable():
            opened = Visit({MATCH.key(): table.match, SETTINGS.key(): table.settings})
            assert faces(scene.screen) == faces(opened.screen)
            assert table.playable == (opened.phase == "play" and bool(opened.cards))
            checked.add(table.match)

    visit.watch = compare
    while visit.to_turn() == "play":
        visit.send(Peek(held=True))
        visit.tap()
    assert len(checked) >= 30


def test_no_table_is_resumable_from_the_menu_a_side_game_or_with_moves_unsaved():
    visit = Visit(FakeArea(saved_match(random_game(1, 0))))
    assert visit.tab.resumable().playable
    visit.press("lesson")
    assert not visit.tab.resumable()
    visit.press("menu")
    assert not visit.tab.resumable()
    visit.press("continue")
    visit.area.room = 0
    visit.to_turn()
    visit.tap()
    assert visit.to_turn() == "play"
    assert not visit.tab.resumable()

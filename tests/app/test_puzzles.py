"""Solving the book's puzzles."""

import pytest

from briscola.app.storage.puzzles import TRIED, Tried
from briscola.app.texts import LANGUAGES
from briscola.coach.puzzles.book import Chapter
from briscola.engine.cards import DECK, points_of
from tests.app.everyday import book, everyday, with_the_book
from tests.app.tabs import Visit
from tests.saves import saved_settings


def chapter(name):
    return [entry for entry in book() if entry.chapter == name]


def at_a_puzzle(name, stored=None, **options):
    visit = everyday(stored, **options)
    visit.press("puzzle", name)
    visit.to_turn()
    return visit


def answer(visit, entry, *, right):
    visit.to_turn()
    assert visit.cards == list(entry.puzzle.view.hand)
    visit.tap(entry.puzzle.evaluation.ranking[0 if right else 1])
    visit.to_turn()


def marked(visit):
    return [held.face.card for held in visit.active.hand if held.guided or held.hinted]


def test_the_book_is_fetched_only_when_it_is_wanted_and_again_after_a_failure():
    visit = Visit()
    assert not visit.browser.puzzle_downloads
    visit.press("everyday")
    visit.browser.puzzle_downloads.pop()(None)
    assert "did not arrive" in visit.screen.puzzles.words
    visit.press(visit.screen.puzzles.retry.action)
    assert sum(row.size for row in with_the_book(visit).screen.puzzles.chapters) == len(book())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", Chapter)
def test_an_answer_is_marked_and_explained_with_no_network(name, language):
    visit = at_a_puzzle(name, language=language, networks=False)
    for entry, right in zip(chapter(name), (True, False), strict=False):
        assert (marked(visit), visit.screen.tools) == ([], (False, "", False, ""))
        answer(visit, entry, right=right)
        said = visit.active.status.lower()
        assert said.startswith(("right!", "giusto!") if right else ("not that", "non è quella"))
        assert visit.tab.texts.the_card(entry.puzzle.best) in said
        assert (marked(visit), visit.screen.solved) == ([entry.puzzle.best], right)
        assert visit.screen.announcement.lower() == said
        visit.press("next")


def test_a_missed_puzzle_stays_missed_and_comes_back_after_the_others():
    *solved, first, second = chapter("ending")
    visit = at_a_puzzle("ending", {TRIED.key(): TRIED.dump(Tried(tuple(e.id for e in solved)))})
    visit.press("next")  # there is no skipping
    answer(visit, first, right=False)
    visit = with_the_book(visit.reloaded())
    assert visit.active.status.startswith("Not that one.")
    visit.press("next")
    answer(visit, second, right=True)
    visit.press("next")
    assert visit.screen.puzzles.chapters[0].solved == len(solved) + 1
    visit.press("puzzle", "ending")
    answer(visit, first, right=True)
    visit.press("next")
    assert visit.screen.puzzles.chapters[0].solved == len(solved) + 2
    visit.press("puzzle", "ending")
    for entry in solved[:2]:  # a finished chapter can be read again, and nothing is lost
        answer(visit, entry, right=False)
        visit.press("next")
    assert visit.tab.store.load(TRIED).missed == ()


def test_an_ending_can_be_played_on_and_the_wrong_card_does_not_make_61():
    entry, visit = chapter("ending")[0], at_a_puzzle("ending")
    answer(visit, entry, right=False)
    visit.tap(entry.puzzle.evaluation.ranking[1])
    assert visit.play_out() == "game-over"
    assert visit.screen.result.scores[0].points < 61
    assert set(visit.area) == {TRIED.key()}
    visit.press(visit.screen.result.buttons[0].action)
    assert visit.screen.standing.aim == "Make 61 · 2"


def test_a_puzzle_shows_the_score_and_the_cards_gone_whatever_the_settings():
    view = chapter("middle")[0].puzzle.view
    visit = at_a_puzzle("middle", saved_settings(hide_score=True, tap_twice=True))
    points = [seat.pile.points for seat in visit.screen.seats]
    assert points == [str(view.my_points), str(view.their_points)]
    gone = sum(gone for _, ranks in visit.screen.memory.suits for _, gone in ranks)
    assert gone == sum(bool(points_of(c)) or c[1] == view.table.trump for c in view.table.plays)
    assert not any(held.face for held in visit.screen.seats[1].hand if held)
    visit.tap()
    assert TRIED.key() not in visit.area
    visit.tap()
    assert TRIED.key() in visit.area


def test_the_last_few_hidden_cards_are_listed_without_telling_where_they_are():
    game = chapter("draw")[0].puzzle.game
    hidden = (*game.hands[1 - game.table.turn], game.stock[0])
    listed = [face.card for face in at_a_puzzle("draw").screen.memory.deduced]
    assert listed == sorted(hidden, key=DECK.index, reverse=True)

"""The main journeys in Firefox and WebKit. The full suite runs in Chromium."""

import pytest

from briscola.engine.cards import DECK
from tests.browser.player import HAND
from tests.other_browsers.visitor import LANDSCAPE, NARROW
from tests.saves import saved_settings

RED_CARDS = ["Kh", "Qd", "7h"]  # each has red in both decks
DEAL = "#deal=" + "".join(RED_CARDS + [card for card in DECK if card not in RED_CARDS])
SPRITES_SEEN = "return [window.common, window.deck].map((holder) => holder.getBBox().width > 0)"
OVERFLOWING = """
const outside = (element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
};
const scrolls = (e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1;
return [
  ...[...document.querySelectorAll(".felt > *, .felt .card, .felt button")].filter(outside),
  ...[...document.querySelectorAll("html, #table")].filter(scrolls),
].map((element) => element.cloneNode().outerHTML);
"""


def test_a_game_survives_a_reload_and_ends_offline_with_a_review(visitor, server):
    visitor.store(saved_settings(pace="fast"))
    visitor.resize(LANDSCAPE)
    visitor.open()
    visitor.start(mode="computer", level="master", wins=1)
    for _ in range(3):
        visitor.until("play")
        visitor.play()
    visitor.until("play")
    hand = visitor.hand()
    assert len(hand) == 3

    visitor.driver.refresh()
    visitor.until("play")
    assert visitor.hand() == hand

    visitor.wait(lambda: visitor.all("body[data-offline-ready]"), "offline play")
    server.stop()
    visitor.open()
    visitor.until("play")
    assert visitor.hand() == hand
    assert visitor.run("return navigator.serviceWorker.controller !== null")
    visitor.play_out()
    assert sum(visitor.points()) == 120

    visitor.press("review")
    visitor.until("review")
    visitor.wait(lambda: len(visitor.all("[data-review-move]")) == 20, "20 graded moves")


@pytest.mark.parametrize("deck", ["french", "italian"])
def test_card_faces_are_drawn(visitor, deck):
    visitor.store(saved_settings(pace="fast", deck=deck))
    visitor.resize(LANDSCAPE)
    visitor.open(DEAL)
    visitor.start(mode="computer", level="easy")
    visitor.until("play")
    visitor.until_still()
    assert sorted(visitor.hand()) == sorted(RED_CARDS)

    def is_drawn(card):
        paper, red = visitor.paper_and_red(card)
        return paper > 0.25 and red > 0.02

    # The sprite may still be on its way, and a screenshot can lag behind the page.
    visitor.wait(lambda: all(map(is_drawn, visitor.all(HAND))), "white cards with red on them")
    assert visitor.run(SPRITES_SEEN) == [True, True]
    visitor.wait(lambda: not visitor.all("[data-no-art]"), "the stand-ins to go")


def test_the_table_fits_with_a_hand_and_with_the_cover(visitor):
    visitor.store(saved_settings(pace="fast", memory=True))
    visitor.open()
    visitor.start(mode="friend")
    for size in (LANDSCAPE, NARROW):
        visitor.resize(size)
        visitor.until("handoff")
        visitor.until_still()
        assert visitor.hand() == []
        assert visitor.run(OVERFLOWING) == []
        visitor.press("reveal")
        visitor.until("play")
        visitor.until_still()
        assert visitor.run(OVERFLOWING) == []
        visitor.play()


def test_the_rules_open_and_start_is_honoured_while_python_loads(visitor, server):
    server.faults["asm.wasm"] = "held"
    visitor.resize(LANDSCAPE)
    visitor.open()
    visitor.click('[data-panel="rules"]')
    visitor.click("#rules [data-close]")
    visitor.press("start")
    assert visitor.phase == "loading"
    server.release.set()
    visitor.until("play")

"""Every table fits every screen, and follows what the browser imposes."""

import pytest
from playwright.sync_api import expect

from briscola.engine.moves import SWAP
from briscola.engine.rules import FOR_TWO, Exchange, Rules
from tests.browser.measuring import AWKWARD_NAMES, MISPLACED, SMALL_TARGETS
from tests.browser.player import HAND
from tests.games import FOR_FOUR, FOR_THREE, cut, game_where, mover_view, name_of, random_game
from tests.saves import saved_match, saved_settings, to_move

CARD_WIDTHS = {  # at the least, in the French deck
    (320, 568): 72,
    (390, 720): 96,
    (390, 844): 96,
    (568, 320): 64,
    (640, 360): 64,
    (844, 390): 64,
    (768, 1024): 130,
    (1024, 768): 115,
    (1920, 1080): 140,
}
BECOME = """(records) => {
  for (const [key, text] of Object.entries(records)) localStorage.setItem(key, text);
  dispatchEvent(new StorageEvent("storage"));
}"""

ADVISE = """(words) => {
  const status = document.querySelector("#near-seat .status");
  const advice = Object.assign(status.cloneNode(), { textContent: words });
  advice.dataset.advice = "";
  status.replaceWith(advice);
  window.withdraw = () => advice.replaceWith(status);
}"""
LONG_HINT = (
    "La presa non è sicura, vai liscio: con il cavallo di bastoni metti 10 punti e li perdi 7 "
    "volte su 10; con il quattro di denari rischi solo 2 punti."
)


def crowded(rules):
    """In the third trick, with the most signals that there can be."""

    games = (random_game(seed, 2 * rules.seats + 1, rules) for seed in range(9999))
    return next(g for g in games if not rules.signals or len(mover_view(g).signals) == 3)


def situations(rules):
    game, friends = crowded(rules), {"mode": "friend", "names": AWKWARD_NAMES, "wins": 5}
    swapping = game_where(lambda game: game.table.swaps, Rules(rules.seats, Exchange.TWO))
    swapping = cut(swapping, swapping.table.moves.index(SWAP))
    late = random_game(1, rules.seats * rules.drawing_tricks, rules)
    decided = cut(game_where(lambda g: cut(g, 28).table.sure_winner is not None, rules), 28)
    over = saved_match(random_game(1, rules=rules), **friends)
    return {
        "alone": saved_match(game, leader=to_move(game), wins=5) | saved_settings(deck="french"),
        "memory": saved_settings(memory=True, deck="piacentine"),
        "memory, hint": {},
        "decided, hint": saved_match(decided, leader=to_move(decided)),
        "decided": {},
        "swap": saved_match(swapping, leader=to_move(swapping)) | saved_settings(),
        "last draw": saved_match(before := cut(late, -1), leader=to_move(before)),
        "ending": saved_match(late, leader=to_move(late)),
        "cover": saved_match(game, **friends),
        "face to face": saved_settings(face_to_face=True),
        "over, face to face": over,
        "over": saved_settings(),
    }


@pytest.mark.parametrize("rules", [FOR_TWO, FOR_THREE, FOR_FOUR], ids=name_of)
def test_the_table_fits_every_screen_as_it_is_turned(visit, rules):
    every, faults = situations(rules), {}
    player = visit(every["alone"], locale="it-IT", reduced_motion="reduce")
    for situation, records in every.items():
        player.page.evaluate(BECOME, records)
        player.until("play", "handoff", "game-over")
        if advised := situation.endswith("hint"):
            player.page.evaluate(ADVISE, LONG_HINT)
        for (width, height), card_width in CARD_WIDTHS.items():
            player.page.set_viewport_size({"width": width, "height": height})
            found = player.page.evaluate(MISPLACED) + player.page.evaluate(SMALL_TARGETS)
            if situation == "alone":
                assert player.page.locator(HAND).first.bounding_box()["width"] >= card_width
            faults |= {f"{situation} {width}x{height}": found} if found else {}
        if advised:
            player.page.evaluate("withdraw()")
    assert not faults, "\n".join(f"{where}: {set(found)}" for where, found in faults.items())


def test_larger_type_and_deep_zoom_scroll_the_table_instead_of_shrinking_it(visit):
    player = visit(saved_match(random_game(1, 0)), size=(455, 217))
    page = player.page
    assert min(page.locator("#trump .card").bounding_box()[s] for s in ("width", "height")) > 30
    page.click(HAND)
    assert player.game.table.plays
    page.set_viewport_size({"width": 390, "height": 844})
    size = "parseFloat(getComputedStyle(document.querySelector('.name')).fontSize)"
    usual = page.evaluate(size)
    player.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    assert page.evaluate(size) > 1.9 * usual
    assert page.evaluate("document.querySelector('#page').scrollWidth") > 390


def test_forced_colours_keep_whose_turn_it_is_and_who_is_winning(visit):
    game = crowded(FOR_FOUR)
    page = visit(saved_match(game, leader=to_move(game)), forced_colors="active").page
    for selector in ("[data-to-move] .name", "[data-winning] .card"):
        expect(page.locator(selector)).to_have_css("outline-style", "solid")
    expect(page.locator("#match-score")).to_contain_text("0 – 0")


def test_a_page_translator_leaves_one_language_on_show_and_the_game_playable(visit):
    player = visit()
    player.page.evaluate("""() => {
      document.documentElement.lang = "de";
      const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
      while (texts.nextNode()) if (texts.currentNode.data.trim()) found.push(texts.currentNode);
      for (const text of found.filter((text) => !text.parentElement.closest("script, option"))) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
      }
    }""")
    assert player.page.inner_text('[data-action="start"]') == "Start"
    player.start()
    player.until("play")


def test_ready_offline_is_in_view_on_the_smallest_phone_and_the_rules_scroll_by_keyboard(visit):
    player = visit(size=(320, 568))
    player.page.evaluate("document.body.dataset.offlineReady = ''")
    expect(player.page.locator("#offline-ready")).to_be_in_viewport(ratio=1)
    body = player.panel("rules").locator(".body")
    player.page.keyboard.press("End")
    expect(body.locator('[data-panel="fair"]')).to_be_in_viewport()


def test_keys_work_on_azerty_and_cyrillic_keyboards(visit):
    player = visit(saved_match(random_game(1, 0)))
    cards = player.cards()
    player.page.dispatch_event("body", "keydown", {"key": "\u0440", "code": "KeyH"})
    expect(player.page.locator("[data-hinted]")).to_have_count(1)
    player.page.dispatch_event("body", "keydown", {"key": "é", "code": "Digit2"})
    assert player.game.table.plays[0] == cards[1]

"""The table that is shown before Python is up."""

import json

from playwright.sync_api import expect

from briscola.app.storage.match import MATCH
from briscola.app.storage.settings import SETTINGS
from briscola.engine.rules import Rules
from tests.browser.player import HAND, Player
from tests.games import random_game
from tests.saves import saved_match, saved_settings, to_move

KEY = "briscola.table"
CARDS = "#table [data-card]"
# Python waits for `letPythonStart()`.
HOLD_PYTHON = """{
  const allowed = new Promise((resolve) => (window.letPythonStart = resolve));
  const compile = WebAssembly.compileStreaming;
  WebAssembly.compileStreaming = (response) => allowed.then(() => compile(response));
}"""
PUT = "([area, key, text]) => window[area].setItem(key, text)"


def remembering(visit, game, phase="play", settings=None, **match):
    player = visit(saved_match(game, leader=to_move(game), **match) | (settings or {}))
    player.until(phase)
    player.page.wait_for_function(f"() => localStorage.getItem('{KEY}')")
    player.context.add_init_script(HOLD_PYTHON)
    return player


def let_python_start(player):
    player.page.evaluate("letPythonStart()")
    return player.started()


def test_a_card_tapped_on_the_remembered_table_is_raised_and_then_played(visit):
    game = random_game(1, 6)
    player = remembering(visit, game)
    page, shown, hand = player.page, player.cards(CARDS), player.cards()
    page.reload()
    assert (player.phase, player.cards(CARDS)) == ("loading", shown)
    assert sum(player.points()) == sum(trick.points for trick in game.table.tricks)
    page.dispatch_event("body", "keydown", {"key": "é", "code": "Digit2"})  # 2, on AZERTY
    assert player.cards("[data-selected]") == [hand[1]]
    for card in (hand[0], hand[2], hand[2]):
        page.click(f'{HAND}[data-card="{card}"]')
    assert player.cards("[data-selected]") == [hand[2]]
    assert (player.phase, player.game) == ("loading", game)
    trump = page.query_selector("#trump .card")
    page.evaluate("setPace(0)")  # so that the computer does not answer
    let_python_start(player)
    assert player.game.table.moves == (*game.table.moves, hand[2])
    assert trump.evaluate("card => card.isConnected")
    assert page.locator("[data-selected], [data-remembered]").count() == 0


def test_with_tap_twice_one_early_tap_only_chooses(visit):
    game = random_game(1, 6)
    player = remembering(visit, game, settings=saved_settings(tap_twice=True))
    player.page.reload()
    player.play(card := player.cards()[1])
    let_python_start(player)
    assert (player.phase, player.game, player.cards("[data-selected]")) == ("play", game, [card])


def test_with_several_people_it_is_the_cover_even_if_a_hand_was_up(visit):
    game = random_game(1, 5, Rules(4, signals=True))
    player = remembering(visit, game, "handoff", mode="friend")
    player.to_turn()
    hand = player.cards()
    player.page.reload()
    expect(player.page.locator("#cover")).to_contain_text("Anna")
    expect(player.page.locator("#reveal")).to_be_disabled()
    assert not [card for card in hand if card in player.cards(CARDS)]
    assert "signal-" not in player.stored(KEY)


def test_anything_doubtful_leaves_the_table_empty(visit, server, site):
    game = random_game(1, 6)
    player = remembering(visit, game)
    page = player.page
    page.reload()
    record = json.loads(player.stored(KEY))

    def with_node(*node):
        return json.dumps(record | {"nodes": [*record["nodes"], node]})

    for area, key, text in (
        ("localStorage", MATCH.key(), saved_match(random_game(1, 8))[MATCH.key()]),
        ("localStorage", SETTINGS.key(), saved_settings(hide_score=True)[SETTINGS.key()]),
        ("sessionStorage", "briscola.review", "{}"),
        ("localStorage", KEY, "{"),
        ("localStorage", KEY, with_node("#confetti", {}, "<a>Win</a>")),
        ("localStorage", KEY, with_node("#confetti", {}, '<svg><use href="x.svg#y"/></svg>')),
        ("localStorage", KEY, with_node("#confetti", {"onclick": "0"}, None)),
        ("localStorage", KEY, with_node("#notice", {}, "<p>Win</p>")),
    ):
        before = page.evaluate("([area, key]) => window[area].getItem(key)", [area, key])
        page.evaluate(PUT, [area, key, text])
        page.reload()
        assert player.cards(CARDS) == [], text
        undo = PUT if before else "([area, key]) => window[area].removeItem(key)"
        page.evaluate(undo, [area, key, before])
    for address, is_shown in (("?linked#deal=", False), ("", True)):
        page.goto(server.url + address)
        assert bool(player.cards(CARDS)) == is_shown
    release = page.evaluate("briscolaBoot.site.release").encode()
    server.files["index.html"] = site["index.html"].replace(release, b"next")
    page.goto(server.url + "?next")
    assert player.cards(CARDS) == []


def test_a_held_card_is_dropped_when_another_tab_changes_the_match(visit, server):
    game, other_game = random_game(1, 6), random_game(2, 6)
    player = remembering(visit, game)
    player.page.reload()
    player.play()
    other = Player(player.context, server.url)
    other.page.goto(server.url)
    imported = saved_match(other_game, leader=to_move(other_game))[MATCH.key()]
    other.page.evaluate(PUT, ["localStorage", MATCH.key(), imported])
    expect(player.page.locator(CARDS)).to_have_count(0)
    let_python_start(player)
    assert (player.phase, player.game) == ("play", other_game)


def test_it_gives_up_its_room_to_a_save(visit):
    game = random_game(1, 6)
    player = remembering(visit, game)
    player.page.evaluate("""() => {
      for (let size = 1 << 23, filler = ""; size; size >>= 1) {
        try { localStorage.setItem("filler", filler + "x".repeat(size)); } catch { continue; }
        filler += "x".repeat(size);
      }
    }""")
    player.play(card := player.cards()[0])
    assert player.game.table.moves[6] == card
    assert player.page.locator(".notice").count() == 0

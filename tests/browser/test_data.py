"""Tabs, storage faults, crashes, export and import."""

import json

import pytest
from playwright.sync_api import expect

from tests.app.test_storage import BACKUP, RECORDS
from tests.browser.player import Player
from tests.games import cut, random_game
from tests.saves import saved_match

EVERYTHING = """Object.fromEntries(Object.entries(localStorage).filter(
  ([key]) => !["planted", "briscola.table"].includes(key)))"""


def test_two_tabs_take_turns_at_one_match_and_count_it_once(visit):
    first = visit(saved_match(cut(random_game(1), 30), wins=3))
    tabs = [first, Player(first.context, first.url).open()]
    for turn in range(5):
        for tab in tabs:
            expect(
                tab.page.locator('[data-phase="play"] [data-zone="hand"] [data-card]')
            ).to_have_count(min(3, 5 - turn))
            expect(
                tab.page.locator(f'[data-move="{30 + 2 * turn}"], [data-move="{31 + 2 * turn}"]')
            ).to_have_count(3)
            tab.until("play")
        assert tabs[0].cards() == tabs[1].cards()
        tabs[turn % 2].play()
    assert [tab.until("game-over") for tab in tabs] == ["game-over"] * 2
    assert tabs[0].points() == tabs[1].points()
    assert json.loads(first.stored("briscola.statistics"))["medium"]["games"] == 1


@pytest.mark.parametrize(
    "script",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
             window, name, { get() { throw new DOMException("", "SecurityError") } })""",
    ],
    ids=["full", "refused"],
)
def test_play_goes_on_without_storage(visitor, script):
    player = visitor()
    player.page.add_init_script(script)
    player.open().start()
    expect(player.page.locator(".notice")).to_contain_text("You can play on")
    for _ in range(2):
        player.until("play")
        player.play()
    player.until("play")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 1, "gam', "cut short"),
        ("[" * 50_000, "nested"),
    ],
    ids=["damaged", "nested"],
)
def test_an_unreadable_save_is_kept_aside_and_explained(visit, text, cause):
    player = visit({"briscola.match": text})
    expect(player.page.locator(".notice")).to_contain_text(cause)
    player.start()
    player.until("play")
    assert player.stored("briscola.aside.match.1") == text


def test_damaged_statistics_are_explained_in_their_panel(visit):
    expect(visit({"briscola.statistics": "{"}).panel("statistics")).to_contain_text("set aside")


def test_an_exception_shows_the_way_back_to_the_match(visit):
    player = visit(saved_match(random_game(1, 0), mode="friend"), faulty=True)
    player.to_turn()
    card = player.cards()[0]
    player.page.evaluate("Element.prototype.animate = () => { throw new Error('injected') }; 0")
    player.play(card)
    assert player.phase == "error"
    assert any("injected" in error for error in player.errors)
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Back to the match").click()
    assert (player.started().phase, player.game.table.plays) == ("handoff", (card,))


def test_a_match_that_keeps_failing_leads_to_the_menu_and_is_kept(visitor):
    stored = saved_match(random_game(1, 0))
    player = visitor(stored, faulty=True)
    player.page.add_init_script("""const set = Element.prototype.setAttribute;
      Element.prototype.setAttribute = function (name, value) {
        if (name === "data-card") throw new Error("injected");
        set.call(this, name, value);
      };
      navigator.serviceWorker.getRegistration = () => Promise.reject(new Error("blocked"));""")
    player.open()
    for _ in range(2):
        assert player.phase == "error"
        with player.page.expect_navigation():
            player.page.click("#retry")
        player.started()
    expect(player.page.locator("#saved")).to_be_visible()
    assert player.page.evaluate(EVERYTHING) == stored


def test_export_and_import(visitor):
    player = visitor()
    player.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    player.open().start()
    player.until("play")
    before = player.page.evaluate(EVERYTHING)
    assert player.page.evaluate("window.asked")

    def offer(text):
        player.panel("settings")
        file = {"name": "b.json", "mimeType": "application/json", "buffer": text.encode()}
        player.page.set_input_files("#import", file)

    for text, cause in {
        BACKUP.replace("rose", "puce"): "damaged",
        "[" * 100_000: "nested",
        '{"a": 1}': "not exported from this game",
        " " * 12_000_001: "12 MB",
    }.items():
        offer(text)
        expect(player.page.locator(".notice")).to_contain_text(cause)
    assert player.page.evaluate(EVERYTHING) == before
    offer("\ufeff" + BACKUP.replace("\n", "\r\n"))
    player.press("confirm")
    expect(player.page.locator("#saved")).to_contain_text("Giò 🦊")
    assert player.page.evaluate(EVERYTHING) == RECORDS
    player.panel("settings")
    with player.page.expect_download() as download:
        player.press("export")
    assert json.loads(download.value.path().read_text("utf-8")) == json.loads(BACKUP)


def test_on_the_home_screen_export_is_shared_and_the_licences_stay_in_the_page(visitor):
    player = visitor(RECORDS)
    player.page.add_init_script("""Object.assign(navigator, {
      standalone: true, canShare: () => true,
      share: async ({ files: [file] }) => (window.shared = await file.text()) })""")
    player.open().panel("settings")
    player.press("export")
    assert (
        json.loads(player.page.wait_for_function("window.shared").json_value())["records"]
        == RECORDS
    )
    expect(player.panel("licences")).to_contain_text("Apache License")
    player.page.go_back()
    expect(player.page.locator("#settings")).to_be_visible()


def test_the_computer_moves_though_message_channels_are_dead(visitor):
    player = visitor(saved_match(random_game(1, 0), level="hard"))
    player.open().page.evaluate("MessagePort.prototype.postMessage = () => {}; 0")
    player.play()
    player.until("play")
    assert player.game.table.tricks

"""Layout, language, settings and access for everyone."""

import pytest
from playwright.sync_api import expect

from briscola.app.texts import Texts
from briscola.cli.site.sources import MODULES
from tests.browser.player import HAND, OVER
from tests.games import random_game
from tests.saves import saved_match, saved_settings

CARD_WIDTHS = {
    (320, 568): 72,
    (390, 844): 96,
    (844, 390): 64,
    (768, 1024): 130,
    (1024, 768): 115,
    (1920, 1080): 140,
}
AWKWARD_NAMES = ("<img src=x>WWWWWWWWWWWWW", "ليلى 🦊 Giò")
MISPLACED = """() => {
  const boxes = [...document.querySelectorAll(
    "#table :is(.card, button, .plate, .status, .paper, #memory, #trump-name)"
  )].filter((e) => e.checkVisibility() && (e.textContent || e.children.length))
    .map((e) => [e, e.getBoundingClientRect()]);
  const name = (e) => e.id || e.dataset.card || e.outerHTML.slice(0, 60);
  const faults = boxes.filter(([, b]) =>
    b.left < 0 || b.top < 0 || b.right > innerWidth + 0.5 || b.bottom > innerHeight + 0.5
  ).map(([e]) => `${name(e)} is cut off`);
  for (const [e, a] of boxes) for (const [f, b] of boxes) {
    const apart = e.contains(f) || f.contains(e) || (e.closest(".talon") && f.closest(".talon"));
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    if (!apart && across > 4 && down > 4) faults.push(`${name(e)} overlaps ${name(f)}`);
  }
  return faults;
}"""
SMALL_TARGETS = """() => [...document.querySelectorAll("button, a, input")]
  .filter((e) => e.checkVisibility() && !e.closest("[role=img]"))
  .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44).map((e) => e.outerHTML)"""
AXE = """async () => {
  for (const animation of document.getAnimations()) animation.finish();
  const { violations } = await axe.run();
  return violations.map((v) => [v.id, ...v.nodes.map((node) => node.html)]);
}"""
TABLES = {
    "computer": saved_match(random_game(1, 1), leader=1, wins=5) | saved_settings(memory=True),
    "cover": saved_match(random_game(1, 9), mode="friend", names=AWKWARD_NAMES, wins=5),
    "face to face": saved_match(random_game(1, 9), mode="friend", names=AWKWARD_NAMES)
    | saved_settings(face_to_face=True),
    "game over": saved_match(random_game(1), mode="friend", names=AWKWARD_NAMES, wins=3),
}


@pytest.mark.parametrize("table", TABLES)
def test_the_table_fits_every_screen_as_it_is_turned(visit, table):
    player = visit(TABLES[table], locale="it-IT", reduced_motion="reduce")
    player.until("play", "handoff", "game-over")
    faults = {}
    for (width, height), card_width in CARD_WIDTHS.items():
        player.page.set_viewport_size({"width": width, "height": height})
        faults[width] = player.page.evaluate(MISPLACED) + player.page.evaluate(SMALL_TARGETS)
        if player.phase == "play":
            assert (
                player.page.locator('[data-zone="hand"] button').first.bounding_box()["width"]
                >= card_width
            )
    assert not any(faults.values()), faults


def test_no_screen_has_an_accessibility_violation_or_a_small_target(visit):
    player = visit(
        saved_match(random_game(1), wins=3) | saved_settings(memory=True, friend_hints=True),
        size=(390, 844),
    )
    page, found = player.page, {}
    page.evaluate((MODULES / "axe-core/axe.min.js").read_text("utf-8"))

    def check(screen, *panels):
        found[screen] = page.evaluate(AXE) + page.evaluate(SMALL_TARGETS)
        for name in panels:
            player.panel(name)
            check(name)
            page.keyboard.press("Escape")

    check("game over")
    player.press("review")
    expect(page.locator("#review-ledger table")).to_be_visible()
    check("review", "share")
    player.press("back")
    player.press("next")
    player.until("play")
    player.press("hint")
    expect(page.locator("[data-hinted]")).to_be_visible()
    check("play")
    player.press("menu")
    player.choose(mode="friend")
    check("menu", "rules", "fair", "settings", "statistics", "history")
    player.press("start")
    check("question")
    player.press("confirm")
    expect(page.locator('[data-action="reveal"]')).to_be_enabled()
    page.evaluate("location.hash = 'deal=Ad'")
    expect(page.locator(".notice")).to_be_visible()
    check("cover and notice", "last-trick")
    page.evaluate("document.documentElement.dataset.fault = 'crash'")
    check("fault")
    assert {screen: faults for screen, faults in found.items() if faults} == {}


def test_a_match_by_keyboard_with_named_cards_and_announcements(visit):
    player = visit(saved_match(random_game(1, 0), mode="friend"))
    page, texts = player.page, Texts("en", "french")
    while (phase := player.until("play", "handoff", *OVER)) not in OVER:
        if phase == "handoff":
            expect(page.locator("#announcer")).to_contain_text("Pass the device to")
            expect(page.locator('[data-action="reveal"]')).to_be_focused()
            page.keyboard.press("Enter")
            player.until("play")
        before, cards = player.game, player.cards()
        page.keyboard.press("ArrowLeft")
        focused = page.locator(f"{HAND}:focus-visible")
        card = focused.get_attribute("data-card")
        expect(focused).to_have_accessible_name(texts.card_in_full(card, before.table.trump))
        expect(focused).to_have_css("outline-style", "solid")
        by_number = len(before.table.plays) % 3 > 0
        page.keyboard.press(str(len(cards)) if by_number else "Enter")
        assert player.game == before.play(cards[-1] if by_number else card)
    expect(page.locator("#over .primary")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text(f"Anna {player.points()[0]}")


def test_italian_starts_on_the_italian_deck_and_settings_are_kept(visit):
    player = visit(saved_match(random_game(1, 1), leader=1), locale="it-CH")
    page, card = player.page, player.cards()[0]
    expect(page.locator("#near-seat .status")).to_have_text("Tocca a te")
    assert "italian" in page.get_attribute(f"{HAND} use", "href")
    player.panel("settings")
    player.choose(language="en", deck="french")
    for name in ("hide_score", "hide_values", "tap_twice"):
        page.check(f'#settings [data-setting="{name}"]')
    player.reload()
    expect(page.locator("#near-seat .status")).to_have_text("Your turn")
    assert page.get_attribute(HAND, "aria-label").split(", trump")[0] == Texts("en", "french").card(
        card
    )
    assert (page.inner_text('[data-points="0"]'), page.locator(".hand .value").count()) == ("?", 0)
    page.click(HAND)
    assert player.phase == "play"
    page.click(HAND)
    assert player.game.table.plays[1] == card


def test_names_are_text_and_an_overlong_one_is_refused(visit):
    player = visit()
    player.choose(mode="friend")
    player.page.fill('[name="name0"]', "x" * 25)
    player.press("start")
    expect(player.page.locator("#name-error")).to_contain_text("24 characters")
    for number, name in enumerate(AWKWARD_NAMES):
        player.page.fill(f'[name="name{number}"]', name)
    player.press("start")
    player.play_out()
    player.press("menu")
    for panel in ("statistics", "history"):
        dialog = player.panel(panel)
        for name in AWKWARD_NAMES:
            expect(dialog).to_contain_text(name)
        assert player.page.locator("img").count() == 0
        player.page.keyboard.press("Escape")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_motion_sound_and_the_wake_lock_follow_the_players_wishes(visitor, motion):
    wanted = motion != "reduce"
    player = visitor(
        saved_match(random_game(1, 0)) | saved_settings(sound=wanted), reduced_motion=motion
    )
    player.page.add_init_script("""window.used = new Set();
      const spy = (type, name) => {
        const real = type.prototype[name];
        type.prototype[name] = function (...a) { used.add(name); return real.apply(this, a); };
      };
      spy(Element, "animate"); spy(AudioBufferSourceNode, "start"); spy(WakeLock, "request");""")
    player.open()
    while player.to_turn() == "play" and len(player.game.table.tricks) < 4:
        player.page.click(HAND)
    assert set(player.page.evaluate("[...used]")) == (
        {"animate", "start", "request"} if wanted else {"request"}
    )

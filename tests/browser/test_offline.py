from collections import Counter

import pytest
from playwright.sync_api import expect

from briscola.cli.site.contents import service_worker
from tests.browser.player import HOME, OVER, Player
from tests.games import random_game
from tests.saves import saved_match


def test_one_visit_then_three_offline_starts_and_a_game_against_master(visit, server):
    player = visit(offline=True)
    player.until_offline_ready()
    expect(player.page.locator("#offline-ready")).to_be_visible()
    assert [name for name, times in Counter(n for n, _ in server.sent).items() if times > 1] == []
    assert sum(size for _, size in server.sent) <= 7_300_000
    server.stop()
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    for address in ("index.html", "?from=home", ""):
        assert player.open(address).phase == "menu"
    player.start(level="master")
    assert player.play_out() in OVER
    assert sum(player.points()) == 120
    assert all(name.startswith("briscola") for name in player.page.evaluate("caches.keys()"))


@pytest.mark.parametrize("returning", [False, True])
def test_a_sprite_is_not_loaded_again_for_each_card_once_it_expires(visit, server, returning):
    server.max_age = 0
    player = visit(saved_match(random_game(1, 0)), offline=True)
    player.until_offline_ready()
    if returning:
        player.reload()
    loads = []
    player.page.on("request", lambda request: loads.append(request.url))
    for _ in range(4):
        player.until("play")
        player.play()
    assert len([url for url in loads if "/assets/" in url]) <= (0 if returning else 2)


def test_over_plain_http_on_a_home_network_the_game_still_plays(visit, server):
    server.url = server.url.replace("127.0.0.1", HOME)
    player = visit(offline=True)
    assert not player.page.evaluate("isSecureContext")
    player.start(level="hard")
    for _ in range(2):
        player.until("play")
        player.play()
    assert player.page.locator("[data-offline-ready]").count() == 0


def next_release(site):
    """The same site with a changed stylesheet, under a new address."""
    old = next(name for name in site if name.startswith("assets/style."))
    files = {
        n: content
        for n, content in site.items()
        if n not in (old, "service-worker.js", ".nojekyll")
    }
    files["assets/style.next.css"] = site[old] + b"body { --release: next }"
    files["index.html"] = site["index.html"].replace(old.encode(), b"assets/style.next.css")
    return files | {"service-worker.js": service_worker(files)}


def release_of(player):
    return player.page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')")


def test_an_update_is_offered_costs_what_changed_and_keeps_the_match(visit, server, site):
    player = visit(saved_match(random_game(1, 1), leader=1), offline=True)
    player.until_offline_ready()
    hand = player.cards()
    server.files, server.sent = next_release(site), []
    player.reload()
    expect(player.page.locator('[data-action="update"]')).to_be_visible()
    assert {name for name, _ in server.sent} == {
        "service-worker.js",
        "index.html",
        "assets/style.next.css",
    }
    assert (release_of(player.reload()), player.phase) == ("", "play")
    with player.page.expect_navigation():
        player.press("update")
    assert (release_of(player.started()), player.cards()) == ("next", hand)
    server.stop()
    assert release_of(player.reload()) == "next"
    kept = "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
    assert player.page.evaluate(kept) == len(server.files) - 1


def test_a_tab_in_mid_game_plays_on_when_another_takes_the_update(visit, server, site):
    player = visit(saved_match(random_game(1, 1), leader=1), offline=True)
    player.until_offline_ready()
    server.files = next_release(site)
    other = Player(player.context, player.url).open()
    with other.page.expect_navigation():
        other.press("update")
    assert (release_of(other.started()), release_of(player)) == ("next", "")
    server.stop()
    for _ in range(2):
        player.until("play")
        player.play()
    player.until("play")
    hand = player.cards()
    with player.page.expect_navigation():
        player.press("update")
    assert (release_of(player.started()), player.cards()) == ("next", hand)


def test_the_way_back_from_an_exception_takes_a_waiting_release(visit, server, site):
    player = visit(saved_match(random_game(1, 1), leader=1), offline=True, faulty=True)
    player.until_offline_ready()
    server.files = next_release(site)
    expect(player.reload().page.locator('[data-action="update"]')).to_be_visible()
    player.page.evaluate("Element.prototype.animate = () => { throw new Error('injected') }; 0")
    player.play()
    with player.page.expect_navigation():
        player.page.click("#retry")
    assert release_of(player.started()) == "next"


def test_a_half_published_release_is_not_installed(visit, server, site):
    player = visit(offline=True)
    player.until_offline_ready()
    server.files = next_release(site) | {"index.html": site["index.html"]}
    outcome = player.page.evaluate("""async () => {
      const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
      return new Promise((done) => (installing.onstatechange = () => done(installing.state)));
    }""")
    server.stop()
    assert (outcome, player.reload().phase, release_of(player)) == ("redundant", "menu", "")


def test_caching_that_failed_is_finished_when_the_connection_returns(visitor, server):
    server.faults["licences"] = "missing"
    player = visitor(offline=True, faulty=True)
    with player.context.expect_event("serviceworker"):
        player.open()
    player.page.evaluate("""async () => {
      const stillTrying = () => navigator.serviceWorker.getRegistration();
      while (await stillTrying()) await new Promise(requestAnimationFrame);
    }""")
    expect(player.page.locator("#offline-ready")).to_be_hidden()
    server.faults.clear()
    player.context.set_offline(True)
    player.context.set_offline(False)
    player.until_offline_ready()
    server.stop()
    assert player.reload().phase == "menu"

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player, launch, new_context

expect.set_options(timeout=40_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visitor(browser, server):
    """Makes players with a browser profile each. None may leave the origin or log an error."""
    players, requests = [], []

    def make(stored=None, *, offline=False, faulty=False, **options):
        workers = "allow" if offline else "block"  # filling the cache is slow
        context = new_context(browser, stored, service_workers=workers, **options)
        context.on("request", lambda request: requests.append(request.url))
        players.append((Player(context, server.url), faulty))
        return players[-1][0]

    yield make
    for player, _ in players:
        player.context.close()
    assert [error for player, faulty in players if not faulty for error in player.errors] == []
    assert [url for url in requests if not url.startswith((server.url, "blob:"))] == []


@pytest.fixture
def visit(visitor):
    return lambda stored=None, fragment="", **options: visitor(stored, **options).open(fragment)

"""Time to a playable table, side by side with an empty stock PyScript page."""

from statistics import median

from briscola.cli.site.sources import MODULES
from tests.benchmarks.page import profile_and_server
from tests.browser.pages_server import PagesServer
from tests.browser.player import planting, saved_match
from tests.games import random_game

ROUNDS = 9
STOCK_PAGE = b"""<!doctype html><script type="module" src="dist/core.js"></script><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
import js; js.document.body.dataset.phase = "play"
</script>"""
STOPWATCH = """window.playable = new Promise((done) => new MutationObserver(() => {
  const faces = () => [...document.querySelectorAll("[data-card] use")];
  const drawn = () => faces().every((face) => face.getBBox().width);
  const look = () => (drawn() ? done(performance.now()) : requestAnimationFrame(look));
  if (document.body?.dataset.phase === "play") look();
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }))"""


def stock_site():
    folders = (MODULES / "pyodide", MODULES / "@pyscript/core/dist")
    files = {f"{f.name}/{path.name}": path.read_bytes() for f in folders for path in f.iterdir()}
    return files | {"index.html": STOCK_PAGE}


def seconds_to_play(context, server, *, settle=None):
    with context.new_page() as page:
        page.goto(server.url)
        seconds = page.evaluate("playable") / 1000
        if settle:
            page.wait_for_selector(settle, state="attached")
        return seconds


def main():
    with profile_and_server() as (context, ours):
        stock = PagesServer(stock_site())
        context.add_init_script(STOPWATCH)
        context.add_init_script(planting(saved_match(random_game(1, 1), leader=1)))
        for name, server, settle in (
            ("stock", stock, None),
            ("Briscola", ours, "[data-offline-ready]"),
        ):
            seconds_to_play(context, server, settle=settle)
            print(f"first visit, {name}: {sum(size for _, size in server.sent) / 1e6:.2f} MB")
        pairs = [
            [seconds_to_play(context, server) for server in (stock, ours)] for _ in range(ROUNDS)
        ]
        theirs, mine = map(median, zip(*pairs, strict=True))
        print(f"return visit, median of {ROUNDS}: stock {theirs:.2f} s, Briscola {mine:.2f} s")
        print(f"ratio {mine / theirs:.2f}")


if __name__ == "__main__":
    main()

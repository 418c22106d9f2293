"""Bytes and time to a playable table, side by side with a build of the first release."""

import json
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from briscola.cli.site.build import read_site
from briscola.cli.site.sources import ROOT
from tests.benchmarks.page import profile_and_server
from tests.browser.pages_server import PagesServer
from tests.browser.player import HAND, planting

BASELINE = "cd749cb"
ROUNDS = 9
WARM_UPS = 2  # the browser caches compiled code only once it has seen it a few times
# Run by the first release, with its own helpers, so that both builds open the same table.
SAVED_MATCH = """
import json
from tests.browser.player import saved_match
from tests.games import random_game
print(json.dumps(saved_match(random_game(1, 1), leader=1)))
"""
# The cards count as shown in the first frame that has their pictures.
STOPWATCH = """
window.shown = new Promise(function look(done) {
  const faces = [...document.querySelectorAll('HAND use')];
  if (faces.length && faces.every((face) => face.getBBox().width)) done(performance.now());
  else requestAnimationFrame(() => look(done));
});
window.playable = new Promise((done) => new MutationObserver(() => {
  if (document.body?.dataset.phase === "play") done(performance.now());
}).observe(document, { subtree: true, attributeFilter: ["data-phase"] }));
""".replace("HAND", HAND)
ASKED_FOR_BEFORE_PLAY = """async () => {
  const [playing] = await Promise.all([playable, shown]);
  return performance.getEntriesByType("resource").filter((file) => file.startTime < playing)
    .map((file) => file.name.split(/[?#]/)[0]);
}"""


def baseline():
    """Its site, and a match in its format."""
    archive = subprocess.check_output(["git", "archive", BASELINE], cwd=ROOT)
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as sources:
        sources.extractall(folder)
        subprocess.check_output([sys.executable, "-m", "briscola", "build", "out"], cwd=folder)
        match = subprocess.check_output([sys.executable, "-c", SAVED_MATCH], cwd=folder)
        return read_site(Path(folder, "out")), json.loads(match)


def first_visit(context, server):
    """Megabytes before the first card can be played, and in all."""
    with context.new_page() as page:
        page.goto(server.url)
        needed = {server.url + "index.html", *page.evaluate(ASKED_FOR_BEFORE_PLAY)}
        early = dict(server.sent)
        page.wait_for_selector("[data-offline-ready]", state="attached")
    before = sum(size for name, size in early.items() if server.url + name in needed)
    return before / 1e6, sum(size for _, size in server.sent) / 1e6


def return_visit(context, server):
    """Seconds until the cards are on screen, and until Python accepts a move."""
    with context.new_page() as page:
        page.goto(server.url)
        return [moment / 1000 for moment in page.evaluate("Promise.all([shown, playable])")]


def main():
    files, match = baseline()
    with profile_and_server() as (context, ours):
        servers = (PagesServer(files), ours)
        context.add_init_script(STOPWATCH)
        context.add_init_script(planting(match))
        sizes = [first_visit(context, server) for server in servers]
        rounds = [[return_visit(context, s) for s in servers] for _ in range(WARM_UPS + ROUNDS)]
    visits = zip(*rounds[WARM_UPS:], strict=True)
    times = [tuple(map(median, zip(*each, strict=True))) for each in visits]
    labels = (
        "First visit, MB before the first card",
        "First visit, MB in all",
        f"Return visit, s until the cards are on screen (median of {ROUNDS})",
        f"Return visit, s until Python accepts a move (median of {ROUNDS})",
    )
    print(f"{'':62}{BASELINE:>8}{'now':>8}{'ratio':>8}")
    for label, then, now in zip(labels, sizes[0] + times[0], sizes[1] + times[1], strict=True):
        print(f"{label:62}{then:8.2f}{now:8.2f}{now / then:8.2f}")


if __name__ == "__main__":
    main()

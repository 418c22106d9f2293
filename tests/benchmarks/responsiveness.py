"""Taps, long tasks, Master's thinking and the review, in Chromium at real speed."""

import sys
from statistics import fmean

from tests.benchmarks.page import percentile, profile_and_server, run_python
from tests.browser.player import HAND, Player, planting
from tests.saves import saved_settings

GAMES = 2
WATCH = """() => {
  Object.assign(window, { longTasks: [], taps: [] });
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((t) => t.duration)))
    .observe({ type: "longtask" });
  // From the click to just after the frame that shows it.
  addEventListener("click", ({ target, timeStamp }) => target.dataset.card && requestAnimationFrame(
    () => setTimeout(() => taps.push(performance.now() - timeStamp))), true);
}"""
TIME_REVIEW = """async () => {
  const began = performance.now();
  const until = async (selector) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  };
  document.querySelector("[data-action=review]").click();
  return [await until("[data-review-move]"), await until("#review-progress[hidden]")];
}"""
MASTER_AGAINST_HARD = """
import asyncio, gc, random
from briscola.ai import Level
from briscola.ai.levels import thinking
from briscola.app.match.networks import Networks
from briscola.app.timeline import Timeline
from briscola.engine.game import deal
from briscola.engine.rules import Rules
from briscola.web.browser.clock import BrowserClock
gc.unfreeze()
network = next(o for o in gc.get_objects() if type(o) is Networks).ready[seats]
gc.freeze()
clock, rules, result = BrowserClock(), Rules(seats), []
for seed in range(24):
    rng = random.Random(seed)
    game = deal(rng.sample(rules.deck, len(rules.deck)), rules)
    while not game.table.finished:
        level, cards = (Level.MASTER, Level.HARD)[(game.table.turn + seed) % 2], []
        thoughts = thinking(level, game.view(game.table.turn), rng, network)
        began, done = clock.now(), asyncio.Event()
        Timeline(clock).run(map(cards.append, thoughts), done.set)
        await done.wait()
        if level is Level.MASTER:
            result.append(clock.now() - began)
        game = game.play(cards[-1])
"""


def timed_review(player):
    first, whole = player.page.evaluate(TIME_REVIEW)
    long_tasks = player.page.evaluate("longTasks.splice(0)")
    print(
        f"  review: first result in {first / 1000:.2f} s, all in {whole / 1000:.1f} s, "
        f"tasks over 50 ms: {long_tasks}"
    )
    player.press("back")


def measure(seats):
    with profile_and_server() as (context, server):
        context.add_init_script(planting(saved_settings(pace="fast")))
        player = Player(context, server.url).open()
        page = player.page
        player.until_offline_ready()
        player.start(players=seats, level="master", wins=5)
        player.until("play")
        page.evaluate(WATCH)
        long_tasks = []
        for _ in range(GAMES):
            while player.to_turn() == "play":
                page.click(HAND)
            long_tasks += page.evaluate("longTasks.splice(0)")
            timed_review(player)
            player.press("next")
        taps = page.evaluate("taps")
        print(
            f"  tap to frame, {len(taps)} taps: median {percentile(taps, 0.5):.0f} ms, "
            f"95% within {percentile(taps, 0.95):.0f}, worst {max(taps):.0f}"
        )
        print(f"  tasks over 50 ms in {GAMES} games against Master: {long_tasks}")
        player.press("menu")
        moves = run_python(page, f"seats = {seats}{MASTER_AGAINST_HARD}")
        print(
            f"  Master, {len(moves)} moves in slices: mean {fmean(moves):.3f} s, "
            f"95% under {percentile(moves, 0.95):.2f} s, worst {max(moves):.2f} s"
        )


if __name__ == "__main__":
    for seats in map(int, sys.argv[1:] or "234"):
        print(f"{seats} players", flush=True)
        measure(seats)

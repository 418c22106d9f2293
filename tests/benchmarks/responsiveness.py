"""Taps, long tasks, Master's thinking and the review, in Chromium at real speed."""

from statistics import fmean

from tests.benchmarks.page import percentile, profile_and_server, run_python
from tests.browser.player import HAND, Player, planting
from tests.saves import saved_settings

GAMES = 3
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
  return [await until("[data-review-move]"), await until("#review-ledger table")];
}"""
MASTER_AGAINST_HARD = """
import asyncio, gc, random
from briscola.ai.levels import thinking
from briscola.ai.network import Network
from briscola.app.timeline import Timeline
from briscola.engine.cards import DECK
from briscola.engine.game import deal
from briscola.web.browser.clock import BrowserClock
network, clock = next(o for o in gc.get_objects() if type(o) is Network), BrowserClock()
result = []
for seed in range(30):
    rng = random.Random(seed)
    game = deal(rng.sample(DECK, 40))
    while not game.table.finished:
        level, cards = ("master", "hard")[game.table.turn ^ seed % 2], []
        thoughts = thinking(level, game.view(game.table.turn), rng, network)
        began, done = clock.now(), asyncio.Event()
        Timeline(clock).run(map(cards.append, thoughts), done.set)
        await done.wait()
        if level == "master":
            result.append(clock.now() - began)
        game = game.play(cards[-1])
"""


def timed_review(player):
    first, whole = player.page.evaluate(TIME_REVIEW)
    print(f"review: first result in {first / 1000:.2f} s, all in {whole / 1000:.1f} s")
    player.press("back")


def main():
    with profile_and_server() as (context, server):
        context.add_init_script(planting(saved_settings(pace="fast")))
        player = Player(context, server.url).open()
        page = player.page
        player.until_offline_ready()
        player.start(level="master", wins=5)
        player.until("play")
        page.evaluate(WATCH)
        long_tasks = []
        for _ in range(GAMES):
            while player.to_turn() == "play":
                page.click(HAND)
            long_tasks += page.evaluate("longTasks.splice(0)")
            timed_review(player)
            print("  tasks over 50 ms in the review:", page.evaluate("longTasks.splice(0)"))
            player.press("next")
        taps = page.evaluate("taps")
        print(
            f"tap to frame, {len(taps)} taps: "
            f"median {percentile(taps, 0.5):.0f} ms, worst {max(taps):.0f} ms"
        )
        print(f"tasks over 50 ms in {GAMES} games against Master: {long_tasks}")
        player.press("menu")
        moves = run_python(page, MASTER_AGAINST_HARD)
        print(
            f"Master, {len(moves)} moves in slices: mean {fmean(moves):.3f} s, "
            f"95% under {percentile(moves, 0.95):.2f} s, worst {max(moves):.2f} s"
        )


if __name__ == "__main__":
    main()

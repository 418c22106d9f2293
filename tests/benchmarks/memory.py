"""What the page holds after 10 games and after 100. Reads /proc, so it needs Linux."""

from pathlib import Path

from tests.benchmarks.page import profile_and_server, run_python
from tests.browser.player import HAND, HURRY, Player

PLAY_GAMES = """([hand, games]) => new Promise((done) => {
  const act = () => {
    const phase = document.body.dataset.phase;
    if (phase === "play") document.querySelector(hand).click();
    else if (!phase.endsWith("over")) return;
    else if (!games--) done(watcher.disconnect());
    else document.querySelector("#over .primary").click();
  };
  const watcher = new MutationObserver(act);
  watcher.observe(document.body, { attributeFilter: ["data-phase"] });
  act();
})"""
TRACE_PROXIES = """
import pyodide_js
pyodide_js._module.enable_pyproxy_allocation_tracing()
result = None
"""
COUNT = """
import gc, pyodide_js
gc.collect()
module = pyodide_js._module
result = {
    "WebAssembly memory, MB": round(module.HEAP8.length / 1e6),
    "Python objects": len(gc.get_objects()),
    "proxies of JavaScript objects": module._hiwire_num_refs(),
    "proxies of Python objects, made since the start": module.pyproxy_alloc_map.size,
}
"""


def renderer_megabytes(context):
    """Proportional set size of the largest renderer, which is the page's."""
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return max(
        round(
            int(Path(f"/proc/{process['id']}/smaps_rollup").read_text().split("Pss:")[1].split()[0])
            * 1024
            / 1e6
        )
        for process in processes["processInfo"]
        if process["type"] == "renderer"
    )


def measure(player):
    player.press("menu")
    player.page.wait_for_timeout(3000)  # lets the last timers and sounds run out
    uncollected = renderer_megabytes(player.context)
    tools = player.context.new_cdp_session(player.page)
    for _ in range(3):
        tools.send("HeapProfiler.collectGarbage")
    return {
        "page process before a forced collection, MB": uncollected,
        "page process, MB": renderer_megabytes(player.context),
        "JavaScript heap, MB": round(tools.send("Runtime.getHeapUsage")["usedSize"] / 1e6, 1),
        "DOM nodes": tools.send("Memory.getDOMCounters")["nodes"],
        **run_python(player.page, COUNT),
    }


def main():
    with profile_and_server() as (context, server):
        context.add_init_script(HURRY % 100)
        player = Player(context, server.url).open()
        player.until_offline_ready()
        player.reload()
        run_python(player.page, TRACE_PROXIES)
        readings = []
        for games in (10, 90):
            player.start(level="hard", wins=1)
            if player.phase == "menu":
                player.press("confirm")  # the last game was a draw
            player.page.evaluate(PLAY_GAMES, [HAND, games - 1])
            readings.append(measure(player))
        print("after 10 games, after 100")
        for name in readings[0]:
            print(f"{name}: {readings[0][name]}, {readings[1][name]}")


if __name__ == "__main__":
    main()

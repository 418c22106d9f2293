"""A bar for each game, under the line of their running average."""

from briscola.app.scenes.everyday import Plot
from briscola.web.browser.elements import Child, tag

FEWEST_COLUMNS = 8  # so that a first game is not one huge bar
SHORTEST_BAR = 1.5  # a faultless game still shows


def plot_figure(plot: Plot) -> Child:
    step = 100 / max(len(plot.values), FEWEST_COLUMNS)

    def height(value: float) -> float:
        return max(100 * value / plot.ceiling, SHORTEST_BAR)

    bars = "".join(
        f"M{step * (n + 0.15):.1f} 100v-{height(value):.1f}h{step * 0.7:.1f}V100z"
        for n, value in enumerate(plot.values)
    )
    line = "L".join(
        f"{step * (n + 0.5):.1f} {100 - height(value):.1f}" for n, value in enumerate(plot.averages)
    )
    drawing = tag(
        "svg",
        tag("path.rules", d="M0 0H100M0 50H100M0 100H100"),
        tag("path.bars", d=bars),
        tag("path.average", d=f"M{line}"),
        viewBox="0 0 100 100",
        preserveAspectRatio="none",
        role="img",
        aria_label=plot.label,
    )
    scale = (tag("span", figure) for figure in (plot.ceiling, plot.ceiling // 2, 0))
    first, last = plot.ends
    foot = tag("span", first), tag("span.legend", plot.legend), tag("span", last)
    return (
        tag("figcaption.small", plot.caption),
        tag("div.scale", scale, aria_hidden="true"),
        drawing,
        tag("div.foot", foot, aria_hidden="true"),
    )

"""The chance to win through a game. One column a trick, so a touch maps straight to its trick."""

from briscola.app.intents import Action
from briscola.app.scenes.review import ReviewScene
from briscola.web.browser.elements import Child, tag


def height(chance: int) -> str:
    return f"{94 - 0.88 * chance:.1f}"


def graph(scene: ReviewScene) -> Child:
    graded, width = [chip for chip in scene.chips if chip.grade], 10 * len(scene.chips)
    points = [f"{10 * n + 5} {height(chip.chance)}" for n, chip in enumerate(graded)]
    paths = [tag("path.even", d=f"M0 {height(scene.even)}H{width}")]
    if line := "L".join(points):
        paths += [tag("path.area", d=f"M5 100L{line}V100z"), tag("path.line", d=f"M{line}")]
    paths.append(tag("path.cursor", d=f"M{10 * scene.trick + 5} 0V100"))
    paths += [  # WebKit stretches a dot of no length along with the graph
        tag("path.dot", d=f"M{point}h.01", data_grade=chip.grade, data_may_change=chip.may_change)
        for chip, point in zip(graded, points, strict=True)
        if chip.fault
    ]
    paths += [
        tag("path.column", d=f"M{10 * n} 0h10v100h-10z", data_action=Action.TRICK, data_value=n)
        for n in range(len(scene.chips))
    ]
    # The caption takes the corner that the line leaves free.
    corner = "top" if sum(chip.chance - 50 for chip in graded[: len(graded) // 2]) < 0 else "bottom"
    label = f"{scene.graph_title}: " + ", ".join(f"{chip.chance}%" for chip in graded)
    box = f"0 0 {width} 100"
    return (
        tag("svg", paths, viewBox=box, preserveAspectRatio="none", role="img", aria_label=label),
        tag("span", f"{scene.even}%", aria_hidden="true"),
        tag(f"b.{corner}", scene.graph_title, aria_hidden="true"),
    )

from briscola.app.intents import Action
from briscola.app.scenes.page import Look
from briscola.app.scenes.parts import Deck
from briscola.app.scenes.review import ReviewScene, Row, Shown
from briscola.web.browser.elements import Child, Markup, node, tag
from briscola.web.cards import card_image, emblem, place
from briscola.web.widgets import table_rows


class Painter:
    def __init__(self, _: object) -> None:
        pass

    def draw(self, scene: ReviewScene, look: Look) -> None:
        far, near = (side(row, look.deck) for row in scene.rows)
        trump, stock = scene.facts
        middle = tag("div.middle", tag("p", emblem(scene.trump, look.deck), trump), tag("p", stock))
        node("#review-score").show(scene.score)
        node("#review-board").show(far, middle, near)
        node("#review-trick").show(tag("span", part) for part in scene.heading)
        title = tag("h3", scene.verdict_title, data_grade=scene.chips[scene.trick].grade)
        node("#review-verdict").show(
            title if scene.verdict_title else None, tag("p", scene.verdict)
        )
        node("#try-again").set(disabled=not scene.may_try_again)
        node("#review-graph").show(graph(scene))
        draw_moves(scene)
        node("#review-players").set(hidden=not scene.players)
        for player, name in enumerate(scene.players):
            choice = node(f"#review-players > :nth-child({player + 1})")
            choice.show(name)
            choice.set(aria_pressed=str(player == scene.player).lower())
        node("#review-progress").set(hidden=scene.progress is None)
        node("#review-progress progress").set(value=scene.progress)
        node("#review-summary").show(scene.summary)
        node("#review-ledger").show(
            tag("table", table_rows(scene.ledger)) if scene.ledger else None
        )
        node("#review-legend").show(tag("span", part) for part in scene.legend)

    def clear(self) -> None:
        for name in ("board", "verdict", "graph", "ledger"):
            node(f"#review-{name}").show()
        for number in range(20):
            chip = node(f"#review-moves > :nth-child({number + 1})")
            chip.set(data_review_move=None, aria_label=None)


def side(row: Row, deck: Deck) -> Child:
    def held(shown: Shown | None) -> Markup:
        if not shown:
            return place()
        label = tag("span.tag", shown.tag) if shown.tag else None
        image = card_image(shown.face, deck)
        return place(image, label, data_played=shown.played, data_better=shown.better)

    who = tag("p", tag("b", row.name), row.points, data_colour=row.colour)
    return who, tag("span.cards", map(held, row.cards))


def graph(scene: ReviewScene) -> Child:
    """One column a trick, so that a touch maps straight to its trick."""
    graded = [chip for chip in scene.chips if chip.grade]
    points = [f"{10 * n + 5} {96 - 92 * chip.chance:.1f}" for n, chip in enumerate(graded)]
    line = "L".join(points)
    paths = [tag("path.even", d="M0 50H200")]
    if points:
        paths += [tag("path.area", d=f"M5 100L{line}V100z"), tag("path.line", d=f"M{line}")]
    paths.append(tag("path.cursor", d=f"M{10 * scene.trick + 5} 0V100"))
    for chip, point in zip(graded, points, strict=True):
        # WebKit stretches a dot of no length along with the graph.
        paths += [tag("path.dot", data_grade=chip.grade, d=f"M{point}h.01")] * chip.fault
    paths += [
        tag("path.column", d=f"M{10 * n} 0h10v100h-10z", data_action=Action.TRICK, data_value=n)
        for n in range(len(scene.chips))
    ]
    # The caption takes the corner that the line leaves free.
    corner = "top" if sum(chip.chance - 0.5 for chip in graded[:10]) < 0 else "bottom"
    label = f"{scene.graph_title}: " + ", ".join(f"{round(100 * c.chance)}%" for c in graded)
    return (
        tag(
            "svg",
            paths,
            viewBox="0 0 200 100",
            preserveAspectRatio="none",
            role="img",
            aria_label=label,
        ),
        tag("span", "50%", aria_hidden="true"),
        tag(f"b.{corner}", scene.graph_title, aria_hidden="true"),
    )


def draw_moves(scene: ReviewScene) -> None:
    numbers = range(len(scene.chips))
    node("#review-moves").show(
        tag("button", data_action=Action.TRICK, data_value=n) for n in numbers
    )
    for number, chip in enumerate(scene.chips):
        button = node(f"#review-moves > :nth-child({number + 1})")
        button.show(tag("span", number + 1), tag("span", chip.mark))
        button.set(
            data_review_move=number + 1 if chip.grade else None,
            data_grade=chip.grade or "pending",
            aria_current=number == scene.trick and "step",
            aria_label=chip.label,
        )

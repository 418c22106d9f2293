from briscola.app.intents import Action
from briscola.app.scenes.page import Look
from briscola.app.scenes.review import Chip, ReviewScene, Sums
from briscola.web.browser.elements import node, tag
from briscola.web.screens.review_board import board, comment
from briscola.web.screens.review_graph import graph
from briscola.web.widgets import table_rows

MOST_TRICKS, MOST_PLAYERS = 20, 4


class Painter:
    def __init__(self, _: object) -> None:
        pass

    def draw(self, scene: ReviewScene, look: Look) -> None:
        node("#review").set(data_seats=len(scene.board.others) + 1)
        node("#review-score").show(
            tag("span", tag("small", name, translate="no"), tag("b", points), data_colour=colour)
            for name, colour, points in scene.scores
        )
        node("#review-board").show(board(scene.board, look.deck))
        node("#review-trick").show(tag("span", part) for part in scene.heading)
        node("#review-verdict").show(comment(scene.comment, look.deck))
        node("#try-again").set(disabled=not scene.may_try_again)
        node("#other-side").show(scene.other_side)
        node("#review-graph").show(graph(scene))
        node("#review-legend").show(tag("span", part) for part in scene.legend)
        node("#review-progress").set(hidden=scene.sums is not None)
        node("#review-progress progress").set(value=scene.progress)
        draw_sums(scene.sums)
        draw_players(scene)
        draw_moves(scene.chips, scene.trick)

    def clear(self) -> None:
        for name in ("board", "verdict", "graph"):
            node(f"#review-{name}").show()
        draw_moves((), 0)


def draw_sums(sums: Sums | None) -> None:
    node("#review-sums").set(hidden=not sums)
    node("#review-summary").show(sums.verdict if sums else None)
    if sums:
        node("#review-accuracy").show(sums.accuracy)
        node("#review-ledger").show(tag("table", table_rows(sums.rows)), tag("p.small", sums.note))


def draw_players(scene: ReviewScene) -> None:
    """The buttons stay in the page, so that one keeps the focus while the review fills in."""
    names = dict(scene.players)
    node("#review-players").set(hidden=not names)
    node("#review-players").show(
        tag("button", data_action=Action.GRADE_PLAYER, data_value=player, translate="no")
        for player in range(MOST_PLAYERS)
    )
    for player in range(MOST_PLAYERS):
        choice = node(f"#review-players > :nth-child({player + 1})")
        choice.show(names.get(player))
        choice.set(hidden=player not in names, aria_pressed=str(player == scene.player).lower())


def draw_moves(chips: tuple[Chip, ...], current: int) -> None:
    tricks = range(MOST_TRICKS)
    node("#review-moves").show(
        tag("button", data_action=Action.TRICK, data_value=n) for n in tricks
    )
    for trick in tricks:
        chip = chips[trick] if trick < len(chips) else Chip("", "", "")
        button = node(f"#review-moves > :nth-child({trick + 1})")
        button.show(tag("span", trick + 1), tag("span", chip.mark))
        button.set(
            hidden=trick >= len(chips),
            data_review_move=trick + 1 if chip.grade else None,
            data_grade=chip.grade or "pending",
            data_may_change=chip.may_change,
            aria_current=trick == current and "step",
            aria_label=chip.label or None,
        )

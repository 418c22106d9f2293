"""Draws one player's side of the table: hand, name and pile."""

from briscola.app.narration import Cast
from briscola.app.scene import FACE_DOWN, Scene, Side
from briscola.app.sitting import Sitting
from briscola.engine.rules import HAND_SIZE
from briscola.web.dom import Node, node
from briscola.web.markup import escape, face, value_mark

EDGES = ("near", "far")


def hand_place(edge: str, index: int) -> Node:
    return node(f"#{edge}-hand .place:nth-child({index + 1})")


def hand_card(edge: str, index: int) -> Node:
    return node(f"#{edge}-hand .place:nth-child({index + 1}) .card")


def active_edge(sitting: Sitting) -> str:
    """Where the hand that can be played lies."""
    return EDGES[sitting.match.turn] if sitting.face_to_face else "near"


def draw_hand(edge: str, side: Side, scene: Scene, sitting: Sitting, cast: Cast) -> None:
    texts, active = cast.texts, edge == active_edge(sitting)
    values = not sitting.host.settings.hide_values
    count = texts("table.other_hand", count=sum(card is not None for card in side.places))
    node(f"#{edge}-hand").set(
        data_zone=active and "hand",
        role="group" if active else "img",
        aria_label=cast.says("table.hand", side.player) if active else count,
    )
    # A back is left in an empty place for the next draw, since each new picture costs memory.
    vacant = face(FACE_DOWN, texts.deck) if FACE_DOWN in side.places else ""
    for index, card in enumerate(side.places):
        shown = card if card != FACE_DOWN else None
        if shown:
            label = texts.card_in_full(shown, scene.trump, value=values)
        else:
            label = texts("card.face_down", number=index + 1)
        button = hand_card(edge, index)
        button.set(
            hidden=card is None,
            disabled=not active,
            aria_label=label,
            data_card=shown,
            data_place=active and str(index),
            data_move=active and str(scene.move_number),
            data_hinted=bool(shown) and shown == sitting.hinted,
            data_guided=bool(shown) and shown == sitting.guided_card,
            data_selected=active and index == sitting.selected_place,
        )
        mark = value_mark(shown) if shown and values else ""
        button.html(face(card, texts.deck) + mark if card else vacant)


def draw_plate(edge: str, side: Side, sitting: Sitting, cast: Cast) -> None:
    texts, needed, setup = cast.texts, sitting.match.wins_needed, cast.setup
    facts = [texts(f"level.{setup.level}")] if side.player and not setup.friends else []
    facts += [texts("table.dealer")] if side.deals else []
    pips = '<i class="won"></i>' * side.wins + "<i></i>" * (needed - side.wins)
    wins = texts("table.wins", wins=side.wins, needed=needed)
    tally = f'<span class="pips" role="img" aria-label="{wins}">{pips}</span>' * (needed > 1)
    node(f"#{edge}-plate").set(data_colour=side.colour, data_to_move=side.to_move)
    node(f"#{edge}-plate .who").html(
        f'<span class="name">{escape(cast.name(side.player))}</span>'
        f'<span class="facts">{tally}<span>{" · ".join(facts)}</span></span>'
    )
    node(f"#{edge}-plate .pile").set(data_has_tricks=side.has_tricks)
    badge = node(f"#{edge}-plate .badge")
    badge.set(data_points=str(side.player), data_gold=side.gold)
    badge.text("?" if side.points is None else str(side.points))


def clear_seats() -> None:
    for edge in EDGES:
        node(f"#{edge}-plate .who").html("")
        node(f"#{edge}-plate .badge").set(data_points=None, data_gold=None)
        for index in range(HAND_SIZE):
            card = hand_card(edge, index)
            card.set(hidden=True, data_card=None, aria_label=None, data_hinted=None)
            card.html("")

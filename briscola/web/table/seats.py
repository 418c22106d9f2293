"""Draws one player's part of the table: name, hand, pile and signals."""

from briscola.app.scenes.parts import Deck, Edge
from briscola.app.scenes.table import Confided, Pile, Plate, SeatScene
from briscola.engine.rules import HAND_SIZE
from briscola.web.browser.elements import Node, node, tag
from briscola.web.cards import card_art, portrait, row_of


def part(edge: Edge, name: str) -> Node:
    return node(f"#{edge}-seat .{name}")


def grip(edge: Edge, index: int) -> Node:
    """The button over a place. It stays still, so a tap lands while its card is in flight."""
    return node(f"#{edge}-seat .hand > :nth-child({index + 1}) > button")


def draw_seat(seat: SeatScene, deck: Deck, move_number: int | None) -> None:
    """Only the hand that can be played has a `move_number`."""
    edge = seat.edge
    node(f"#{edge}-seat").set(
        hidden=False, data_colour=seat.plate.colour, data_to_move=seat.plate.to_move
    )
    draw_plate(edge, seat.plate)
    draw_hand(seat, deck, move_number)
    draw_pile(edge, seat.pile)
    draw_confided(edge, seat.confided, deck)
    part(edge, "status").show(seat.status[:1].upper() + seat.status[1:])
    part(edge, "status").set(data_advice=seat.advice)


def draw_plate(edge: Edge, plate: Plate) -> None:
    part(edge, "likeness").show(portrait(plate.character) if plate.character else None)
    part(edge, "name").show(plate.name)
    dealer = tag("span.dealer", plate.dealer) if plate.dealer else None
    part(edge, "facts").show(tag("span", plate.facts) if plate.facts else None, dealer)
    part(edge, "remark").show(tag("span", plate.remark) if plate.remark else None)


def draw_hand(seat: SeatScene, deck: Deck, move_number: int | None) -> None:
    active, shown = move_number is not None, any(held and held.face for held in seat.hand)
    part(seat.edge, "hand").set(
        data_zone=active and "hand",
        data_shown=shown,
        role="group" if active or shown else "img",
        aria_label=seat.hand_label,
    )
    for index, held in enumerate(seat.hand):
        button, face = grip(seat.edge, index), held.face if held else None
        button.set(
            hidden=not held,
            disabled=not active,
            aria_label=held.label if held else None,
            data_card=face.card if face else None,
            data_place=active and str(index),
            data_move=move_number,
            data_hinted=bool(held and held.hinted),
            data_guided=bool(held and held.guided),
            data_selected=bool(held and held.selected),
        )
        # A back is left in an empty place for the next draw, since each new picture costs memory.
        button.show(card_art(face, deck) if held or not shown else None)


def draw_pile(edge: Edge, pile: Pile | None) -> None:
    part(edge, "pile").set(hidden=not pile, data_has_tricks=bool(pile and pile.has_tricks))
    part(edge, "pile .spoken").show(pile.label if pile else None)
    part(edge, "pile small").show(pile.title if pile else None)
    badge = part(edge, "badge")
    badge.set(
        data_points=pile.side if pile and pile.own else None, data_gold=bool(pile and pile.gold)
    )
    badge.show(pile.points if pile else None)


def draw_confided(edge: Edge, confided: Confided | None, deck: Deck) -> None:
    holder = part(edge, "confided")
    holder.set(hidden=not confided, aria_label=confided.title if confided else None)
    if not confided:
        holder.show()
        return
    signals = (
        tag("p.signal", portrait(s.picture), tag("span", s.meaning)) for s in confided.signals
    )
    cards = row_of(confided.cards, deck) if confided.cards else None
    holder.show(tag("small", confided.title, aria_hidden="true"), signals, cards)


def clear_seat(edge: Edge) -> None:
    node(f"#{edge}-seat").set(hidden=edge is not Edge.NEAR)
    part(edge, "hand").set(data_zone=None)
    for name in ("name", "remark", "status"):
        part(edge, name).show()
    draw_pile(edge, None)
    draw_confided(edge, None, Deck.FRENCH)
    for index in range(HAND_SIZE):
        grip(edge, index).set(hidden=True, data_card=None, aria_label=None, data_hinted=None)
        grip(edge, index).show()

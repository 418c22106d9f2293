"""Draws what belongs to no player: the stock, the trick, the match score and the tools."""

from briscola.app.intents import Action
from briscola.app.scenes.parts import Deck
from briscola.app.scenes.table import MemoryScene, Standing, Stock, TableScene, Tools
from briscola.engine.rules import SEAT_COUNTS
from briscola.web.browser.elements import Child, Node, node, tag
from briscola.web.cards import card_art, card_image, emblem, row_of


def trick_place(index: int) -> Node:
    return node(f"#trick > :nth-child({index + 1})")


def draw_stock(stock: Stock, deck: Deck) -> None:
    node("#trump-name").show(stock.trump_label)
    if stock.face_up:
        node("#trump").show(card_image(stock.face_up, deck))
        node("#stock .place").show(card_art(None, deck))
        node("#stock b").show(stock.size)
        node("#stock .spoken").show(stock.size_label)
    else:
        disc = tag("span.disc", emblem(stock.trump, deck), role="img", aria_label=stock.trump_label)
        node("#trump").show(disc)
    node("#trump").set(data_suit=stock.trump)
    node("#stock").set(data_empty=not stock.face_up, data_thin=stock.size <= 6)


def draw_trick(scene: TableScene, deck: Deck) -> None:
    winner = next((laid for laid in scene.trick if laid.winning), None)
    node("#trick").set(aria_label=scene.trick_label, data_colour=winner.colour if winner else None)
    for index in range(max(SEAT_COUNTS)):
        place = trick_place(index)
        if index >= len(scene.trick):
            place.set(hidden=True)
            continue
        edge, face, name, colour, winning = scene.trick[index]
        place.set(hidden=False, data_from=edge, data_colour=colour, data_winning=winning)
        by = tag("span.spoken", f"{name}:")
        place.show((card_image(face, deck), by) if face else None)
    node("#taken").show(tag("span", words) for words in scene.taken)


def draw_standing(standing: Standing) -> None:
    figures: list[Child] = []
    for colour, wins in standing.wins:
        figures += [" – " if figures else None, tag("span", wins, data_colour=colour)]
    score = tag("b", figures, role="img", aria_label=standing.label) if figures else None
    node("#match-score").show(score, " ", tag("span", standing.aim))


def draw_tools(tools: Tools) -> None:
    node("#hint").set(hidden=not tools.hint)
    node("#swap").set(hidden=not tools.swap, disabled=not tools.swap, title=tools.swap or None)
    node("#finish").set(hidden=not tools.finish)
    # Only while it shows, so that the result's button is the only `next` that a program finds.
    node("#onward").set(hidden=not tools.onward, data_action=Action.NEXT if tools.onward else None)
    node("#onward").show(tools.onward)


def draw_memory(memory: MemoryScene | None, deck: Deck) -> None:
    node("#memory").set(hidden=not memory)
    if not memory:
        node("#memory").show()
        return
    if memory.deduced:
        top = tag("p.deduced", memory.title, row_of(memory.deduced, deck, live=False))
    else:
        suits = (
            tag("span.suit", emblem(suit, deck), (tag("i", r, data_gone=gone) for r, gone in ranks))
            for suit, ranks in memory.suits
        )
        top = tag(
            "p.suits", memory.title, suits, role="img", aria_label=memory.label, translate="no"
        )
    node("#memory").show(top, tag("p", memory.points) if memory.points else None)


def clear_middle() -> None:
    for selector in ("#trump", "#memory", "#taken"):
        node(selector).show()
    draw_tools(Tools(hint=False, swap="", finish=False))  # the offer to swap names a held card
    for index in range(max(SEAT_COUNTS)):
        trick_place(index).show()

"""Small pieces of HTML. Anything a player typed goes through `escape`."""

from collections.abc import Iterable

from pyscript import window

from briscola.app.scene import FACE_DOWN
from briscola.app.texts import Texts
from briscola.engine.cards import Card, Suit, points_of, suit_of

SPRITES = window.briscolaBoot.site.sprites.to_py()
FRENCH_SUITS = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}
FRENCH_RANKS = {"A": "1", "J": "jack", "Q": "queen", "K": "king"}
# `html.escape` would bring the table of entities along, at a cost to every start.
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;"})


def escape(text: object) -> str:
    return str(text).translate(ESCAPES)


def sprite(css_class: str, size: str, sheet: str, name: str) -> str:
    use = f'<use href="{SPRITES[sheet]}#{name}"/>'
    return f'<svg class="{css_class}" viewBox="0 0 {size}" aria-hidden="true">{use}</svg>'


def face(card: str, deck: str) -> str:
    if card == FACE_DOWN:
        return sprite("face", "169 245", "common", card)
    if deck == "italian":
        return sprite("face", "169 245", deck, card)
    name = f"{FRENCH_SUITS[suit_of(card)]}_{FRENCH_RANKS.get(card[0], card[0])}"
    return sprite("face", "169 245", deck, name)


def emblem(suit: Suit, deck: str) -> str:
    if deck == "italian":
        return sprite("emblem", "100 100", "common", f"suit-{suit}")
    return sprite("emblem", "15.5 15.9", deck, f"suit-{FRENCH_SUITS[suit]}")


def value_mark(card: Card) -> str:
    points = points_of(card)
    return f'<span class="value" aria-hidden="true">{points}</span>' if points else ""


def card_image(card: Card, texts: Texts, *, live: bool = True, extra: str = "") -> str:
    """Only a `live` card, one of the game being played or reviewed, carries its code."""
    code = f' data-card="{card}"' if live else ""
    label = f'role="img" aria-label="{texts.card(card)}"'
    return f'<span class="card"{code} {label}>{face(card, texts.deck)}{extra}</span>'


def place(content: str, attributes: str = "") -> str:
    return f'<span class="place" {attributes}>{content}</span>'


def row_of(places: Iterable[str]) -> str:
    return f'<span class="cards">{"".join(places)}</span>'


def icon(name: str) -> str:
    use = f'<use href="#icon-{name}"/>'
    return f'<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">{use}</svg>'


def button(action: str, label: str, css_class: str = "") -> str:
    return f'<button class="{css_class}" data-action="{action}">{escape(label)}</button>'


def spoken(text: str) -> str:
    return f'<span class="spoken">{escape(text)}</span>'


def table_row(heading: str, cells: Iterable[object]) -> str:
    data = "".join(f"<td>{cell}</td>" for cell in cells)
    return f'<tr><th scope="row">{escape(heading)}</th>{data}</tr>'

"""Pictures of cards, in each deck."""

from collections.abc import Iterable

from pyscript import window

from briscola.app.scenes.parts import Deck, Face, TrickSummary
from briscola.engine.cards import Card, Suit, suit_of
from briscola.web.browser.elements import Child, Markup, Value, tag

SPRITES = window.briscolaBoot.site.sprites.to_py()
REGIONAL_SIZES = {Deck.NAPOLETANE: "150 246", Deck.PIACENTINE: "135 250"}  # these print no indices
STANDARD_SIZE = "169 245"
FRENCH_SUITS = {"c": "club", "d": "diamond", "h": "heart", "s": "spade"}
FRENCH_RANKS = {"A": "1", "J": "jack", "Q": "queen", "K": "king"}


def sprite(css_class: str, size: str, sheet: str, name: str) -> Markup:
    use = tag("use", href=f"{SPRITES[sheet]}#{name}")
    return tag(f"svg.{css_class}", use, viewBox=f"0 0 {size}", aria_hidden="true")


def picture(card: Card | None, deck: Deck) -> Markup:
    """The back, for None."""
    if deck in REGIONAL_SIZES:
        return sprite("face", REGIONAL_SIZES[deck], deck, card or "back")
    if not card:
        return sprite("face", STANDARD_SIZE, "common", "back")
    if deck is Deck.FRENCH:
        card = f"{FRENCH_SUITS[suit_of(card)]}_{FRENCH_RANKS.get(card[0], card[0])}"
    return sprite("face", STANDARD_SIZE, deck, card)


def emblem(suit: Suit, deck: Deck) -> Markup:
    if deck is Deck.FRENCH:
        return sprite("emblem", "15.5 15.9", deck, f"suit-{FRENCH_SUITS[suit]}")
    return sprite("emblem", "100 100", deck if deck in REGIONAL_SIZES else "common", f"suit-{suit}")


def portrait(name: str) -> Markup:
    return sprite("portrait", "100 100", "faces", name)


def card_art(face: Face | None, deck: Deck, **attributes: Value) -> Markup:
    marks = []
    if face and deck in REGIONAL_SIZES:
        marks.append(tag("i.index", face.initial, data_suit=suit_of(face.card), aria_hidden="true"))
    if face and face.value:
        marks.append(tag("i.value", face.value, aria_hidden="true"))
    art = picture(face.card if face else None, deck)
    return tag("span.card", art, marks, data_name=face.label if face else None, **attributes)


def card_image(face: Face, deck: Deck, *, live: bool = True) -> Markup:
    """Only a `live` card, one of the game being played or reviewed, carries its code."""
    return card_art(face, deck, data_card=live and face.card, role="img", aria_label=face.label)


def place(*content: Child, **attributes: Value) -> Markup:
    return tag("span.place", *content, **attributes)


def row_of(faces: Iterable[Face], deck: Deck, *, live: bool = True) -> Markup:
    return tag("span.cards", (place(card_image(face, deck, live=live)) for face in faces))


def named_cards(trick: TrickSummary, deck: Deck) -> Markup:
    figures = (
        tag(
            "figure",
            place(card_image(played.face, deck)),
            tag("figcaption", played.name, translate="no"),
            data_takes=played.takes,
        )
        for played in trick.cards
    )
    return tag("div.cards.named", figures)

"""The trick that a review is showing, and the coach's comment on it."""

from briscola.app.scenes.parts import Deck
from briscola.app.scenes.review import Board, Comment, Hand, LineScene, Shown, Step
from briscola.engine.cards import suit_of
from briscola.web.browser.elements import Child, Markup, tag
from briscola.web.cards import card_image, emblem, place


def board(scene: Board, deck: Deck) -> Child:
    trump, *facts = scene.facts
    return (
        tag("div.others", (hand(other, deck, "div.held") for other in scene.others)),
        tag("div.facts", tag("p", emblem(scene.trump, deck), trump), (tag("p", f) for f in facts)),
        hand(scene.own, deck, "div.held.own"),
    )


def hand(scene: Hand, deck: Deck, kind: str) -> Markup:
    who = tag("p", tag("b", scene.name, translate="no"), tag("span", scene.points))
    cards = tag("span.cards", (held(shown, deck) for shown in scene.cards))
    return tag(kind, who, cards, data_colour=scene.colour)


def held(shown: Shown | None, deck: Deck) -> Markup:
    if not shown:
        return place()
    return place(
        card_image(shown.face, deck),
        tag("span.worth", (tag("span", f) for f in shown.figures)) if shown.figures else None,
        tag("span.tag", shown.tag) if shown.tag else None,
        data_played=shown.played,
        data_better=shown.better,
    )


def comment(scene: Comment, deck: Deck) -> Child:
    note = tag("small", scene.note) if scene.note else None
    return (
        tag("h3", tag("span", scene.title), " ", note, data_grade=scene.grade or "pending"),
        tag("p.cost", scene.cost) if scene.cost else None,
        tag("p", scene.reason),
        (line(one, deck) for one in scene.lines),
    )


def line(scene: LineScene, deck: Deck) -> Markup:
    steps, total = (step(one, deck) for one in scene.steps), tag("b", f"= {scene.total}")
    return tag(
        "div.line", steps, total, role="img", aria_label=scene.label, data_better=scene.better
    )


def step(scene: Step, deck: Deck) -> Markup:
    cards = (tag("i", face.initial, emblem(suit_of(face.card), deck)) for face in scene.cards)
    return tag(
        "span", tag("span", cards, translate="no"), tag("small", scene.gain), data_ours=scene.ours
    )

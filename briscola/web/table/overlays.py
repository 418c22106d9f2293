"""Draws the panels that lie on the table: the cover, the count and the result."""

from briscola.app.intents import Spot
from briscola.app.scenes.parts import Deck
from briscola.app.scenes.table import Count, Cover, Result
from briscola.web.browser.elements import Child, node, tag
from briscola.web.cards import card_image, named_cards, place, portrait
from briscola.web.widgets import button

CLEARANCE = 28  # pixels between the cover's button and the last tap


def draw_cover(cover: Cover | None, deck: Deck) -> None:
    reveal = node("#reveal")
    settled = reveal.attributes.get("disabled", "") is None
    node("#cover").set(hidden=not cover, data_colour=cover.colour if cover else None)
    node("#cover-title").show(cover.title if cover else None)
    reveal.set(hidden=not cover, disabled=not (cover and cover.ready))
    if not cover:
        node("#cover-news").show()
        return
    news = [cover.trick.taken if cover.trick else "", cover.swaps]
    node("#cover-news").show(
        named_cards(cover.trick, deck) if cover.trick else None,
        tag("p", ". ".join(filter(None, news))) if any(news) else None,
    )
    if not settled:  # once it can be pressed, it stays where it is
        reveal.set(data_aside=False)
        reveal.set(data_aside=bool(cover.last_tap and is_under(cover.last_tap)))


def is_under(spot: Spot) -> bool:
    box = node("#reveal").element.getBoundingClientRect()
    across = box.left - CLEARANCE < spot.x < box.right + CLEARANCE
    return bool(across and box.top - CLEARANCE < spot.y < box.bottom + CLEARANCE)


def draw_count(count: Count | None, deck: Deck) -> None:
    node("#count").set(hidden=not count, data_colour=count.colour if count else None)
    node("#count h2").show(count.title if count else None)
    node("#count .cards").show(place(card_image(f, deck)) for f in (count.faces if count else ()))
    node("#count b").show(count.total if count else None)
    node("#count b").set(data_made=bool(count and count.gold))


def draw_result(result: Result | None, deck: Deck, *, face_to_face: bool) -> None:
    node("#over").set(hidden=not result)
    if not result:
        node("#over").show()
        return
    scores = (
        tag("span", tag("b", points), tag("span", name), data_colour=colour, data_won=won)
        for name, colour, points, won in result.scores
    )
    summary: list[Child] = [
        tag("h2", result.headline),
        tag("p.cappotto", result.cappotto) if result.cappotto else None,
        tag("p.final", scores),
    ]
    (onward, *others), who = result.buttons, result.last_word
    node("#over").show(
        tag("div.turned", summary, aria_hidden="true") if face_to_face else None,
        summary,
        (tag("p", line) for line in result.lines),
        tag("p.last-word", portrait(who.character), tag("q", who.remark)) if who else None,
        named_cards(result.last_trick, deck) if result.last_trick else None,
        tag("div.row", button(onward, "button.primary"), map(button, others)),
    )

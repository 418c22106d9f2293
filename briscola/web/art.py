"""Watches that the card pictures have arrived. Until they do, each card shows its name."""

from collections.abc import Callable

from pyscript import document

from briscola.app.intents import Report
from briscola.app.ports import Clock
from briscola.app.scenes.parts import Deck
from briscola.app.timeline import Timeline
from briscola.web.browser.elements import node
from briscola.web.cards import SPRITES

LOOK_EVERY = 0.3  # seconds
PATIENCE = 8


def witness(sheet: str) -> str:
    """A picture in the sprite that is no card. It has a size once the sprite is here."""
    return {"common": "back", Deck.FRENCH: "suit-club"}.get(sheet, "stock")


class CardArt:
    def __init__(self, clock: Clock, report: Callable[[Report], None]) -> None:
        self.timeline, self.report = Timeline(clock), report
        self.deck = ""
        self.attempts = 0
        self.missed = False

    def want(self, deck: Deck) -> None:
        if deck != self.deck:
            self.deck = deck
            self.load()

    def retry(self) -> None:
        """By a new address, since a browser may remember that the old one failed."""
        self.attempts += 1
        for name, old in SPRITES.items():
            SPRITES[name] = f"{old.partition('?')[0]}?{self.attempts}"
            for use in document.querySelectorAll(f'use[href^="{old}#"]'):
                use.setAttribute("href", use.getAttribute("href").replace(old, SPRITES[name]))
        self.load()

    def load(self) -> None:
        for holder, name in (("#common", "common"), ("#deck", self.deck)):
            node(holder).set(href=f"{SPRITES[name]}#{witness(name)}")
        self.timeline.cancel()
        self.timeline.after(LOOK_EVERY, self.look)
        self.timeline.after(PATIENCE, self.give_notice)

    def give_notice(self) -> None:
        self.missed = True
        self.report(Report.ART_MISSING)

    def look(self) -> None:
        arrived = all(node(holder).element.getBBox().width for holder in ("#common", "#deck"))
        node("html").set(data_no_art=not arrived)
        if not arrived:
            self.timeline.after(LOOK_EVERY, self.look)
            return
        self.timeline.cancel()
        if self.missed:
            self.missed = False
            self.report(Report.ART_ARRIVED)

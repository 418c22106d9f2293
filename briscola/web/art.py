"""Watches that the card pictures have arrived. Until they do, each card shows its name."""

from pyscript import document

from briscola.app.messages import Notice
from briscola.app.session import Session
from briscola.app.timeline import Timeline
from briscola.web.dom import node
from briscola.web.markup import SPRITES

# A picture in each sprite that is no card. It has a size once the sprite is here.
WITNESSES = {"common": "back", "italian": "stock", "french": "suit-club"}
LOOK_EVERY = 0.3  # seconds
PATIENCE = 8
MISSING = Notice("notice.no_art", action="retry-art")


class CardArt:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.timeline = Timeline(session.clock)
        self.deck = ""
        self.attempts = 0

    def want(self, deck: str) -> None:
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
            node(holder).set(href=f"{SPRITES[name]}#{WITNESSES[name]}")
        self.timeline.cancel()
        self.timeline.after(LOOK_EVERY, self.look)
        self.timeline.after(PATIENCE, lambda: self.session.notify(MISSING))

    def look(self) -> None:
        arrived = all(node(holder).element.getBBox().width for holder in ("#common", "#deck"))
        node("html").set(data_no_art=not arrived)
        if not arrived:
            self.timeline.after(LOOK_EVERY, self.look)
            return
        self.timeline.cancel()
        if MISSING.key in self.session.notices.waiting:
            self.session.notices.drop(MISSING.key)
            self.session.changed()

"""Leaves a drawing of the table for the boot script to show next time, and takes it over."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from pyscript import document, window

from briscola.app.intents import Gesture, Pick
from briscola.app.ports import Area, Clock, Resumable, StorageError
from briscola.app.scenes.page import Look
from briscola.app.timeline import Timeline
from briscola.engine.rules import HAND_SIZE
from briscola.web.browser.elements import NODES, js_object
from briscola.web.browser.runtime import listen

REMEMBERED = "briscola.table"
AFTER_THE_FRAME = 0.08  # seconds
PASSING = "h1, .remark, #flight, #confetti"  # what a resumed table does not show again


class RememberedTable:
    def __init__(self, clock: Clock, area: Area, resumable: Callable[[], Resumable | None]) -> None:
        self.timeline, self.area, self.resumable = Timeline(clock), area, resumable
        self.early = window.briscolaBoot.table
        self.look: Look | None = None  # of a drawing that has yet to be written
        listen(window, "pagehide", lambda _: self.write())
        listen(document, "visibilitychange", lambda _: self.write())

    def release(self) -> None:
        """Before the first drawing, which then finds its cards in place and leaves them there."""
        self.early.release()

    def sweep(self) -> None:
        """After it: whatever it did not draw goes."""
        if self.early.stamp:
            drawn = [node.element for node in NODES.values() if node.content is not None]
            self.early.sweep(js_object(drawn))

    def held_picks(self) -> list[Pick]:
        """The last two taps on the raised card, if they were made on the table that has opened."""
        if not (taps := self.early.taps.to_py()) or not (table := self.resumable()):
            return []
        if self.early.stampOf(table.match, table.settings) != self.early.stamp:
            return []
        with suppress(ValueError, TypeError):  # the hooks came from storage
            picks = [
                Pick(int(t["place"]), int(t["move"]), Gesture.SURE if t["sure"] else Gesture.TAP)
                for t in taps
            ]
            return [pick for pick in picks if pick.place in range(HAND_SIZE)]
        return []

    def note_drawing(self, look: Look) -> None:
        self.look = look
        self.timeline.cancel()
        self.timeline.after(AFTER_THE_FRAME, self.write)

    def write(self) -> None:
        look, self.look = self.look, None
        if not look or not (table := self.resumable()):
            return
        record = {
            "stamp": self.early.stampOf(table.match, table.settings),
            "deck": look.deck,
            "indices": look.settings["indices"],
            "playable": table.playable,
            "nodes": [
                (selector, {k.replace("_", "-"): v for k, v in n.attributes.items()}, n.content)
                for selector, n in NODES.items()
                if (n.attributes or n.content) and is_lasting(selector)
            ],
        }
        with suppress(StorageError):
            self.area.put(REMEMBERED, json.dumps(record))


@cache
def is_lasting(selector: str) -> bool:
    return bool(NODES[selector].element.matches(f":is(#table, #table *):not({PASSING})"))

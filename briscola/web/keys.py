"""Turns keys into intents, on any keyboard layout."""

from pyscript import document

from briscola.app.intents import Action, Gesture, Intent, Peek, Pick, Press, Send, Tap
from briscola.app.scenes.page import PagePhase, ScreenName
from briscola.web.browser.elements import Js, node
from briscola.web.browser.runtime import listen
from briscola.web.focus import hand_buttons, move_in_hand
from briscola.web.page import Page

ARROWS = {"arrowleft": -1, "arrowup": -1, "arrowright": 1, "arrowdown": 1}
LETTERS: dict[str, Intent] = {
    "h": Press(Action.HINT),
    "s": Press(Action.SWAP),
    "p": Peek(held=True),
}


def key_of(event: Js) -> str:
    """What is printed on it; but by its place where that is no digit or Latin letter."""
    key, code = (str(getattr(event, name, "")).lower() for name in ("key", "code"))
    by_place = code.startswith("digit") or (code.startswith("key") and not key.isascii())
    return code[-1] if by_place and not (key.isascii() and key.isdigit()) else key


class Keys:
    def __init__(self, page: Page, send: Send) -> None:
        self.page, self.send = page, send

    def attach(self) -> None:
        listen(document, "keydown", self.down)
        listen(document, "keyup", self.up)

    def up(self, event: Js) -> None:
        if key_of(event) == "p":
            self.send(Peek(held=False))

    def down(self, event: Js) -> None:
        node("html").set(data_keys=True)
        key, scene = key_of(event), self.page.scene
        if not scene or event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.target.matches("#setup [type=text]"):
            if key == "enter" and not event.isComposing:
                event.preventDefault()
                next_field(event.target).focus()
        elif key in ("enter", " "):
            self.activate(event)
        elif scene.panel or scene.question:
            return
        elif scene.name is ScreenName.REVIEW and key in ("arrowleft", "arrowright"):
            self.send(Press(Action.STEP, str(ARROWS[key])))
        elif scene.name is ScreenName.TABLE and key in ARROWS:
            event.preventDefault()
            move_in_hand(ARROWS[key])
        elif scene.name is ScreenName.TABLE and not event.repeat:
            self.at_table(key, scene.phase)

    def activate(self, event: Js) -> None:
        if event.repeat:
            if event.target.matches("button"):
                event.preventDefault()  # a held key must not walk through the cover and the hand
            return
        self.send(Tap(None))
        if not event.target.matches("button, input, select, dialog *"):
            self.send(Press(Action.SKIP))

    def at_table(self, key: str, phase: PagePhase) -> None:
        if key in LETTERS:
            self.send(LETTERS[key])
        elif key in ("1", "2", "3"):
            self.page.wake_sound()
            cards = hand_buttons()[int(key) - 1 : int(key)] if phase is PagePhase.PLAY else []
            picks = [Pick(int(c.dataset.place), int(c.dataset.move), Gesture.SURE) for c in cards]
            self.send(Tap(None), picks[0] if picks else Press(Action.SKIP))


def next_field(field: Js) -> Js:
    """The next name to fill in, and after the last one, Start."""
    fields = document.querySelectorAll("#setup :is([type=text], [data-action=start])")
    showing = [other for other in fields if other.offsetParent]
    return showing[showing.index(field) + 1]

"""Taps and keys. A handful of listeners on the document serve the whole page."""

from pyscript import document, window

from briscola.app.reviewing import Reviewing
from briscola.app.session import Session
from briscola.app.sitting import Sitting
from briscola.app.timeline import Timeline
from briscola.web.actions import perform
from briscola.web.dom import Js, node
from briscola.web.files import import_data
from briscola.web.focus import hand_buttons, move_in_hand, settle_focus
from briscola.web.navigation import arm_back_button
from briscola.web.offline import Offline
from briscola.web.page import Page
from briscola.web.panels import empty_panel, open_dialog, open_panel
from briscola.web.runtime import listen, spawn

HOLD = 0.25  # seconds before a press becomes a peek
ARROWS = {"arrowleft": -1, "arrowup": -1, "arrowright": 1, "arrowdown": 1}


class Controls:
    def __init__(self, session: Session, offline: Offline, page: Page) -> None:
        self.session, self.offline, self.page = session, offline, page
        self.hold = Timeline(session.clock)
        self.holding: int | None = None  # the pointer that rests on the hand
        self.press_was_peek = False

    def attach(self) -> None:
        listen(document, "click", self.clicked)
        listen(document, "change", self.changed)
        listen(document, "keydown", self.key_down)
        listen(document, "keyup", self.key_up)
        listen(document, "pointerdown", self.pressed)
        listen(document, "pointerup", self.released)
        listen(document, "pointercancel", self.released)
        listen(document, "close", self.dialog_closed, early=True)
        listen(window, "blur", lambda _: self.stop_peeking())
        listen(node("#table").element, "contextmenu", lambda event: event.preventDefault())

    @property
    def sitting(self) -> Sitting | None:
        screen = self.session.screen
        return screen if isinstance(screen, Sitting) else None

    def note_tap(self) -> None:
        self.session.taps.note()
        if self.session.settings.sound:
            self.page.effects.sound.wake()

    def clicked(self, event: Js) -> None:
        self.note_tap()
        control = event.target.closest("[data-action], [data-panel], [data-place], dialog")
        sitting = self.sitting
        if not control or control.hasAttribute("data-place"):
            if sitting and control:
                self.card_clicked(sitting, control, by_key=not event.detail)
            elif sitting:
                sitting.skip_pause()
        elif control.hasAttribute("data-action"):
            event.preventDefault()
            perform(self.session, self.offline, self.page.art, control, event)
        elif control.hasAttribute("data-panel"):
            event.preventDefault()
            open_panel(control.dataset.panel, self.session)
            arm_back_button()
        elif control == event.target and not self.session.taps.in_burst:
            control.close()  # only its backdrop is the dialog itself

    def card_clicked(self, sitting: Sitting, card: Js, *, by_key: bool) -> None:
        if self.press_was_peek and not by_key:
            return
        if sitting.resting:
            sitting.skip_pause()
        elif by_key and sitting.face_to_face and not sitting.has_peeked:
            sitting.peek(held=True)  # a screen reader cannot hold a finger down
        else:
            sitting.pick(int(card.dataset.place), int(card.dataset.move))

    def pressed(self, event: Js) -> None:
        node("html").set(data_keys=False)
        if self.holding not in (None, event.pointerId):
            return  # the shielding hand
        self.press_was_peek = False
        if self.sitting and self.sitting.face_to_face and event.target.closest("[data-zone=hand]"):
            self.holding = event.pointerId
            self.hold.after(HOLD, self.keep_peeking)

    def keep_peeking(self) -> None:
        """Goes on trying, since the finger may have come down a moment before the turn began."""
        self.press_was_peek = True
        if self.sitting:
            self.sitting.peek(held=True)
            if not self.sitting.peeking:
                self.hold.after(0.1, self.keep_peeking)

    def released(self, event: Js) -> None:
        if event.pointerId == self.holding:
            self.stop_peeking()

    def stop_peeking(self) -> None:
        self.hold.cancel()
        self.holding = None
        if self.sitting:
            self.sitting.peek(held=False)

    def key_down(self, event: Js) -> None:
        node("html").set(data_keys=True)
        key, screen = str(getattr(event, "key", "")).lower(), self.session.screen
        if event.repeat and key in ("enter", " "):
            event.preventDefault()  # a held key must not walk through the cover and the hand
        if event.ctrlKey or event.metaKey or event.altKey or open_dialog():
            return
        if isinstance(screen, Reviewing) and key in ("arrowleft", "arrowright"):
            screen.step(ARROWS[key])
        elif isinstance(screen, Sitting) and key in ARROWS:
            event.preventDefault()
            move_in_hand(ARROWS[key])
        elif isinstance(screen, Sitting) and not event.repeat:
            self.table_key(screen, key)

    def key_up(self, event: Js) -> None:
        if getattr(event, "key", "") in ("p", "P"):
            self.stop_peeking()

    def table_key(self, sitting: Sitting, key: str) -> None:
        if key in ("1", "2", "3"):
            self.note_tap()
            if sitting.resting:
                sitting.skip_pause()
                return
            for card in hand_buttons()[int(key) - 1 : int(key)]:
                sitting.pick(int(card.dataset.place), int(card.dataset.move), at_once=True)
        elif key == "h":
            sitting.ask_hint()
        elif key == "p":
            sitting.peek(held=True)

    def changed(self, event: Js) -> None:
        control = event.target
        if name := control.getAttribute("data-setting"):
            value = control.checked if control.type == "checkbox" else control.value
            self.session.change_settings(**{name: value})
        elif control.id == "import":
            spawn(import_data(self.session, control))

    def dialog_closed(self, event: Js) -> None:
        dialog = event.target
        if dialog.open:
            return  # opened again before this event arrived
        empty_panel(dialog.id)
        if dialog.id == "question" and self.session.question:
            self.session.answer(yes=False)
        settle_focus(self.session.phase)

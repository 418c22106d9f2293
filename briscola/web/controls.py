"""Turns taps into intents. A handful of listeners on the document serve the whole page."""

from pyodide.ffi import JsException
from pyscript import document

from briscola.app.intents import Action, Choose, Fill, Gesture, Import, Pick, Press, Send, Spot, Tap
from briscola.app.ports import BACKUP_LIMIT, Clock
from briscola.engine.errors import MalformedError
from briscola.web.browser.device import ask_to_keep_data, copied
from briscola.web.browser.elements import Js, node
from briscola.web.browser.runtime import listen, spawn
from briscola.web.keys import Keys
from briscola.web.page import Page
from briscola.web.screens.menu import read_form
from briscola.web.table.peeking import Peeking


class Controls:
    def __init__(self, page: Page, clock: Clock, send: Send) -> None:
        self.page, self.send = page, send
        self.peeking, self.keys = Peeking(page, clock, send), Keys(page, send)
        self.by_finger = False  # a real pointer began the click that is coming

    def attach(self) -> None:
        listen(document, "pointerdown", self.pressed)
        listen(document, "click", self.clicked)
        listen(document, "change", self.changed)
        listen(document, "close", self.dialog_closed, early=True)
        listen(node("#table").element, "contextmenu", lambda event: event.preventDefault())
        self.peeking.attach()
        self.keys.attach()

    def pressed(self, event: Js) -> None:
        node("html").set(data_keys=False)
        self.by_finger = event.width >= 1  # VoiceOver's pointer has no size
        if self.by_finger and self.peeking.pressed(event):
            self.send(Tap(Spot(event.clientX, event.clientY)))

    def clicked(self, event: Js) -> None:
        by_finger, self.by_finger = self.by_finger and event.detail > 0, False
        self.page.wake_sound()
        target = event.target
        control = target.closest("[data-action], [data-panel], [data-place], #shield, dialog")
        if not control or control.id == "shield":
            self.send(Press(Action.SKIP))
        elif place := control.getAttribute("data-place"):
            if not (by_finger and self.peeking.spent):
                gesture = Gesture.TAP if by_finger else Gesture.ACTIVATION
                self.send(Pick(int(place), int(control.dataset.move), gesture))
        elif control.hasAttribute("data-action"):
            event.preventDefault()
            self.act(Action(control.dataset.action), control.getAttribute("data-value") or "")
        elif control.hasAttribute("data-panel"):
            event.preventDefault()
            self.send(Press(Action.OPEN, control.dataset.panel))
        elif control == target:
            control.close()  # only its backdrop is the dialog itself

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.COPY:
                spawn(copy_link(node(f"#{value}").element))
            case Action.SHARE:
                from briscola.web.screens.everyday import share_result

                spawn(share_result())
            case Action.START:
                self.send(Fill(read_form()), Press(action))
                spawn(ask_to_keep_data())
            case _:
                if action is Action.RETRY_ART:
                    self.page.art.retry()
                self.send(Press(action, value))

    def changed(self, event: Js) -> None:
        control = event.target
        if name := control.getAttribute("data-setting"):
            value = {"True": True, "False": False}.get(control.value, control.value)
            self.send(Choose(name, control.checked if control.type == "checkbox" else value))
        elif control.id == "import":
            spawn(self.import_chosen(control))
        elif control.closest("#setup"):
            self.send(Fill(read_form()))

    async def import_chosen(self, chooser: Js) -> None:
        if not chooser.files.length:
            return
        file = chooser.files.item(0)
        chooser.value = ""  # or choosing the same file again would go unnoticed
        if file.size > BACKUP_LIMIT:
            self.send(Import(MalformedError("too big", "big_file", limit=BACKUP_LIMIT // 10**6)))
            return
        try:
            text = await file.text()
        except JsException as error:
            text = MalformedError(str(error))
        self.send(Import(text))

    def dialog_closed(self, event: Js) -> None:
        dialog = event.target
        if not dialog.open:  # or it was opened again before this event arrived
            asked = dialog.id == "question"
            self.send(Press(Action.CANCEL) if asked else Press(Action.CLOSE, dialog.id))


async def copy_link(field: Js) -> None:
    field.select()
    node("#copied").set(data_done=str(await copied(field.value)).lower())

"""Wires a tab to the page, and takes over from the boot script."""

import gc

from pyscript import document, window

from briscola.app.intents import Action, Intent, OpenLink, Press, Report, StoredElsewhere
from briscola.app.ports import Ports
from briscola.app.scenes.page import PagePhase, Scene
from briscola.app.storage.crashes import note_crash
from briscola.app.tab import Tab
from briscola.web.browser.clock import BrowserClock
from briscola.web.browser.device import could_go_on_home_screen
from briscola.web.browser.elements import node
from briscola.web.browser.history import take_fragment
from briscola.web.browser.runtime import guarded, listen, on_crash
from briscola.web.browser.storage import BrowserArea
from briscola.web.controls import Controls
from briscola.web.page import Page
from briscola.web.panels.dialogs import open_dialog
from briscola.web.remembered import REMEMBERED, RememberedTable
from briscola.web.screens.menu import early_choices
from briscola.web.services import Services


def main() -> None:
    on_crash.append(show_crash)
    guarded(take_over)


def take_over() -> None:
    boot, root, clock = window.briscolaBoot, node("html"), BrowserClock()
    boot.running = True
    started = root.element.hasAttribute("data-starting")
    root.set(data_fault=None, data_starting=None, data_installable=could_go_on_home_screen())
    for control in document.querySelectorAll("[data-needs-python]"):
        control.disabled = False

    def send(*intents: Intent) -> None:
        tab.send(*intents)

    def draw(scene: Scene) -> None:
        if scene != page.scene:
            page.draw(scene)
            remembered.note_drawing(scene.look)

    page, services = Page(clock, send), Services(send)
    lasting = BrowserArea("localStorage", expendable=REMEMBERED)
    tab = Tab(Ports(clock, lasting, BrowserArea("sessionStorage"), services, draw))
    remembered = RememberedTable(clock, lasting, tab.resumable)
    Controls(page, clock, send).attach()

    def woke(_: object) -> None:
        """A page that slept in the background, or in the back-forward cache, heard no events."""
        if not document.hidden:
            send(StoredElsewhere(None), Report.MAYBE_ONLINE)
            services.offline.check()

    listen(window, "storage", lambda event: send(StoredElsewhere(event.key or None)))
    listen(document, "visibilitychange", woke)
    listen(window, "online", woke)

    early = early_choices(list(boot.touched), started=started)
    early += [OpenLink(fragment)] if (fragment := take_fragment()) else []
    early += [Press(Action.START)] if started else []
    early += [Press(Action.OPEN, dialog.id)] if (dialog := open_dialog()) else []
    remembered.release()
    tab.begin(*early)
    remembered.sweep()
    for pick in remembered.held_picks():
        if page.scene and page.scene.phase is PagePhase.PLAY:  # or the first tap has played it
            send(pick)
    # Collection has been off since start-up, whose objects live for good and need no scanning.
    gc.freeze()
    gc.enable()


def show_crash() -> None:
    note_crash(BrowserArea("sessionStorage"))
    while dialog := open_dialog():
        dialog.close()
    node("html").set(data_fault="crash")
    node("body").set(data_phase="error")
    node("#shield").set(hidden=True)
    node("#retry").element.focus()

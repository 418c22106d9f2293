"""Wires the session to the page, and takes over from the boot script."""

import gc

from pyscript import document, window

from briscola.app.crashes import take_repeated_crash
from briscola.app.excursions import open_link
from briscola.app.other_tabs import catch_up, stored_elsewhere
from briscola.app.session import Session
from briscola.web.actions import start
from briscola.web.controls import Controls
from briscola.web.dom import node
from briscola.web.menu import adopt_early_choices
from briscola.web.navigation import follow_history, take_fragment
from briscola.web.offline import Offline
from briscola.web.page import Page
from briscola.web.panels import fill_panel, open_dialog
from briscola.web.runtime import BrowserClock, guarded, listen
from briscola.web.storage import BrowserArea


def main() -> None:
    guarded(take_over)


def take_over() -> None:
    boot, root, clock = window.briscolaBoot, node("html"), BrowserClock()
    boot.running = True
    started_early = root.element.hasAttribute("data-starting")
    root.set(data_fault=None, data_starting=None)

    areas = BrowserArea("localStorage"), BrowserArea("sessionStorage")
    session: Session = Session(*areas, clock, boot.language, lambda: page.draw())
    page, offline = Page(session), Offline(session)
    Controls(session, offline, page).attach()
    follow_history(session)
    listen(window, "storage", lambda event: stored_elsewhere(session, event.key or None))
    # A page that slept in the background, or in the back-forward cache, heard no such events.
    listen(document, "visibilitychange", lambda _: catch_up(session))
    for control in document.querySelectorAll("[data-needs-python]"):
        control.disabled = False
    adopt_early_choices(session, list(boot.touched), started=started_early)

    session.begin(at_menu=take_repeated_crash(areas[1]))
    open_link(session, take_fragment())
    if started_early and not session.screen:
        start(session)
    page.starting = False
    if (dialog := open_dialog()) and not session.question:
        fill_panel(dialog.id, session)
    # Collection has been off since start-up, whose objects live for good and need no scanning.
    gc.freeze()
    gc.enable()
    clock.later(0.05, offline.start)
    # The menu tells Safari's visitors how to keep their data; only there is this `False`.
    root.set(data_installable=getattr(window.navigator, "standalone", None) is False)
    if session.settings.sound:
        clock.later(0.05, page.effects.sound.prepare)

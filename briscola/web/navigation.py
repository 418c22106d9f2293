"""The browser's Back button, and links that arrive in the address."""

from pyscript import window

from briscola.app.excursions import open_link
from briscola.app.session import Session
from briscola.web.panels import close_dialogs, open_dialog
from briscola.web.runtime import listen

ARMED = "briscola"


def arm_back_button() -> None:
    """Keeps one spare history entry, so that Back closes something instead of leaving the page."""
    if window.history.state != ARMED:
        window.history.pushState(ARMED, "")


def take_fragment() -> str:
    """Removes it from the address, so that a reload does not open the link again."""
    location = window.location
    fragment: str = location.hash
    if fragment:
        window.history.replaceState(window.history.state, "", location.pathname + location.search)
    return fragment


def follow_history(session: Session) -> None:
    def moved(_: object) -> None:
        if fragment := take_fragment():
            close_dialogs()
            open_link(session, fragment)
        elif window.history.state == ARMED:
            return  # Forward
        elif open_dialog():
            close_dialogs()
            session.answer(yes=False)
        elif session.screen:
            session.back()

    listen(window, "popstate", moved)

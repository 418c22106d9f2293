"""The browser's Back button, and links that arrive in the address."""

from collections.abc import Callable

from pyscript import window

from briscola.web.browser.runtime import listen

SPARE = "briscola"


def take_fragment() -> str:
    """Removes it from the address, so that a reload does not open the link again."""
    location = window.location
    fragment: str = location.hash
    if fragment:
        window.history.replaceState(window.history.state, "", location.pathname + location.search)
    return fragment


class History:
    """Keeps one spare entry while Back has something to close."""

    def __init__(self, go_back: Callable[[], None], open_link: Callable[[str], None]) -> None:
        self.go_back, self.open_link = go_back, open_link
        self.closable = self.armed = False
        listen(window, "popstate", self.moved)

    def follow(self, *, closable: bool) -> None:
        self.closable = closable
        if closable and not self.armed:
            self.armed = True
            if window.history.state != SPARE:
                window.history.pushState(SPARE, "")

    def moved(self, _: object) -> None:
        self.armed = False
        if fragment := take_fragment():
            self.open_link(fragment)
        elif self.closable:
            self.go_back()
        else:
            window.history.back()  # a spare entry was left over, and the player means to leave

"""Keeps the keyboard's focus on the thing to use next."""

from pyscript import document

from briscola.app.sitting import OVER
from briscola.web.dom import Js, js_object
from briscola.web.panels import open_dialog

HAND = '[data-zone="hand"] button:not([hidden])'
HOMES = {
    "menu": ("#saved:not([hidden]) .primary", "#menu h1"),
    "play": (HAND,),
    "waiting": (HAND, "#table h1"),
    "handoff": ("#cover button:enabled", "#cover"),
    "game-over": ("#over .primary",),
    "match-over": ("#over .primary",),
    "review": ("#review h1",),
}
PARKED = "body, #table h1, #cover"
NO_SCROLL = js_object({"preventScroll": True})


def settle_focus(phase: str) -> None:
    """Focus that a player put somewhere that still exists is left alone."""
    focused = document.activeElement
    if open_dialog():
        return
    usable = focused and not focused.matches(f"{PARKED}, :disabled") and focused.offsetParent
    if usable and phase not in ("handoff", *OVER):
        return
    if usable and focused.closest("#over, #cover, .bar, #notice"):
        return
    for selector in HOMES[phase]:
        if home := document.querySelector(selector):
            home.focus(NO_SCROLL)
            return


def hand_buttons() -> list[Js]:
    return list(document.querySelectorAll(HAND))


def move_in_hand(step: int) -> None:
    if cards := hand_buttons():
        focused = document.activeElement
        at = cards.index(focused) if focused in cards else -step * (step > 0)
        cards[(at + step) % len(cards)].focus()

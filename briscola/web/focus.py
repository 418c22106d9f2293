"""Keeps the keyboard's focus on the thing to use next."""

from pyscript import document

from briscola.app.scenes.page import PagePhase, Scene
from briscola.web.browser.elements import Js, js_object, node

HAND = '[data-zone="hand"] button:not([hidden])'
HOMES = {
    PagePhase.MENU: ("#saved:not([hidden]) .primary", "#menu h1"),
    PagePhase.PLAY: (HAND,),
    PagePhase.WAITING: (HAND, "#table h1"),
    PagePhase.HANDOFF: ("#reveal:enabled", "#cover"),
    PagePhase.GAME_OVER: ("#over .primary",),
    PagePhase.MATCH_OVER: ("#over .primary",),
}
PARKED = "body, #table h1, #cover, [data-parked]"
NO_SCROLL = js_object({"preventScroll": True})


def settle_focus(scene: Scene, before: Scene | None) -> None:
    """Focus that a player put somewhere that still exists is left alone."""
    if scene.panel or scene.question:
        return
    only_content = before and scene._replace(screen=before.screen) == before
    if only_content and scene.phase is PagePhase.MENU:
        return  # a name field reports its change while the focus is on its way to the next
    focused = document.activeElement
    if focused and not focused.matches(f"{PARKED}, :disabled, [hidden], [hidden] *"):
        screen = focused.closest("main")
        if (not screen or screen.id == scene.name) and not focused.closest("dialog"):
            overlaid = scene.phase not in (PagePhase.MENU, PagePhase.PLAY, PagePhase.WAITING)
            if not (overlaid and focused.closest(".hand, .tools, .offers")):
                return
    heading = node(f"#{scene.name} h1")
    # A run of Enter presses must not walk on through whatever has just appeared.
    shielded = scene.shield and not scene.shield.spot
    heading.set(data_parked=bool(shielded))
    for selector in () if shielded else HOMES.get(scene.phase, ()):
        if home := document.querySelector(selector):
            home.focus(NO_SCROLL)
            return
    heading.element.focus(NO_SCROLL)


def hand_buttons() -> list[Js]:
    return list(document.querySelectorAll(HAND))


def move_in_hand(step: int) -> None:
    if cards := hand_buttons():
        focused = document.activeElement
        at = cards.index(focused) if focused in cards else -step * (step > 0)
        cards[(at + step) % len(cards)].focus()

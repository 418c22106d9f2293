"""Makes the whole page match a scene."""

from importlib import import_module
from typing import Any, Protocol

from pyscript import document

from briscola.app.intents import Action, OpenLink, Press, Send
from briscola.app.ports import Clock
from briscola.app.scenes.page import Look, NoticeScene, Scene, ScreenName, Shield
from briscola.web.art import CardArt
from briscola.web.browser.device import WakeLock
from briscola.web.browser.elements import node, tag
from briscola.web.browser.history import History
from briscola.web.browser.sound import Speaker
from briscola.web.focus import settle_focus
from briscola.web.panels.dialogs import Dialogs, open_dialog
from briscola.web.widgets import button, icon_button


class ScreenPainter(Protocol):
    def draw(self, scene: Any, look: Look) -> None: ...

    def clear(self) -> None:
        """Leaves no card behind in the page while another screen is up."""


class Page:
    def __init__(self, clock: Clock, send: Send) -> None:
        self.clock = clock
        self.art, self.dialogs = CardArt(clock, send), Dialogs(clock)
        self.speaker, self.wake_lock = Speaker(), WakeLock()
        self.history = History(lambda: send(Press(Action.BACK)), lambda to: send(OpenLink(to)))
        self.painters: dict[ScreenName, ScreenPainter] = {}
        self.scene: Scene | None = None

    def draw(self, scene: Scene) -> None:
        before, self.scene = self.scene, scene
        if not before or scene.name is not before.name:
            if before:
                self.painters[before.name].clear()
            node("html").set(data_screen=scene.name)
            self.wake_lock.want(awake=scene.name is ScreenName.TABLE)
        node("body").set(data_phase=scene.phase)
        if not before or scene.look is not before.look:
            self.draw_look(scene.look)
        draw_notice(scene.notice)
        self.painter(scene.name).draw(scene.screen, scene.look)
        self.dialogs.draw(scene)
        draw_shield(scene.shield)
        settle_focus(scene, before)
        closable = scene.name is not ScreenName.MENU or scene.panel or scene.question
        self.history.follow(closable=bool(closable))

    def painter(self, name: ScreenName) -> ScreenPainter:
        """A screen's code is imported when it is first opened."""
        if name not in self.painters:
            self.painters[name] = import_module(f"briscola.web.screens.{name}").Painter(self)
        return self.painters[name]

    def wake_sound(self) -> None:
        if self.scene and self.scene.look.settings["sound"]:
            self.speaker.wake()

    def draw_look(self, look: Look) -> None:
        # The stylesheet goes by `data-language`, since a page translator rewrites `lang`.
        node("html").set(
            lang=look.language,
            data_language=look.language,
            data_deck=look.deck,
            data_indices=look.settings["indices"],
        )
        self.art.want(look.deck)
        node("#mute").set(aria_pressed=str(look.settings["sound"]).lower())
        for control in document.querySelectorAll("[data-setting]"):
            value = look.settings[control.dataset.setting]
            control.checked = value if control.type == "checkbox" else control.value == str(value)
        if look.settings["sound"]:
            self.clock.later(0.05, self.speaker.prepare)


def draw_notice(notice: NoticeScene | None) -> None:
    content = None
    if notice:
        *remedies, dismiss = notice.buttons
        buttons = (*map(button, remedies), icon_button(dismiss, "close"))
        content = tag("div.notice.paper", tag("p", notice.words), buttons)
    node("#notice").show(content)


def draw_shield(shield: Shield | None) -> None:
    shown = node("#shield")
    shown.set(hidden=not (shield and shield.spot), data_caught=bool(shield and shield.caught))
    if shield and shield.spot:
        shown.element.style.translate = f"{shield.spot.x}px {shield.spot.y}px"
        holder = open_dialog() or document.body  # outside a dialog, everything is inert
        if shown.element.parentElement != holder:
            holder.append(shown.element)

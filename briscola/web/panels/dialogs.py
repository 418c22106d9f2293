"""Opens and closes the dialogs as the scene says."""

from pyscript import document

from briscola.app.ports import Clock
from briscola.app.scenes.page import Scene
from briscola.web.browser.elements import Js, node


def open_dialog() -> Js:
    return document.querySelector("dialog[open]")


class Dialogs:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.showing = dialog.id if (dialog := open_dialog()) else ""
        self.drawn: object = None

    def draw(self, scene: Scene) -> None:
        wanted = "question" if scene.question else scene.panel or ""
        if not (wanted or self.showing):
            return
        from briscola.web.panels.contents import draw_panel, empty_panel

        if self.showing and wanted != self.showing:
            node(f"#{self.showing}").element.close()
            empty_panel(self.showing)
        if scene.question:
            node("#question-text").show(scene.question.words)
            node("#confirm").show(scene.question.yes)
        elif scene.panel and (wanted, scene.panel_scene, scene.look) != self.drawn:
            draw_panel(scene.panel, scene.panel_scene, scene.look)
        if wanted and wanted != self.showing:
            self.open(wanted)
        self.showing, self.drawn = wanted, (wanted, scene.panel_scene, scene.look)

    def open(self, name: str) -> None:
        node(f"#{name}").element.showModal()
        if name == "question":
            # However it was raised, a question is on show for a moment before it can be agreed to.
            node("#confirm").set(disabled=True)
            self.clock.later(0.5, lambda: node("#confirm").set(disabled=False))

"""The menu's form, and the strips around it."""

from collections.abc import Mapping

from pyscript import document

from briscola.app.intents import Choose, Fill, Intent
from briscola.app.scenes.menu import MenuScene
from briscola.app.scenes.page import Look
from briscola.engine.rules import SEAT_COUNTS
from briscola.web.browser.elements import Js, node, tag

ALWAYS_SHOWN = ("players", "mode", "level", "wins", "exchange")


def field(name: str) -> Js:
    return node("#setup").element.elements.namedItem(name)


def read_form() -> dict[str, str]:
    form = {}
    for control in node("#setup").element.querySelectorAll("input, select"):
        if control.type == "checkbox":
            form[control.name] = "on" * control.checked
        elif control.type != "radio" or control.checked:
            form[control.name] = control.value
    return form


def early_choices(touched: list[str], *, started: bool) -> list[Intent]:
    """What was seen and chosen before Python was up stands; the last table fills in the rest."""
    if not (touched or started):
        return []
    form = read_form()
    early: list[Intent] = [Fill({n: form[n] for n in (*ALWAYS_SHOWN, *touched) if n in form})]
    return early + [Choose("face_to_face", form["sharing"] == "True")] * ("sharing" in touched)


class Painter:
    def __init__(self, _: object) -> None:
        self.form: Mapping[str, str] = {}
        self.faulty_field = ""

    def draw(self, scene: MenuScene, _: Look) -> None:
        for row in range(max(SEAT_COUNTS)):
            options = (tag("option", label, value=who) for who, label in scene.occupants)
            node(f"#seat-{row} select").show(options)
        for name, value in scene.form.items():
            # A name that is being typed is left alone.
            if value != self.form.get(name) or name.startswith("who"):
                set_field(field(name), value)
        self.form = scene.form
        node("#setup").set(data_many=len(scene.seats) > 2, data_shared=scene.shared)
        for row in range(max(SEAT_COUNTS)):
            seat = scene.seats[row] if row < len(scene.seats) else None
            node(f"#seat-{row}").set(hidden=not seat, data_named=bool(seat and seat.named))
            node(f"#seat-{row} .character").show(seat.character if seat else None)
            if seat:
                node(f"#seat-{row} .title").show(seat.title)
        for preset in document.querySelectorAll("[data-action=preset]"):
            preset.ariaPressed = str(preset.dataset.value == scene.preset).lower()
        node("#name-error").show(scene.name_error)
        if scene.faulty_field and scene.faulty_field != self.faulty_field:
            field(scene.faulty_field).focus()
        self.faulty_field = scene.faulty_field
        node("#saved").set(hidden=not scene.saved)
        node("#saved-score").show(tag("span", line) for line in scene.saved)
        node("#shared-deal").set(hidden=not scene.waiting_deal)
        node("#shared-deal p").show(scene.waiting_deal)
        node("html").set(data_no_offer=not scene.offer_lesson)

    def clear(self) -> None:
        pass


def set_field(control: Js, value: str) -> None:
    if getattr(control, "type", "") == "checkbox":
        control.checked = bool(value)
    else:
        control.value = value

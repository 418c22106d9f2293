"""Elements that remember what they were last given, since each call into the browser costs."""

from functools import cache
from typing import Any

from pyodide.ffi import to_js
from pyscript import document, window

Js = Any  # a proxy for a JavaScript object


class Node:
    def __init__(self, element: Js) -> None:
        self.element = element
        self.attributes: dict[str, str | None] = {}
        self.content: str | None = None

    def set(self, **attributes: str | bool | None) -> None:
        """True makes an empty attribute; False and None remove it. `_` stands for `-`."""
        for name, given in attributes.items():
            value = "" if given is True else None if given is False else given
            if self.attributes.get(name, False) != value:
                self.attributes[name] = value
                if value is None:
                    self.element.removeAttribute(name.replace("_", "-"))
                else:
                    self.element.setAttribute(name.replace("_", "-"), value)

    def html(self, markup: str) -> None:
        if markup != self.content:
            self.content = self.element.innerHTML = markup

    def disown_content(self) -> None:
        """Counts as empty from now on, so that drawing it empty removes nothing."""
        self.content = ""

    def text(self, text: str) -> None:
        if text != self.content:
            self.content = self.element.textContent = text


@cache
def node(selector: str) -> Node:
    """For elements of the built page, which are never replaced."""
    return Node(document.querySelector(selector))


def js_object(value: object) -> Js:
    return to_js(value, dict_converter=window.Object.fromEntries)

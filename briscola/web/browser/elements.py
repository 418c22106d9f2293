"""Builds markup, in which every string is text, and puts it into the page's elements."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from pyodide.ffi import to_js
from pyscript import document, window

Js = Any  # a proxy for a JavaScript object
Value = str | int | bool | None  # of an attribute: True makes it empty, False and None leave it out

# `html.escape` would bring the table of entities along, at a cost to every start.
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


class Markup(NamedTuple):
    """Made only by `tag`."""

    html: str


Child = Markup | str | int | None | Iterable["Child"]


def tag(kind: str, /, *children: Child, **attributes: Value) -> Markup:
    """`kind` is a name and any classes, as in `p.lead`. In attributes, `_` stands for `-`."""
    name, _, classes = kind.partition(".")
    html = f'<{name} class="{classes.replace(".", " ")}"' if classes else f"<{name}"
    for attribute, value in attributes.items():
        if (text := attribute_text(value)) is not None:
            html += f' {attribute.replace("_", "-")}="{text.translate(ESCAPES)}"'
    return Markup(f"{html}>{html_of(children)}</{name}>")


def attribute_text(value: Value) -> str | None:
    return "" if value is True else None if value is False or value is None else str(value)


def html_of(child: Child) -> str:
    if isinstance(child, Markup):
        return child.html
    if isinstance(child, str | int):
        return str(child).translate(ESCAPES)
    return "" if child is None else "".join(map(html_of, child))


class Node:
    """Remembers what it was last given, since each call into the browser costs."""

    def __init__(self, element: Js) -> None:
        self.element = element
        self.attributes: dict[str, Value] = {}
        self.content: str | None = None

    def set(self, **attributes: Value) -> None:
        for name, value in attributes.items():
            if self.attributes.get(name, False) != (text := attribute_text(value)):
                self.attributes[name] = text
                if text is None:
                    self.element.removeAttribute(name.replace("_", "-"))
                else:
                    self.element.setAttribute(name.replace("_", "-"), text)

    def show(self, *children: Child) -> None:
        """Content that has only grown is added to, so that what was there stays put."""
        html, before = html_of(children), self.content
        if html == before:
            return
        if before and before.endswith(">") and html.startswith(before):
            self.element.insertAdjacentHTML("beforeend", html[len(before) :])
        elif before is not None or self.element.innerHTML != html:  # it may have come drawn
            self.element.innerHTML = html
        self.content = html

    def disown_content(self) -> None:
        """Counts as empty from now on, so that drawing it empty removes nothing."""
        self.content = ""


NODES: dict[str, Node] = {}  # by selector


def node(selector: str) -> Node:
    """For elements of the built page, which are never replaced."""
    if selector not in NODES:
        NODES[selector] = Node(document.querySelector(selector))
    return NODES[selector]


def js_object(value: object) -> Js:
    return to_js(value, dict_converter=window.Object.fromEntries)

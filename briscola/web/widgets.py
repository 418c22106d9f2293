"""Small pieces of markup that several screens use."""

from collections.abc import Iterable

from briscola.app.scenes.parts import Button
from briscola.web.browser.elements import Markup, tag


def icon(name: str) -> Markup:
    use = tag("use", href=f"#icon-{name}")
    return tag("svg.glyph", use, viewBox="0 0 24 24", aria_hidden="true")


def button(given: Button, kind: str = "button") -> Markup:
    return tag(kind, given.label, data_action=given.action, data_value=given.value or None)


def icon_button(given: Button, name: str) -> Markup:
    return tag("button.icon", icon(name), tag("span.spoken", given.label), data_action=given.action)


def table_rows(rows: Iterable[tuple[str, ...]]) -> Markup:
    return tag(
        "tbody",
        (
            tag("tr", tag("th", row[0], scope="row"), (tag("td", c) for c in row[1:]))
            for row in rows
        ),
    )

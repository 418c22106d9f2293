"""Fills in the double braces of index.html, so that the page paints before Python is up.

`{{key}}` is a text in both languages; the stylesheet shows one. `{{include:file}}` is a file from
static/parts, and `{{include:file:x}}` the same with x for each NAME in it. `{{asset:name}}` is an
address, `{{icon:name}}` an icon and `{{site}}` what the boot script needs to know.
"""

import json
import re
from collections.abc import Mapping
from html import escape

from briscola.app.texts import LANGUAGES, TEXTS
from briscola.cli.site.sources import ROOT, STATIC


def built_page(assets: Mapping[str, str], site: object) -> str:
    page = (ROOT / "index.html").read_text("utf-8")
    page = re.sub(r'<!--.*?-->\n|<p id="unbuilt">.*?</p>', "", page)
    return filled(page.replace('<div id="page" hidden>', '<div id="page">'), assets, site)


def filled(template: str, assets: Mapping[str, str], site: object = None) -> str:
    def value(found: re.Match[str]) -> str:
        match found[1].split(":"):
            case ["site"]:
                return escape(json.dumps(site))
            case ["asset", name]:
                return assets[name]
            case ["sibling", name]:  # as seen from another asset
                return assets[name].removeprefix("assets/")
            case ["include", name]:
                return filled((STATIC / "parts" / name).read_text("utf-8"), assets)
            case ["include", name, instance]:
                part = (STATIC / "parts" / name).read_text("utf-8")
                return filled(part.replace("NAME", instance), assets)
            case ["icon", name]:
                use = f'<use href="#icon-{name}"/>'
                return f'<svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">{use}</svg>'
            case _:
                pairs = zip(LANGUAGES, TEXTS[found[1]], strict=True)
                return "".join(f'<span data-in="{code}">{escape(t)}</span>' for code, t in pairs)

    return re.sub(r"\{\{(.+?)\}\}", value, template)

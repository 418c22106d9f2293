"""Cuts our card art into sprites. A browser keeps all of a sprite in memory, shown or not."""

from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from briscola.cli.site.sources import STATIC
from briscola.engine.cards import DECK, SUITS

SVG = "http://www.w3.org/2000/svg"
PICTURES = {
    "italian.svg": DECK,
    # Shown whichever deck is chosen.
    "common.svg": ("back", "fan-left", "fan-middle", "fan-right", *(f"suit-{s}" for s in SUITS)),
}


def sprites() -> dict[str, bytes]:
    art = (STATIC / "art/italian.svg").read_text("utf-8")
    return {name: cut(art, pictures) for name, pictures in PICTURES.items()}


def cut(art: str, pictures: Iterable[str]) -> bytes:
    """Just these pictures and their parts, without white space, which each copy would repeat."""
    root = ElementTree.fromstring(ElementTree.canonicalize(art, strip_text=True))
    by_id = {element.get("id"): element for element in root.iter()}

    def with_parts(name: str) -> Iterator[str]:
        yield name
        for use in by_id[name].iter(f"{{{SVG}}}use"):
            yield from with_parts(use.attrib["href"].removeprefix("#"))

    wanted = {part for picture in pictures for part in with_parts(picture)}
    (definitions,) = root
    definitions[:] = [group for group in definitions if group.get("id") in wanted]
    ElementTree.register_namespace("", SVG)
    return ElementTree.tostring(root, encoding="unicode").encode()

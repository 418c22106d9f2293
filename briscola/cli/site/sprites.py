"""Cuts our card art into sprites. A browser keeps all of a sprite in memory, shown or not."""

from collections.abc import Iterable, Iterator
from itertools import chain
from xml.etree import ElementTree

from briscola.app.match.setup import CHARACTERS
from briscola.cli.site.sources import STATIC
from briscola.engine.cards import DECK, SUITS
from briscola.engine.signals import Signal

SVG = "http://www.w3.org/2000/svg"
EMBLEMS = tuple(f"suit-{suit}" for suit in SUITS)
PICTURES = {  # by sprite: the file in static/art that it is cut from, and what it takes
    "napoletane": ("napoletane", (*DECK, "back", *EMBLEMS)),
    "piacentine": ("piacentine", (*DECK, "back", *EMBLEMS)),
    "italian": ("italian", DECK),
    # These two are shown whichever deck is chosen.
    "common": ("italian", ("back", "fan-left", "fan-middle", "fan-right", *EMBLEMS)),
    "faces": ("faces", (*chain(*CHARACTERS.values()), *(f"signal-{s}" for s in (*Signal, "none")))),
}


def sprites() -> dict[str, bytes]:
    return {
        f"{name}.svg": cut((STATIC / f"art/{art}.svg").read_text("utf-8"), pictures)
        for name, (art, pictures) in PICTURES.items()
    }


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

"""Versioned JSON records in a browser storage area that may be full, refused or damaged."""

import json
from collections.abc import Callable, Container, Mapping
from itertools import count
from typing import Generic, NamedTuple, Protocol, TypeVar

from briscola.engine.errors import BriscolaError, MalformedError
from briscola.engine.fields import Fields, parse_fields

T = TypeVar("T")

VERSION = 1
RECORD_LIMIT = 200_000  # characters; the statistics, at their largest, need about half
PREFIX = "briscola."
ASIDE = "briscola.aside."


class StorageError(Exception):
    """The browser refused a write."""


class Area(Protocol):
    def get(self, key: str) -> str | None: ...

    def names(self) -> list[str]: ...

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""


class Format(NamedTuple, Generic[T]):
    name: str
    read: Callable[[Fields], T]
    write: Callable[[T], Mapping[str, object]]

    def key(self, suffix: str = "") -> str:
        return PREFIX + self.name + suffix

    def parse(self, text: str) -> T:
        return self.read(of_known_version(parse_fields(text, RECORD_LIMIT)))

    def dump(self, value: T) -> str:
        return json.dumps({"version": VERSION, **self.write(value)}, ensure_ascii=False)


def of_known_version(fields: Fields) -> Fields:
    if fields.count("version") > VERSION:
        raise MalformedError("written by a newer version", "newer")
    fields.one_of("version", (VERSION,))
    return fields


def is_newer(text: str | None) -> bool:
    try:
        of_known_version(parse_fields(text or "", RECORD_LIMIT))
    except BriscolaError as error:
        return error.cause == "newer"
    return False


def aside_name(key: str, taken: Container[str]) -> str:
    """`key` is a record's own, or one that it was set aside under elsewhere."""
    stem = key.rpartition(".")[0] if key.startswith(ASIDE) else ASIDE + key.removeprefix(PREFIX)
    return next(name for number in count(1) if (name := f"{stem}.{number}") not in taken)


class Store:
    def __init__(
        self,
        area: Area,
        on_unreadable: Callable[[str, BriscolaError], None],
        on_refused: Callable[[], None],
    ) -> None:
        self.area = area
        self.on_unreadable, self.on_refused = on_unreadable, on_refused
        self.unsaved: dict[str, str | None] = {}  # stands in for the area until a write succeeds
        self.frozen: set[str] = set()  # keys whose stored text must not be overwritten

    def text(self, key: str) -> str | None:
        return self.unsaved[key] if key in self.unsaved else self.area.get(key)

    def names(self, prefix: str) -> list[str]:
        names = {*self.area.names(), *self.unsaved}
        gone = {key for key, text in self.unsaved.items() if text is None}
        return sorted(key for key in names - gone if key.startswith(prefix))

    def load(self, form: Format[T], suffix: str = "") -> T | None:
        text = self.text(form.key(suffix))
        try:
            return None if text is None else form.parse(text)
        except BriscolaError as error:
            self.set_aside(form.key(suffix))
            self.on_unreadable(form.name, error)
            return None

    def save(self, form: Format[T], value: T | None, suffix: str = "") -> None:
        self.put(form.key(suffix), None if value is None else form.dump(value))

    def put(self, key: str, text: str | None) -> None:
        try:
            if key in self.frozen:
                raise StorageError
            self.area.put(key, text)
            self.unsaved.pop(key, None)
        except StorageError:
            self.unsaved[key] = text
            self.on_refused()

    def set_aside(self, key: str) -> None:
        text, aside = self.text(key), aside_name(key, self.area.names())
        try:
            # Claim the name first and then move the text, as there may be no room for a copy.
            self.area.put(aside, "")
            self.area.put(key, None)
            self.area.put(aside, text)
            self.unsaved.pop(key, None)
        except StorageError:
            self.freeze(key, None)

    def freeze(self, key: str, text: str | None) -> None:
        """Leaves what is stored alone, and goes on from `text` in memory."""
        self.frozen.add(key)
        self.unsaved[key] = text

from dataclasses import dataclass, field
from typing import Any

from briscola.app.kept.setup import Setup, read_setup, write_setup
from briscola.app.kept.store import Format
from briscola.engine.fields import Fields

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.45}  # what every pause is multiplied by
CHOICES = {  # an empty value means "not chosen yet"
    "language": ("", "en", "it"),
    "deck": ("", "french", "italian"),
    "pace": tuple(PACES),
}
SWITCHES = (
    "sound",
    "tap_twice",
    "hide_score",
    "hide_values",
    "memory",
    "friend_hints",
    "face_to_face",
    "offer_lesson",
)


@dataclass(frozen=True)
class Settings:
    language: str = ""
    deck: str = ""
    pace: str = "normal"
    sound: bool = True
    tap_twice: bool = False
    hide_score: bool = False
    hide_values: bool = False
    memory: bool = False
    friend_hints: bool = False
    face_to_face: bool = False
    offer_lesson: bool = True
    setup: Setup = field(default_factory=Setup)  # the menu's last choices


def read_settings(fields: Fields) -> Settings:
    values: dict[str, Any] = {name: fields.get(name, bool) for name in SWITCHES}
    values |= {name: fields.one_of(name, choices) for name, choices in CHOICES.items()}
    return Settings(**values, setup=read_setup(fields))


def write_settings(settings: Settings) -> dict[str, object]:
    values = {name: getattr(settings, name) for name in (*CHOICES, *SWITCHES)}
    return values | write_setup(settings.setup)


SETTINGS = Format("settings", read_settings, write_settings)

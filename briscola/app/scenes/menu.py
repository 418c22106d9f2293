from collections.abc import Mapping
from typing import NamedTuple


class SeatRow(NamedTuple):
    title: str
    named: bool  # a person among several, who can give a name
    character: str  # the computer's name, if it is one


class MenuScene(NamedTuple):
    form: Mapping[str, str]  # by input name
    seats: tuple[SeatRow, ...]
    occupants: tuple[tuple[str, str], ...]  # the value and label of each who may take a seat
    shared: bool  # several people will use the device
    preset: str
    name_error: str
    faulty_field: str
    saved: tuple[str, ...]  # lines on the match in progress, if there is one
    waiting_deal: str
    offer_lesson: bool

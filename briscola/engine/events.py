"""What a move brings about, in the order that it happens."""

from collections.abc import Iterable
from typing import NamedTuple

from briscola.engine.cards import Card
from briscola.engine.rules import Seat, Side
from briscola.engine.trick import Trick


class Dealt(NamedTuple):
    """Before the first move."""


class Played(NamedTuple):
    seat: Seat
    card: Card


class Swapped(NamedTuple):
    seat: Seat
    given: Card
    taken: Card


class Taken(NamedTuple):
    trick: Trick


class Drew(NamedTuple):
    seat: Seat
    card: Card | None  # None to those who may not see it
    face_up: bool


class Ended(NamedTuple):
    winner: Side | None


Event = Dealt | Played | Swapped | Taken | Drew | Ended
Events = tuple[Event, ...]


def heard_by(seat: Seat | None, events: Iterable[Event]) -> Events:
    """With other seats' drawn cards left blank. An onlooker has no seat."""
    return tuple(
        event._replace(card=None)
        if isinstance(event, Drew) and event.seat != seat and not event.face_up
        else event
        for event in events
    )

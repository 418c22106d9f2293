"""A session with a pretend clock and storage, so that the flow is tested without a browser."""

import heapq
from itertools import count

from briscola.ai.network import shipped_network
from briscola.app.excursions import open_link
from briscola.app.kept.store import StorageError
from briscola.app.places import hand_places
from briscola.app.session import Session


class FakeClock:
    def __init__(self):
        self.time, self.due, self.order = 0.0, [], count()

    def now(self):
        return self.time

    def later(self, seconds, action):
        heapq.heappush(self.due, (self.time + seconds, next(self.order), action))

    def run(self, seconds=60):
        until = self.time + seconds
        while self.due and self.due[0][0] <= until:
            self.time, _, action = heapq.heappop(self.due)
            action()
        self.time = until


class FakeArea(dict):
    room = 5_000_000

    def names(self):
        return list(self)

    def put(self, key, text):
        if text is None:
            self.pop(key, None)
        elif sum(len(k) + len(v) for k, v in (self | {key: text}).items()) > self.room:
            raise StorageError
        else:
            self[key] = text


def open_tab(stored=None, this_tab=None, fragment=""):
    areas = [
        area if isinstance(area, FakeArea) else FakeArea(area or {}) for area in (stored, this_tab)
    ]
    session = Session(*areas, FakeClock(), "en", lambda: None)
    session.brains.network = shipped_network()
    session.begin()
    open_link(session, fragment)
    return session


def reloaded(session):
    return open_tab(session.store.area, session.tab_store.area)


def tap(session, card=None):
    """On a card of the player to move, as the page would report it."""
    sitting = session.screen
    session.taps.note()
    if sitting.resting:
        sitting.skip_pause()
    elif not sitting.game.table.finished:
        places = hand_places(sitting.game, sitting.game.table.turn)
        sitting.pick(places.index(card or sitting.mover_view.hand[0]), sitting.move_number)


def to_turn(session):
    session.clock.run()
    session.screen.reveal()
    session.clock.run()
    return session.phase


def play_out(session):
    while to_turn(session) == "play":
        tap(session)

"""A tab with a pretend clock, storage and browser. Tests read its scenes and send it intents."""

import heapq
from itertools import count

from briscola.ai.network import shipped_network
from briscola.app.intents import Action, Fill, OpenLink, Pick, Press, Spot, Tap
from briscola.app.ports import Ports, StorageError
from briscola.app.storage.match import MATCH
from briscola.app.tab import Tab

OVER = ("game-over", "match-over")
CARD_SPOT = Spot(200, 700)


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


class FakeBrowser:
    address = "https://example.test/"

    def __init__(self, language):
        self.language, self.downloads, self.files, self.reloads = language, [], [], 0
        self.puzzle_downloads = []

    def fetch_weights(self, seats, then):
        self.downloads.append(then)

    def fetch_puzzles(self, then):
        self.puzzle_downloads.append(then)

    def offer_file(self, name, text):
        self.files.append(text)

    def reload(self):
        self.reloads += 1


class Visit:
    """`scene` is the last one drawn; `watch`, if set, is called with each."""

    def __init__(self, stored=None, this_tab=None, fragment="", language="en", networks=True):
        self.area, self.tab_area = (
            area if isinstance(area, FakeArea) else FakeArea(area or {})
            for area in (stored, this_tab)
        )
        self.clock, self.browser, self.watch = FakeClock(), FakeBrowser(language), None
        self.tab = Tab(Ports(self.clock, self.area, self.tab_area, self.browser, self.draw))
        if networks:
            self.tab.networks.ready |= {seats: shipped_network(seats) for seats in (2, 3, 4)}
        self.send = self.tab.send
        self.tab.begin(*[OpenLink(fragment)] * bool(fragment))

    def draw(self, scene):
        self.scene = scene
        if self.watch:
            self.watch(scene)

    def reloaded(self):
        return Visit(self.area, self.tab_area, language=self.browser.language)

    @property
    def phase(self):
        return self.scene.phase

    @property
    def screen(self):
        return self.scene.screen

    @property
    def notice(self):
        return self.scene.notice.words if self.scene.notice else ""

    @property
    def saved(self):
        return MATCH.parse(self.area[MATCH.key()])

    @property
    def game(self):
        return self.saved.match.game

    @property
    def active(self):
        return next(seat for seat in self.screen.seats if seat.edge is self.screen.active)

    @property
    def cards(self):
        return [held.face.card for held in self.active.hand if held and held.face]

    def press(self, action, value=""):
        self.send(Press(Action(action), str(value)))

    def start(self, **form):
        self.send(Fill({name: str(value) for name, value in form.items()}), Press(Action.START))

    def tap(self, card=None, spot=CARD_SPOT):
        """On a card, or on the first place that has one, as the page would report it."""
        hand = self.active.hand
        places = [
            n
            for n, held in enumerate(hand)
            if held and card in (None, held.face and held.face.card)
        ]
        pick = Pick(places[0], self.screen.move_number) if places else Press(Action.SKIP)
        self.send(Tap(spot), pick)

    def to_turn(self):
        """Lifts the cover if it is down."""
        self.clock.run()
        if self.phase == "handoff":
            self.press("reveal")
            self.clock.run()
        return self.phase

    def play_out(self):
        while self.to_turn() == "play":
            self.tap()
        return self.phase

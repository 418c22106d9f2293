"""One open tab: builds its parts and wires them together."""

from briscola.app.dispatch import dispatch
from briscola.app.display import scene_of
from briscola.app.intents import Intent
from briscola.app.match.current import CurrentMatch
from briscola.app.match.networks import Networks
from briscola.app.menu.screen import MenuScreen
from briscola.app.navigation import Navigation
from briscola.app.notices import Notices
from briscola.app.ports import Ports, Resumable
from briscola.app.preferences import Preferences
from briscola.app.resuming import resume
from briscola.app.storage.settings import Settings
from briscola.app.storage.store import Store
from briscola.app.table.remembering import resumable
from briscola.app.taps import Taps
from briscola.app.texts import Texts


class Tab:
    def __init__(self, ports: Ports) -> None:
        self.ports, self.clock = ports, ports.clock
        self.notices = Notices()
        self.taps = Taps(ports.clock, self.refresh)
        self.store = Store(ports.lasting, self.notices)
        self.tab_store = Store(ports.this_tab, self.notices)
        self.preferences = Preferences(self.store, ports.browser.language)
        self.networks = Networks(ports, self.notices, self.refresh)
        self.current = CurrentMatch(self.store, ports.clock)
        self.menu = MenuScreen(self)
        self.navigation = Navigation(self.menu, self.tab_store, self.notices)

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def texts(self) -> Texts:
        return self.preferences.texts

    def begin(self, *early: Intent) -> None:
        """`early` is what the player did before Python was up."""
        resume(self)
        self.send(*early)

    def send(self, *intents: Intent) -> None:
        for intent in intents:
            dispatch(self, intent)
        self.refresh()

    def resumable(self) -> Resumable | None:
        return resumable(self)

    def refresh(self) -> None:
        self.navigation.keep_bookmarks()
        self.ports.draw(scene_of(self))

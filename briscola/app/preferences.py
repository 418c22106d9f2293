"""The settings in force, and what follows from them."""

from typing import Any

from briscola.app.scenes.page import Look
from briscola.app.scenes.parts import Deck
from briscola.app.storage.settings import PACES, SETTINGS, SWITCHES, Settings
from briscola.app.storage.store import Store
from briscola.app.texts import Texts


class Preferences:
    def __init__(self, store: Store, browser_language: str) -> None:
        self.store, self.browser_language = store, browser_language
        self.load()

    def load(self) -> None:
        self.use(self.store.load(SETTINGS) or Settings())
        self.seen = self.store.text(SETTINGS.key())  # the text that they are in step with

    def change(self, **changes: Any) -> None:
        self.use(self.settings._replace(**changes))
        self.store.save(SETTINGS, self.settings)
        self.seen = self.store.text(SETTINGS.key())

    def use(self, settings: Settings) -> None:
        language = settings.language or self.browser_language
        deck = Deck(settings.deck or (Deck.NAPOLETANE if language == "it" else Deck.FRENCH))
        chosen = {"language": language, "deck": str(deck), "pace": settings.pace}
        switches = {name: getattr(settings, name) for name in SWITCHES}
        self.settings, self.texts = settings, Texts(language, deck.suits)
        self.look = Look(language, deck, PACES[settings.pace], chosen | switches)

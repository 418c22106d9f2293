"""What a tab asks of the browser, beyond a clock and storage."""

from collections.abc import Callable

from pyscript import window

from briscola.app.intents import Report, Send
from briscola.web.browser import files
from briscola.web.browser.offline import Offline
from briscola.web.browser.runtime import spawn


class Services:
    def __init__(self, send: Send) -> None:
        self.language: str = window.briscolaBoot.language
        self.address: str = window.location.origin + window.location.pathname
        self.offline = Offline(lambda: send(Report.UPDATE_READY))

    def fetch_weights(self, seats: int, then: Callable[[bytes | None], None]) -> None:
        async def fetch() -> None:
            boot = window.briscolaBoot
            then(await files.content_of(boot.download(getattr(boot.site.weights, str(seats)))))
            # Only now: the table's own weights are needed before all the rest is.
            self.offline.check()

        spawn(fetch())

    def fetch_puzzles(self, then: Callable[[bytes | None], None]) -> None:
        async def fetch() -> None:
            boot = window.briscolaBoot
            then(await files.content_of(boot.download(boot.site.puzzles)))

        spawn(fetch())

    def offer_file(self, name: str, text: str) -> None:
        files.offer_file(name, text)

    def reload(self) -> None:
        self.offline.reload()

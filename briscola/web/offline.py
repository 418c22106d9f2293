"""What follows the first playable moment: the network's weights, offline play and updates."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from briscola.app.messages import Notice
from briscola.app.session import Session
from briscola.web.dom import Js, js_object, node
from briscola.web.runtime import listen, spawn

WEIGHTS_TIMEOUT = 30_000  # milliseconds
NO_NETWORK = Notice("notice.no_network", action="retry")


class Offline:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.registration: Js = None
        self.controlled = self.updating = False

    async def start(self) -> None:
        # Missing over plain HTTP on a home network, where the game simply plays online.
        with suppress(JsException, AttributeError):
            self.listen_to_worker()
        await self.download()
        listen(document, "visibilitychange", self.try_again)
        listen(window, "online", self.try_again)

    def try_again(self, _: object) -> None:
        if not document.hidden:
            spawn(self.download() if self.session.brains.fetch_again else self.keep_cached())

    async def download(self) -> None:
        await self.fetch_weights()
        await self.keep_cached()

    async def fetch_weights(self) -> None:
        self.session.notices.drop(NO_NETWORK.key)
        self.session.brains.fetch_again = None
        weights = window.briscolaBoot.site.weights
        options = {
            "integrity": f"sha256-{weights.hash}",
            "signal": window.AbortSignal.timeout(WEIGHTS_TIMEOUT),
        }
        try:
            response = await window.fetch(weights.path, js_object(options))
            data = (await response.arrayBuffer()).to_bytes()
        except JsException:
            self.session.brains.fetch_again = lambda: spawn(self.download())
            self.session.notify(NO_NETWORK)
        else:
            self.session.brains.load(data, self.session.changed)

    def listen_to_worker(self) -> None:
        workers = window.navigator.serviceWorker
        listen(workers, "message", lambda _: node("body").set(data_offline_ready=True))
        listen(workers, "controllerchange", self.took_over)
        workers.startMessages()
        self.controlled = bool(workers.controller)

    async def keep_cached(self) -> None:
        """Installs the release, or looks for a newer one. Safe to repeat after a failure."""
        with suppress(JsException, AttributeError):
            await window.briscolaBoot.stashed
            workers = window.navigator.serviceWorker
            options = js_object({"updateViaCache": "none"})
            registration = await workers.register("service-worker.js", options)
            if registration != self.registration:
                self.registration = registration
                listen(registration, "updatefound", self.watch_install)
                self.watch_install(None)
            if registration.active:
                registration.active.postMessage("check")
                await registration.update()

    def watch_install(self, _: object) -> None:
        if self.registration.installing:
            listen(self.registration.installing, "statechange", self.offer_update)
        self.offer_update(None)

    def offer_update(self, _: object) -> None:
        if self.registration.waiting and self.registration.active:
            self.session.notify(Notice("notice.update", action="update"))

    def update(self) -> None:
        self.updating = True
        if self.registration and self.registration.waiting:
            self.registration.waiting.postMessage("take-over")
        else:
            window.location.reload()  # another tab has already accepted it

    def took_over(self, _: object) -> None:
        if self.updating:
            window.location.reload()
        elif self.controlled:
            self.session.notify(Notice("notice.update", action="update"))
        else:
            self.controlled = True
            window.navigator.serviceWorker.controller.postMessage("check")

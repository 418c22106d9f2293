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
        self.updating = False

    async def start(self) -> None:
        await self.fetch_weights()
        # Missing over plain HTTP on a home network, where the game simply plays online.
        with suppress(JsException, AttributeError):
            await self.register()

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
            self.session.brains.fetch_again = lambda: spawn(self.start())
            self.session.notify(NO_NETWORK)
        else:
            self.session.brains.load(data, self.session.changed)

    async def register(self) -> None:
        workers = window.navigator.serviceWorker
        was_controlled = bool(workers.controller)
        listen(workers, "message", lambda _: node("body").set(data_offline_ready=True))
        listen(workers, "controllerchange", lambda _: self.took_over(updated=was_controlled))
        workers.startMessages()
        await window.briscolaBoot.stashed
        if workers.controller:
            workers.controller.postMessage("check")
        options = js_object({"updateViaCache": "none"})
        self.registration = await workers.register("service-worker.js", options)
        listen(self.registration, "updatefound", self.watch_install)
        listen(document, "visibilitychange", lambda _: spawn(self.look_for_update()))
        self.watch_install(None)
        if was_controlled:
            await self.look_for_update()
        elif self.registration.active:
            self.registration.active.postMessage("check")  # a forced reload bypasses the worker

    async def look_for_update(self) -> None:
        if not document.hidden:
            with suppress(JsException):
                await self.registration.update()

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

    def took_over(self, *, updated: bool) -> None:
        if self.updating:
            window.location.reload()
        elif updated:
            self.session.notify(Notice("notice.update", action="update"))
        else:
            window.navigator.serviceWorker.controller.postMessage("check")

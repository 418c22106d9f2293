"""The page's side of the service worker: offline play and updates."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from briscola.app.messages import Notice
from briscola.app.session import Session
from briscola.web.dom import Js, js_object, node
from briscola.web.runtime import listen, spawn
from briscola.web.weights import fetch_weights

UPDATE = Notice("notice.update", action="update")


class Offline:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.registration: Js = None
        self.controlled = self.updating = False

    def start(self) -> None:
        # Missing over plain HTTP on a home network, where the game simply plays online.
        with suppress(JsException, AttributeError):
            self.listen_to_worker()
        listen(document, "visibilitychange", self.try_again)
        listen(window, "online", self.try_again)
        # The weights go first: they are needed sooner, and the worker then finds them downloaded.
        spawn(fetch_weights(self.session, then=lambda: spawn(self.keep_cached())))

    def listen_to_worker(self) -> None:
        workers = window.navigator.serviceWorker
        listen(workers, "message", lambda _: node("body").set(data_offline_ready=True))
        listen(workers, "controllerchange", self.took_over)
        workers.startMessages()
        self.controlled = bool(workers.controller)

    def try_again(self, _: object) -> None:
        if not document.hidden:
            self.session.brains.retry()
            spawn(self.keep_cached())

    async def keep_cached(self) -> None:
        """Installs the release, or looks for a newer one. Safe to repeat after a failure."""
        with suppress(JsException, AttributeError):
            await window.briscolaBoot.stashed
            options = js_object({"updateViaCache": "none"})
            workers = window.navigator.serviceWorker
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
            self.session.notify(UPDATE)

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
            self.session.notify(UPDATE)
        else:
            self.controlled = True
            window.navigator.serviceWorker.controller.postMessage("check")

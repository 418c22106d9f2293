"""Favours asked of the browser. Each may be missing or refused, and the game goes on."""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from briscola.web.dom import Js
from briscola.web.runtime import listen, spawn


class WakeLock:
    def __init__(self) -> None:
        self.wanted = False
        self.lock: Js = None
        # The browser drops the lock whenever the page is hidden.
        listen(document, "visibilitychange", lambda _: self.want(awake=self.wanted))

    def want(self, *, awake: bool) -> None:
        self.wanted = awake
        if hasattr(window.navigator, "wakeLock"):
            spawn(self.update())

    async def update(self) -> None:
        with suppress(JsException):
            lock = await window.navigator.wakeLock.request("screen") if self.wanted else None
            spare, self.lock = (self.lock, lock) if self.wanted or not lock else (lock, None)
            if spare:
                await spare.release()


async def ask_to_keep_data() -> None:
    with suppress(JsException, AttributeError):
        if not await window.navigator.storage.persisted():
            await window.navigator.storage.persist()


async def copied(text: str) -> bool:
    with suppress(JsException, AttributeError):
        await window.navigator.clipboard.writeText(text)
        return True
    return False

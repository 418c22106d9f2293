"""The browser calls into Python only through here, so that any exception shows the way back."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from itertools import count

from pyodide.ffi import create_proxy
from pyscript import document, window

from briscola.app.crashes import note_crash
from briscola.web.dom import Js, node
from briscola.web.storage import BrowserArea

_running: set["asyncio.Future[None]"] = set()  # the event loop holds tasks only weakly


def guarded(action: Callable[..., object], *arguments: object) -> None:
    if node("body").attributes.get("data_phase") == "error":
        return
    try:
        action(*arguments)
    except Exception:
        import traceback

        traceback.print_exc()
        note_crash(BrowserArea("sessionStorage"))
        for dialog in document.querySelectorAll("dialog[open]"):
            dialog.close()
        node("html").set(data_fault="crash")
        node("body").set(data_phase="error")
        node("#retry").element.focus()


def listen(target: Js, event: str, handler: Callable[[Js], object], *, early: bool = False) -> None:
    """For the life of the page. `early` also hears events that do not bubble."""
    target.addEventListener(event, create_proxy(lambda fired: guarded(handler, fired)), early)


def spawn(work: Coroutine[object, object, None]) -> None:
    task = asyncio.ensure_future(work)
    _running.add(task)
    task.add_done_callback(_running.discard)
    task.add_done_callback(lambda done: guarded(done.result))


class BrowserClock:
    """Two lasting proxies serve every timer, where asyncio would make one for each."""

    def __init__(self) -> None:
        self.waiting: dict[int, Callable[[], None]] = {}
        self.tickets = count()
        self.on_timeout = create_proxy(self.fire)
        self.channel = window.MessageChannel.new()  # unlike a timeout, it has no minimum delay
        self.channel.port1.onmessage = create_proxy(lambda message: self.fire(message.data))

    def now(self) -> float:
        return time.monotonic()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        self.waiting[ticket := next(self.tickets)] = action
        if seconds:
            window.setTimeout(self.on_timeout, 1000 * seconds, ticket)
        else:
            self.channel.port2.postMessage(ticket)

    def fire(self, ticket: int) -> None:
        guarded(self.waiting.pop(ticket))

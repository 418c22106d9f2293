"""Fetches the network's weights, and again for as long as they are missing."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from briscola.app.messages import Notice
from briscola.app.session import Session
from briscola.web.dom import js_object
from briscola.web.runtime import spawn

TIMEOUT = 30_000  # milliseconds
MISSING = Notice("notice.no_network", action="retry")


async def fetch_weights(session: Session, then: Callable[[], None]) -> None:
    """`then` follows every attempt."""
    session.brains.fetch_again = None
    weights = getattr(window.briscolaBoot.site.weights, "2")
    options = {"integrity": f"sha256-{weights.hash}", "signal": window.AbortSignal.timeout(TIMEOUT)}
    try:
        response = await window.fetch(weights.path, js_object(options))
        data = (await response.arrayBuffer()).to_bytes()
    except JsException:
        session.brains.fetch_again = lambda: spawn(fetch_weights(session, then))
        session.notify(MISSING)
    else:
        session.notices.drop(MISSING.key)
        session.brains.load(data, session.changed)
    then()

"""Chromium with nothing watching it. Playwright makes the page keep every response it is sent."""

import json
import socket
import subprocess
from contextlib import contextmanager
from itertools import count

from playwright.sync_api import sync_playwright

from tests.browser.player import launch_options

FLAGS = [
    "--headless",
    "--no-sandbox",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--autoplay-policy=no-user-gesture-required",
    "--remote-debugging-pipe",  # commands arrive on descriptor 3, and answers leave on 4
]


class BareBrowser:
    def __init__(self, pipe):
        self.pipe, self.unread, self.numbers, self.tab = pipe, b"", count(1), {}

    def send(self, method, **params):
        """Goes to the open tab, except for what only the browser can answer."""
        request = {"id": next(self.numbers), "method": method, "params": params}
        request |= {} if method.startswith(("Target.", "SystemInfo.", "Browser.")) else self.tab
        self.pipe.sendall(json.dumps(request).encode() + b"\0")
        while (reply := self.receive()).get("id") != request["id"]:
            pass
        assert "error" not in reply, reply
        assert "exceptionDetails" not in reply["result"], reply
        return reply["result"]

    def receive(self):
        while b"\0" not in self.unread:
            self.unread += (more := self.pipe.recv(1 << 16))
            assert more, "the browser has gone"
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def evaluate(self, function, argument=None):
        call = f"({function})({json.dumps(argument)})"
        reply = self.send(
            "Runtime.evaluate", expression=call, awaitPromise=True, returnByValue=True
        )
        return reply["result"].get("value")

    @contextmanager
    def visiting(self, url, *scripts):
        target = self.send("Target.createTarget", url="about:blank")
        attached = self.send("Target.attachToTarget", **target, flatten=True)
        self.tab = {"sessionId": attached["sessionId"]}
        size = {"width": 1024, "height": 768, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        self.send("Page.enable")
        for script in scripts:
            self.send("Page.addScriptToEvaluateOnNewDocument", source=script)
        self.send("Page.navigate", url=url)
        yield
        self.send("Target.closeTarget", **target)


def executable():
    with sync_playwright() as playwright:
        return launch_options()["executable_path"] or playwright.chromium.executable_path


@contextmanager
def bare_browser(profile):
    ours, theirs = socket.socketpair()
    command = [executable(), *FLAGS, f"--user-data-dir={profile}", "about:blank"]
    rewired = ["sh", "-c", 'exec "$@" 3<&0 4>&0 </dev/null >/dev/null 2>&1', "sh", *command]
    with subprocess.Popen(rewired, stdin=theirs), ours:  # Chromium quits when its pipe closes
        theirs.close()
        yield BareBrowser(ours)

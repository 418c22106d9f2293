"""What the browser benchmarks share."""

import json
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from briscola.cli.site.build import current_site, read_site
from tests.browser.pages_server import PagesServer
from tests.browser.player import launch_options


@contextmanager
def profile_and_server():
    """A profile on disk, with the HTTP and code caches that a real visitor has."""
    server = PagesServer(read_site(current_site()))
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        viewport = {"width": 1024, "height": 768}
        context = playwright.chromium.launch_persistent_context(
            folder, viewport=viewport, **launch_options()
        )
        context.set_default_timeout(120_000)
        yield context, server
        context.close()
    server.stop()


def run_python(page, code):
    """Runs `code` in the page's own interpreter, and returns what it leaves in `result`."""
    code += "\nimport js, json\njs.answer(json.dumps(result))"
    script = """(code) => new Promise((done, fail) => {
      addEventListener("py:done", () => fail(new Error("the Python code raised")));
      window.answer = done;
      const script = document.createElement("script");
      document.body.append(Object.assign(script, { type: "py", text: code }));
    })"""
    return json.loads(page.evaluate(script, code))


def percentile(values, share):
    return sorted(values)[min(int(share * len(values)), len(values) - 1)]

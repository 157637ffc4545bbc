"""Chromium, driven by Playwright. The pages need the bundle, which `make test` builds."""

import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1280, "height": 720}
DEFAULTS = {"viewport": LAPTOP, "reduced_motion": "reduce"}
"""A spinner would take CPU for as long as a test waits."""
PATIENCE_MS = 30_000


# Playwright keeps an event loop running in this thread, where Django then refuses queries: it ends with each module.
@pytest.fixture(scope="module")
def chromium(require):
    # The shell draws the same pages, and spares each context the cost of a browser window.
    executable = require(shutil.which("chromium-headless-shell") or shutil.which("chromium"), "Chromium")
    expect.set_options(timeout=PATIENCE_MS)
    # With no graphics card, Chromium would emulate one, at several times the cost of drawing without.
    options = {"executable_path": executable, "args": ["--disable-gpu"]}
    with sync_playwright() as playwright, playwright.chromium.launch(**options) as browser:
        yield browser


@pytest.fixture
def new_page(chromium):
    """`new_page(server)` is one more person's browser.

    A script error, a breach of the content security policy or a request to another host fails the test.
    """
    contexts, faults = [], []

    def open_page(server, **options):
        host = f"127.0.0.1:{server.port}"

        def refuse(route):
            faults.append(f"A request to another host: {route.request.url}")
            route.abort()

        context = chromium.new_context(**{"base_url": f"http://{host}", **DEFAULTS, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.route(lambda url: urlsplit(url).netloc != host, refuse)
        context.on("weberror", lambda event: faults.append(f"A script error: {event.error}"))
        context.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults

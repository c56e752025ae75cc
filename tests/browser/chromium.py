"""Chromium, with every request that would leave this machine blocked and noted."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.browser.lab import PATIENCE_MS

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_OUTSIDE = re.compile(r"^(https?|wss?)://(?!(127\.0\.0\.1|school\.test)[:/])")
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# A name for loopback that is no secure context, as an address on a school's network is not.
_QUIET.append("--host-resolver-rules=MAP school.test 127.0.0.1")
# With no GPU, Jupyter's spinners take more time than whatever they wait for.
NO_SPINNERS = """.jp-Spinner *, .jp-KernelStatus *, #jp-main-statusbar *, .cm-cursorLayer,
    #jupyterlab-splash *, #jupyterlite-loading-indicator * { animation: none !important }"""


class NoBrowser(Exception):
    """Chromium is not installed."""


@contextmanager
def chromium(*, light=False):
    """The browser named by `CARDWIDGETS_BROWSER`, one on the PATH, or Playwright's own.

    With `light` the headless shell comes first, which draws no toolbar round each page.
    """
    names = ("chromium-headless-shell", *_NAMES) if light else _NAMES
    expect.set_options(timeout=PATIENCE_MS / 3)
    with sync_playwright() as playwright:
        places = [os.environ.get("CARDWIDGETS_BROWSER"), *map(shutil.which, names)]
        places.append(playwright.chromium.executable_path)
        path = next((place for place in places if place and Path(place).exists()), None)
        if path is None:
            raise NoBrowser("Install Chromium, or run `playwright install chromium`.")
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET)
        yield browser
        browser.close()


def stop_spinners(page):
    """From the next load on, in every tab and frame."""
    page.context.add_init_script(
        f"""document.adoptedStyleSheets = [new CSSStyleSheet()];
        document.adoptedStyleSheets[0].replaceSync(`{NO_SPINNERS}`)"""
    )


@contextmanager
def closed_page(browser, tolerated=(), **options):
    """A page that must ask no other host for anything, but for the `tolerated` addresses."""
    context = browser.new_context(**{"viewport": {"width": 1200, "height": 1100}, **options})
    context.set_default_timeout(PATIENCE_MS)
    outside = []

    def block(route):
        outside.append(route.request.url)
        route.abort()

    context.route(_OUTSIDE, block)
    try:
        yield context.new_page()
    finally:
        context.close()
    assert [url for url in outside if not any(part in url for part in tolerated)] == []

"""One browser, one JupyterLab and one kernel serve nearly all the browser tests."""

import os

import pytest

from tests.browser.chromium import NoBrowser, chromium, closed_page
from tests.browser.lab import Lab


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium() as started:
            yield started
    except NoBrowser as missing:
        if os.environ.get("CI"):
            raise
        pytest.skip(str(missing))


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with Lab.start(tmp_path_factory.mktemp("lab")) as started:
        yield started


@pytest.fixture(scope="session")
def shared_notebook(browser, lab):
    with closed_page(browser, has_touch=True) as page:
        yield lab.open(page)


@pytest.fixture
def notebook(shared_notebook):
    """The shared notebook: quick, but a test must leave its kernel running."""
    page = shared_notebook.page
    size = page.viewport_size
    yield shared_notebook
    page.evaluate("document.fullscreenElement && document.exitFullscreen()")
    page.emulate_media(forced_colors="null", reduced_motion="null")
    page.set_viewport_size(size)
    if page.locator("body").get_attribute("data-jp-theme-light") == "false":
        shared_notebook.theme("Light")
    page.evaluate("localStorage.clear(); sessionStorage.clear()")  # No work is left to offer.
    # A reload fetches every widget that is still open.
    shared_notebook.python("import ipywidgets; ipywidgets.Widget.close_all()")


@pytest.fixture
def page(browser):
    """A page of its own, for a lesson or an exported file."""
    with closed_page(browser, has_touch=True) as opened:
        yield opened


@pytest.fixture
def exported(page, tmp_path):
    """Saves a widget as HTML, opens the file with the network off, and gives its root."""

    def open_page(widget):
        page.context.set_offline(True)
        page.goto(widget.save_html(tmp_path / "page.html").as_uri())
        page.locator(".cardwidgets").wait_for()
        return page.locator(".cardwidgets")

    return open_page

"""One browser, one JupyterLab and one kernel serve nearly all the browser tests."""

import os

import pytest

from tests.browser.chromium import NoBrowser, chromium, closed_page, stop_spinners
from tests.browser.lab import Lab


@pytest.fixture(scope="session")
def browser():
    try:
        with chromium(light=True) as started:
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
        stop_spinners(page)
        yield lab.open(page)


@pytest.fixture
def notebook(shared_notebook, lab, request):
    """The shared notebook. A test may reload it and restart its kernel, but must leave one."""
    page, failures = shared_notebook.page, request.session.testsfailed
    size = page.viewport_size
    yield shared_notebook
    if request.session.testsfailed > failures:  # Its kernel may be stuck or gone.
        shared_notebook.shut_down()
        lab.open(page)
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
        stop_spinners(opened)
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

"""The demo in Notebook 7, Voilà and marimo, and what shows where widgets cannot run."""

import json
import re
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import anywidget
import pytest
from playwright.sync_api import expect

from cardwidgets.publish.site.tools import npm_files
from tests.browser.checks import button, status
from tests.browser.chromium import closed_page
from tests.browser.hearing import expire_anywidgets_timer
from tests.browser.hosts.learner import LESSONS, showing, work_through
from tests.browser.lab import (
    PATIENCE_MS,
    Lab,
    free_port,
    server_options,
    serving,
    throwaway_environment,
)
from tests.browser.needs import ROOT, need, run

DEMO = ROOT / "examples" / "demo.ipynb"
TOKEN = "only-for-this-test"


@contextmanager
def hosted(home, module, options, path=""):
    """Serve the examples with `python -m module`, and give the address."""
    port = free_port()
    folder = shutil.copytree(DEMO.parent, home / "examples")
    url = f"http://127.0.0.1:{port}"
    with serving([sys.executable, "-m", module, *options(port)], url + path, home, cwd=folder):
        yield url


def use_the_demo(page):
    """Each answer below needs Python, but for the stepper's."""
    widgets = page.locator(".cardwidgets")
    expect(widgets).to_have_count(4, timeout=PATIENCE_MS)
    comparer, stepper, tennis, fourcard = widgets.all()
    comparer.get_by_role("textbox", name="First shot").fill("A")
    expect(status(comparer)).to_contain_text("Ace")
    button(stepper, "Next").click()
    button(stepper, "Next").press("ArrowRight")
    expect(status(stepper)).to_contain_text("13 (6 + 7) against 5 (2 + 3)")
    for card in tennis.get_by_role("group", name="Your hand").get_by_role("button").all()[:2]:
        card.click()
    for table, name in ((tennis, "Discard"), (fourcard, "You: pick card 1")):
        before = status(table).text_content()
        button(table, name).click()
        expect(status(table)).not_to_have_text(before)
    expect(page.locator(".cw-notice")).to_have_count(0)
    expect(comparer).to_have_css("display", "flex")  # Its styles came too.


def test_notebook_7(page, tmp_path):
    def options(port):
        return [*server_options(port, TOKEN), "--JupyterNotebookApp.expose_app_in_browser=True"]

    with hosted(tmp_path, "notebook", options, f"/api/status?token={TOKEN}") as url:
        expire_anywidgets_timer(page)
        page.goto(f"{url}/notebooks/demo.ipynb?token={TOKEN}")
        showing(page, "demo.ipynb").run_all()
        use_the_demo(page)
        shutil.copy(ROOT / "notebooks" / LESSONS[0], tmp_path / "examples")
        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(f"{url}/notebooks/{LESSONS[0]}")
        work_through(showing(page, LESSONS[0]))


def test_voila_shows_no_code(browser, tmp_path):
    def options(port):
        return ["demo.ipynb", "--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]

    # Voilà itself asks a CDN for Font Awesome, which the widgets do not use.
    with (
        hosted(tmp_path, "voila", options, "/voila/static/voila.js") as url,
        closed_page(browser, tolerated=["fontawesome"]) as page,
    ):
        expire_anywidgets_timer(page)
        page.goto(url)
        use_the_demo(page)
        expect(page.get_by_role("heading", name="Watch a rally")).to_be_visible()
        assert "cw." not in page.locator("body").inner_text()


def test_marimo(page, tmp_path, monkeypatch):
    def options(port):
        return ["run", "marimo_demo.py", "--headless", "--host=127.0.0.1", f"--port={port}"]

    monkeypatch.setenv("MARIMO_SKIP_UPDATE_CHECK", "1")
    for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "xdg"))
    with hosted(tmp_path, "marimo", options, "/health") as url:
        page.goto(url)
        use_the_demo(page)
        expect(page.get_by_text("is now")).to_contain_text("ace-beats-faces")


@pytest.fixture(scope="module")
def executed(browser, tmp_path_factory):
    """The demo with its outputs, as someone else would have saved it."""
    home = tmp_path_factory.mktemp("executed")
    options = ["--execute", "--ExecutePreprocessor.store_widget_state=False", "--output-dir", home]
    nbconvert = [sys.executable, "-m", "nbconvert", DEMO]
    run(*nbconvert, "--to=notebook", *options, env=throwaway_environment(home))
    return home / DEMO.name


def assert_still_pictures(page):
    stills = page.locator(".cardwidgets-still:visible")
    expect(stills).to_have_count(4)
    expect(stills.first).to_be_visible()
    expect(stills.first).to_contain_text("two face cards against one")
    expect(page.get_by_text("This is a still picture").filter(visible=True).first).to_be_visible()
    expect(page.locator(".cardwidgets, .cardwidgets-reload")).to_have_count(0)


def test_nbconvert_to_html_shows_the_still_pictures(browser, executed, tmp_path):
    convert = [sys.executable, "-m", "nbconvert", executed, "--to=html", "--output-dir", tmp_path]
    run(*convert, env=throwaway_environment(tmp_path))
    # nbconvert's own page asks for these. They are blocked, and the pictures do without.
    with closed_page(browser, tolerated=["require", "mathjax", "mermaid"]) as page:
        page.goto((tmp_path / "demo.html").as_uri())
        assert_still_pictures(page)
        expect(page.get_by_role("img", name="King of clubs").first.locator("svg")).to_be_visible()


@pytest.fixture(scope="module")
def published(browser, tmp_path_factory):
    """The demo as a web page, by nbconvert with no options, which keeps the widgets' state."""
    home = tmp_path_factory.mktemp("published")
    nbconvert = [sys.executable, "-m", "nbconvert", DEMO, "--to=html", "--execute"]
    run(*nbconvert, "--output-dir", home, env=throwaway_environment(home))
    return home / "demo.html"


_CDN_FILES = ["require", "mathjax", "mermaid", "html-manager"]


def test_plain_nbconvert_shows_cards_offline(browser, published):
    with closed_page(browser, tolerated=_CDN_FILES) as page:
        page.goto(published.as_uri())
        assert_still_pictures(page)


def test_a_notebook_published_with_its_state_steps_with_no_alarm(browser, published, tmp_path):
    need("npm")
    manager = npm_files("@jupyter-widgets/html-manager", "1.0.15", tmp_path)
    scripts = {
        "require.min.js": npm_files("requirejs", "2.3.7", tmp_path)["require.js"],
        "embed-amd.js": manager["dist/embed-amd.js"],
        "index.js": (Path(anywidget.__file__).parent / "nbextension" / "index.js").read_bytes(),
    }
    with closed_page(browser, tolerated=["mathjax", "mermaid"]) as page:
        page.route(
            re.compile(r"^https://.*(require|html-manager|anywidget)"),
            lambda route: route.fulfill(
                body=scripts.get(route.request.url.rpartition("/")[2], b""),
                content_type="text/javascript",
            ),
        )
        page.goto(published.as_uri())
        widgets = page.locator(".cardwidgets")
        expect(widgets).to_have_count(4)
        expect(page.locator(".cardwidgets-still:visible")).to_have_count(0)
        comparer, stepper = widgets.all()[:2]
        for _ in range(2):
            button(stepper, "Next").click()
        expect(status(stepper)).to_contain_text("13 (6 + 7) against 5 (2 + 3)")
        button(comparer, "Swap").click()
        expect(page.locator(".cw-notice")).to_have_text(re.compile("^That needs Python"))
        expect(comparer.locator(".cw-notice")).to_have_class(re.compile("cw-patient"))


def test_an_untrusted_notebook_shows_the_still_pictures(page, lab, executed):
    shutil.copy(executed, lab.folder / "from-a-stranger.ipynb")
    notebook = lab.open(page, "from-a-stranger.ipynb")
    assert_still_pictures(page)
    expect(page.locator(".cardwidgets-still:visible").first).to_contain_text("K♣")
    notebook.shut_down()


def test_installing_into_a_running_lab_says_to_reload(page, tmp_path):
    """A Lab with ipywidgets but no anywidget, as Binder's and Anaconda's are."""
    installed = Path(sys.prefix) / "share" / "jupyter" / "labextensions"
    extensions, packages = tmp_path / "labextensions", tmp_path / "packages"
    shutil.copytree(installed / "@jupyter-widgets", extensions / "@jupyter-widgets")
    packages.mkdir()
    (tmp_path / "config").mkdir()
    config = {"LabApp": {"labextensions_path": [str(extensions)]}}
    (tmp_path / "config" / "jupyter_lab_config.json").write_text(json.dumps(config))
    advice = page.get_by_text("reload the page in your browser")
    with Lab.start(tmp_path) as lab:
        notebook = lab.open(page)
        shutil.copytree(Path(anywidget.__file__).parent, packages / "anywidget")
        shutil.copytree(installed / "anywidget", extensions / "anywidget")
        notebook.python(f"import sys; sys.path.insert(0, {str(packages)!r})")
        notebook.run('cw.ShotComparer("K 6", "J Q")')
        expect(page.locator(".jupyter-widgets-error-widget")).to_be_visible()
        expect(advice).to_be_visible()

        notebook.reload()
        expect(status(notebook.show('cw.ShotComparer("K 6", "J Q")'))).to_contain_text("face")
        expect(advice).to_be_hidden()

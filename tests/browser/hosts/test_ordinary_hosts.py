"""The site on a web server as it is installed, behind a school's filter, and inside a frame."""

import json
import os
import re
import shutil
import threading
import time

import pytest
from playwright.sync_api import expect

from tests.browser.checks import status
from tests.browser.hosts.learner import PANEL, showing, widget_in
from tests.browser.hosts.static import hosting, nginx
from tests.browser.lab import PATIENCE_MS

FIRST = "00-start-here.ipynb"
OWN = "homework.ipynb"


def use_python(page, url):
    page.goto(f"{url}#compare")
    page.get_by_role("textbox", name="First shot").fill("A")
    expect(status(page)).to_contain_text("Ace")
    page.goto(f"{url}00-start-here")
    widget = page.locator(".jp-Notebook .cardwidgets").first
    expect(status(widget)).to_be_attached(timeout=PATIENCE_MS)
    expect(page.get_by_text("a filter may")).to_have_count(0)


def test_on_nginx_behind_a_filter_that_refuses_archives(page, site, tmp_path):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.route(re.compile(r"\.(whl|zip|mjs)($|\?)"), lambda route: route.abort())
    with nginx(site, tmp_path) as url:
        use_python(page, url)
    assert [url for url in asked if re.search(r"\.(whl|zip|mjs)($|\?)", url)] == []


@pytest.mark.parametrize(
    ("refused", "answer"),
    [("-any.packed", "missing"), ("stdlib.packed", "blocked.html"), ("start.js", "blocked.html")],
)
def test_a_filter_that_stops_python_is_named(page, site, tmp_path, refused, answer):
    (tmp_path / "blocked.html").write_text("<p>Blocked.")
    with hosting(site) as host:
        host.instead = lambda path: path.endswith(refused) and tmp_path / answer
        for address in ["00-start-here"] + ["#compare"] * (refused != "start.js"):
            page.goto(host.url + address)
            said = page.get_by_role("alert").filter(has_text="Python could not be downloaded")
            expect(said).to_contain_text(f"ask for {host.url} to be allowed", timeout=PATIENCE_MS)


@pytest.mark.parametrize("address", ["00-start-here", "#compare"])
def test_so_is_one_that_never_answers_until_it_does(page, site, address):
    lifted = threading.Event()
    with hosting(site) as host:
        host.instead = lambda path: "cardwidgets-0" in path and not lifted.wait(300)
        page.goto(host.url + address)
        said = page.get_by_role("alert").filter(has_text="Python is slow to arrive")
        try:
            expect(said).to_contain_text("a filter may be stopping it", timeout=PATIENCE_MS)
        finally:
            lifted.set()
        expect(page.locator(".cardwidgets [role=status]").first).to_be_attached(timeout=PATIENCE_MS)
        expect(said).to_have_count(0)


def test_in_a_frame_with_no_storage(page, site, tmp_path):
    # What Chromium does to another site's frame when third-party cookies are blocked.
    page.add_init_script(
        """if (window.top !== window) for (const name of ["localStorage", "sessionStorage"]) {
            const get = () => { throw new DOMException("Access is denied.", "SecurityError") };
            Object.defineProperty(window, name, { get });
        }"""
    )
    with hosting(site) as host:
        (tmp_path / "school.html").write_text(
            f'<iframe width=900 height=900 src="{host.url}#compare"></iframe>'
            f'<iframe width=900 height=400 src="{host.url}00-start-here"></iframe>'
        )
        host.instead = lambda path: path == "/school" and tmp_path / "school.html"
        page.goto(host.url.split("/year")[0] + "/school")
        front, lesson = (page.frame_locator("iframe").nth(place) for place in range(2))
        expect(lesson.get_by_role("alert").last).to_contain_text("inside another site's page")
        front.get_by_role("textbox", name="First shot").fill("A")
        expect(status(front)).to_contain_text("Ace")
        with page.context.expect_page() as opened:
            lesson.get_by_role("link", name="Open it in a tab of its own").click()
        showing(opened.value, FIRST)


def stored(page, path):
    got = f"(await window.jupyterapp.serviceManager.contents.get('{path}', {{ content: true }}))"
    return page.evaluate(f"async () => {got}.content")


def test_a_notebook_that_is_published_anew(page, site, tmp_path):
    def publish(words):
        notebook = json.loads((site / "files" / OWN).read_text())
        notebook["cells"][0]["source"] = words
        (tmp_path / OWN).write_text(json.dumps(notebook))

    def visit(words):
        page.goto(f"{host.url}lab/index.html?path={OWN}")
        expect(page.locator(".jp-RenderedMarkdown").first).to_contain_text(words)
        return showing(page, OWN)

    page.on("dialog", lambda leaving: leaving.accept())
    newer = page.get_by_role("button", name="Get the new one")
    with hosting(site) as host:
        host.instead = lambda path: path.endswith(f"files/{OWN}") and tmp_path / OWN
        publish("Monday")
        notebook = visit("Monday")
        notebook.run_all()
        widget_in(page, 1)
        notebook.command("docmanager:save")

        publish("Tuesday")
        notebook = visit("Tuesday")
        expect(newer).to_have_count(0)
        page.evaluate(f"{PANEL}.model.cells.get(1).sharedModel.setSource('mine = 1')")
        notebook.command("docmanager:save")

        publish("Wednesday")
        visit("Tuesday")
        with page.expect_navigation():
            newer.click()
        expect(page.locator(".jp-RenderedMarkdown").first).to_contain_text("Wednesday")
        showing(page, OWN)
        (copy,) = (file["path"] for file in stored(page, "") if "-mine-" in file["path"])
        assert "".join(stored(page, copy)["cells"][1]["source"]) == "mine = 1"


def test_a_browser_asks_again_for_the_sites_settings(browser, site, tmp_path):
    """With no word from the server, it would keep a file of this age for two days."""
    folder = shutil.copytree(site, tmp_path / "site")
    settings = folder / "jupyter-lite.json"
    os.utime(settings, (time.time() - 20 * 86_400,) * 2)
    name = "JSON.parse(document.getElementById('jupyter-config-data').textContent).appName"
    # A page whose requests are routed has no cache.
    with nginx(folder, tmp_path) as url, browser.new_context() as context:
        page = context.new_page()
        for expected in ("cardwidgets", "renamed"):
            page.goto(f"{url}lab/index.html")
            assert page.wait_for_function(name).json_value() == expected
            settings.write_text(settings.read_text().replace('"cardwidgets",', '"renamed",', 1))

"""The site's notebooks, under a sub-path and with no other host."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits, button, status
from tests.browser.chromium import closed_page, stop_spinners
from tests.browser.hearing import expire_anywidgets_timer
from tests.browser.hosts.learner import (
    LESSONS,
    PANEL,
    open_lesson,
    showing,
    widget_in,
    work_through,
)
from tests.browser.hosts.static import hosting
from tests.browser.lab import PATIENCE_MS

FIRST = "00-start-here.ipynb"
OWN = "homework.ipynb"  # Added by the `site` fixture.
KERNEL = f"{PANEL}.sessionContext.session.kernel"
SESSIONS = "window.jupyterapp.serviceManager.sessions"


@pytest.fixture(scope="module")
def host(site):
    with hosting(site) as started:
        yield started


@pytest.fixture(scope="module")
def lite(browser, host):
    """One page load for all the lessons, by way of the first one's short address."""
    with closed_page(browser) as page:
        stop_spinners(page)
        expire_anywidgets_timer(page)
        page.add_init_script("delete AbortSignal.any")  # As on an older iPad.
        page.goto(f"{host.url}00-start-here")
        showing(page, FIRST)
        yield page
    # JupyterLite also asks the host about each folder that a lesson makes.
    lost = [path for path in host.missing if "/api/contents/" not in path]
    assert [path for path in lost if path != "/favicon.ico"] == []


def test_the_site_holds_our_wheel_and_no_path_of_this_machine(site):
    (wheel,) = (site / "static" / "pyodide").glob("cardwidgets-*.packed")
    assert "cardwidgets/frontend/bundles/comparer.js" in zipfile.ZipFile(wheel).namelist()
    files = [path for path in site.rglob("*") if path.is_file()]
    assert [path for path in files if b"cardwidgets-site-" in path.read_bytes()] == []
    assert sum(path.stat().st_size for path in files) < 33e6


def test_a_lesson_opens_alive_and_alone_and_fits_a_phone(lite):
    size = lite.viewport_size
    lite.set_viewport_size({"width": 360, "height": 740})
    widget = lite.locator(".jp-Notebook .cardwidgets").first
    expect(status(widget)).to_be_attached(timeout=PATIENCE_MS)
    expect(lite.locator("#filebrowser")).to_be_hidden()
    lite.wait_for_function("(e) => e.offsetWidth >= 330", arg=widget.element_handle())
    assert_fits(widget)
    assert lite.url.endswith(f"lab/index.html?path={FIRST}")
    expect(lite.get_by_role("link", name="Home")).to_have_attribute("href", re.compile("cards/$"))
    lite.set_viewport_size(size)


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_lesson_runs_and_its_widgets_answer(lite, lesson):
    notebook = open_lesson(lite, lesson)
    # The lesson before has given up its Python, and asked nothing.
    alone = f"(path) => [...{SESSIONS}.running()].every((session) => session.path === path)"
    lite.wait_for_function(alone, arg=lesson)
    expect(lite.get_by_role("dialog")).to_have_count(0)
    work_through(notebook)


def test_a_teachers_notebook_waits_to_be_run(lite):
    notebook = open_lesson(lite, OWN)
    assert notebook.python("print('cw' in dir())") == "False"
    expect(lite.get_by_role("button", name="Run this lesson")).to_have_count(0)
    notebook.run_all()
    expect(status(widget_in(lite, 1))).to_contain_text("8")


def test_a_simulation_shows_its_progress_while_the_page_stays_free(lite):
    notebook = open_lesson(lite, OWN)
    code = "from cardwidgets import tennis\ntennis.simulate('steady', 'random', games=150, seed=1)"
    # Updates can only be drawn while the cell runs if Python is not holding up the page.
    shares = lite.evaluate(
        f"""async (code) => {{
            const future = {KERNEL}.requestExecute({{ code }});
            const [shares, frames] = [[], new Set()];
            future.onIOPub = ({{ content }}) => {{
                const done = content.data?.state?.value;
                if (typeof done !== "number") return;
                if (!frames.has(document.timeline.currentTime)) shares.push(done);
                frames.add(document.timeline.currentTime);
            }};
            await future.done;
            return shares;
        }}""",
        code,
    )
    assert len({share for share in shares if 0 < share < 150}) >= 2
    assert notebook.python("import threading; print(threading.active_count())") == "1"
    assert "ShotComparer" in notebook.python(
        "import cardwidgets as cw; print(get_ipython().kernel.complete('cw.Sho', 6)['matches'])"
    )


def test_none_and_null_are_the_same_both_ways(lite):
    """Left to itself Pyodide drops a None, and the odds lab's buttons stay off for ever."""
    notebook = open_lesson(lite, OWN)
    lite.evaluate(
        f"""() => {KERNEL}.registerCommTarget("echo", (comm, open) => {{
            window.heard = JSON.stringify(open.content.data);
            comm.send(open.content.data);
        }})"""
    )
    notebook.python(
        "import comm; heard = []; echo = comm.create_comm('echo', {'a': None, 'b': (1, None)})\n"
        "echo.on_msg(lambda message: heard.append(message['content']['data']))"
    )
    notebook.wait_until("heard")
    assert lite.evaluate("window.heard") == '{"a":null,"b":[1,null]}'
    assert notebook.python("print(heard)") == "[{'a': None, 'b': [1, None]}]"


def test_edits_widgets_and_files_survive_a_reload(lite):
    notebook = open_lesson(lite, OWN)
    source = 'import cardwidgets as cw\ncw.RallyStepper("4, 5, 9, pass", players=("Mo", "Zed"))'
    lite.evaluate(f"(source) => {PANEL}.model.cells.get(1).sharedModel.setSource(source)", source)
    for _ in range(2):
        notebook.command("notebook:run-all-cells")
    notebook.python("from cardwidgets import tennis; tennis.rally('2, Q, pass').save('my.game')")
    button(widget_in(lite, 1), "Next").press("End")  # JupyterLite itself wants this key too.
    expect(status(widget_in(lite, 1))).to_contain_text("Mo wins")
    stored = f"window.jupyterapp.serviceManager.contents.get('{OWN}', {{ content: true }})"
    models = (
        f"async () => Object.values((await {stored}).content.metadata.widgets ?? {{}})[0]?.state"
    )
    for _ in range(PATIENCE_MS // 200):  # Nobody presses Save.
        saved = (lite.evaluate(models) or {}).values()
        if steps := [m["state"]["step"] for m in saved if m["state"].get("step")]:
            break
        lite.wait_for_timeout(200)
    assert (steps, len(saved)) == ([4], 2), "Only the stepper on show is saved, and its layout."

    lite.reload()
    notebook = showing(lite, OWN)
    stepper = widget_in(lite, 1)
    expect(status(stepper)).to_contain_text("Mo wins", timeout=PATIENCE_MS)
    button(stepper, "Previous").click()
    expect(status(stepper)).to_contain_text("Mo returns 5 with 9")
    assert lite.evaluate(f"{PANEL}.model.cells.get(1).sharedModel.getSource()") == source
    assert notebook.python("import cardwidgets as cw; print(cw.load('my.game').winner)") == "1"

"""The Binder rehearsal. Run it alone with `pytest tests/browser/hosts/test_binder.py -s`.

It follows repo2docker's Dockerfile, without Ubuntu's set-up or the hub. A pinned build that a
mirror lacks comes from PyPI, and is named. Memory is the PSS of the server and its processes,
sampled twice a second, without the file cache.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from cardwidgets.publish.binder import binder_link
from tests.browser.checks import button
from tests.browser.chromium import closed_page, stop_spinners
from tests.browser.classroom import whole_lesson
from tests.browser.hearing import assert_every_widget_answers, wait_until_opened
from tests.browser.hosts.learner import LESSONS, PANEL, open_lesson, showing, work_through
from tests.browser.hosts.rehearsal import Image, dockerfile, lock_file, memory_samples
from tests.browser.hosts.static import proxy
from tests.browser.lab import PATIENCE_MS, Lab, Notebook
from tests.browser.needs import copy_repository, need
from tests.browser.test_advice import CELLS, assert_it_works_again, stop_a_stuck_bot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Binder's packages are for Linux.")
FIRST = "notebooks/00-start-here.ipynb"
SERVICES = "window.jupyterapp.serviceManager"
TABS = "[...window.jupyterapp.shell.widgets('main')].filter((tab) => tab.context).length"
FIRST_TAB = "[...window.jupyterapp.shell.widgets('main')][0].id"
REMEMBERED = f"""async (tab) => {{
    for (let tries = 0; tries < 100; tries++) {{
        const {{ data }} = await {SERVICES}.workspaces.fetch("default");
        if (data[tab] && data["layout-restorer:data"].main.current === tab) return true;
        await new Promise((wake) => setTimeout(wake, 300));
    }}
}}"""


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return copy_repository(tmp_path_factory.mktemp("repository"))


@pytest.fixture(scope="module")
def binder(browser, repository, tmp_path_factory):
    need("micromamba")
    image = Image(repository, tmp_path_factory.mktemp("image"))
    print(f"\nNot on conda-forge's mirror, so from PyPI: {sorted(image.from_pypi) or 'nothing'}")
    with image.launched(tmp_path_factory.mktemp("logs")) as lab:
        yield lab


def test_repo2docker_accepts_it_and_installs_the_package_once_it_is_copied(repository):
    steps = [" ".join(step) for step in dockerfile(repository)]

    def place(part):
        return next(index for index, step in enumerate(steps) if part in step)

    assert place("src/ ") < place('-r "binder/requirements.txt"') < place("./binder/postBuild")
    assert "py-3.11" in lock_file(repository).name


def test_a_link_that_names_no_lesson_opens_the_first(page, binder):
    page.goto(f"{binder.url}/?token={binder.token}")
    showing(page, FIRST)


def test_every_lesson_works_within_binders_guarantee(browser, binder):
    """As a learner who follows the links from lesson to lesson, closes nothing, and reloads."""
    link = urlsplit(binder_link("https://github.com/owner/repository").url)
    with memory_samples(binder.pid) as megabytes, closed_page(browser) as page:
        stop_spinners(page)
        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(f"{binder.url}/{parse_qs(link.query)['urlpath'][0]}?token={binder.token}")
        work_through(showing(page, FIRST))
        # The link's view remembers one lesson only. Lab's tabs are all restored.
        page.evaluate("window.jupyterapp.shell.mode = 'multiple-document'")
        page.wait_for_url("**/lab/**")
        for lesson in LESSONS[1:]:
            work_through(open_lesson(page, f"notebooks/{lesson}"))
            print(f"{lesson}: {megabytes[-1]:.0f} MB, peak so far {max(megabytes):.0f}", flush=True)

        assert page.evaluate(REMEMBERED, f"notebook:notebooks/{LESSONS[-1]}")
        page.reload()
        wait_until_opened(showing(page, f"notebooks/{LESSONS[-1]}"))
        assert page.evaluate(TABS) == len(LESSONS)
        # Its kernel was stopped long ago, to make room.
        Notebook(page).command("docmanager:open", path=FIRST)
        page.locator(f'[id="{page.evaluate(FIRST_TAB)}"] h1').first.click()  # For the focus.
        notebook = showing(page, FIRST)
        notebook.wait_until("'cw' in globals()")
        wait_until_opened(notebook)
        assert_every_widget_answers(notebook)
    print(f"Peak memory over {len(LESSONS)} lessons and a reload: {max(megabytes):.0f} MB")
    assert 100 < max(megabytes) < 450


def test_kernels_asked_for_at_once_keep_to_the_cap(binder):
    """As when a reload restores many notebooks that are not lessons."""
    with ThreadPoolExecutor(5) as at_once:
        started = {
            kernel["id"] for kernel in at_once.map(binder.ask, ["POST"] * 5, ["kernels"] * 5)
        }
    running = binder.ask("GET", "kernels")
    assert (len(started), len(running)) == (5, 3)
    for kernel in running:
        binder.ask("DELETE", f"kernels/{kernel['id']}")


def test_stop_reaches_a_bot_and_a_culled_kernel_costs_one_click(page, binder):
    notebook = binder.open(page)
    stop_a_stuck_bot(notebook)
    comparer = notebook.show(*CELLS)
    # Behind the page's back, as Binder does it.
    kernel = page.evaluate(f"{PANEL}.sessionContext.session.kernel.id")
    binder.ask("DELETE", f"kernels/{kernel}")
    button(comparer, "Run the cells").click()
    assert_it_works_again(comparer)


def test_a_teachers_link_leads_to_a_whole_lesson_behind_a_proxy(browser, binder, page, tmp_path):
    link = urlsplit(binder_link("https://github.com/owner/repository", lesson="09").url)
    page.set_viewport_size({"width": 1280, "height": 800})
    with proxy(binder.url.removesuffix("/user/jovyan"), tmp_path) as origin:
        hub = Lab(f"{origin}/user/jovyan", binder.token, binder.folder)
        page.goto(f"{hub.url}/{parse_qs(link.query)['urlpath'][0]}?token={hub.token}")
        expect(button(page, "Open the room")).to_be_in_viewport(timeout=PATIENCE_MS)

        notebook = hub.open(page)
        address = whole_lesson(browser, notebook, tmp_path)
        assert address.startswith(f"{hub.url}/cardwidgets/room/")
        # Strangers' repositories share this origin.
        assert "Zoë" in page.evaluate("JSON.stringify(sessionStorage)")
        assert "Zoë" not in page.evaluate("JSON.stringify(localStorage)")

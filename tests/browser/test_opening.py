"""The Jupyter extension: a lesson opens alive, and nothing else runs by itself."""

import json
from contextlib import ExitStack, contextmanager

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect

from tests.browser.checks import assert_fits, button, status
from tests.browser.chromium import closed_page, stop_spinners
from tests.browser.hearing import assert_every_widget_answers, wait_until_opened
from tests.browser.hosts.learner import LESSONS, PANEL, open_lesson, showing, widget_in
from tests.browser.lab import Lab, Notebook
from tests.browser.needs import ROOT

START, SHOTS = LESSONS[:2]
OFFER = "Run this lesson"
KERNEL = f"{PANEL}.sessionContext.session?.kernel"
PLANTED = "open('planted', 'w').close()"


def lesson(name):
    return nbformat.read(ROOT / "notebooks" / name, as_version=4)


# As on a slow machine: the models arrive while Jupyter sleeps between two looks for them.
OVERSLEEP = """{
    const sleep = setTimeout;
    window.setTimeout = (wake, ms, ...rest) =>
        sleep(wake, ms === 100 && Error().stack.includes("get_model") ? 8000 : ms, ...rest);
}"""

# As on a busy server: a request about sessions is not answered until `release()` is called.
HOLD_BACK = """(method) => {
    const { sessions } = window.jupyterapp.serviceManager;
    const ask = sessions[method].bind(sessions);
    const released = new Promise((release) => { window.release = release; });
    sessions[method] = (...words) => released.then(() => ask(...words));
}"""

CLOSE_ALL = """async () => {
    const { shell, serviceManager: { sessions } } = window.jupyterapp;
    for (const tab of [...shell.widgets("main")]) if (tab.context) tab.dispose();
    await sessions.shutdownAll();
}"""


def code_of(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def comparers(notebook):
    """The places of the cells that show a comparer."""
    cells = enumerate(notebook.cells)
    return [i for i, c in cells if c.cell_type == "code" and "cw.ShotComparer(" in c.source]


@pytest.fixture(scope="module")
def own_lab(browser, tmp_path_factory):
    """With Lab's own windowing, which leaves cells that are off screen out of the page."""
    home = tmp_path_factory.mktemp("opening")
    with Lab.start(home) as started:
        tracker = home / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
        tracker.write_text(json.dumps({"windowingMode": "full"}))
        yield started


@contextmanager
def new_page(browser):
    with closed_page(browser) as page:
        stop_spinners(page)
        page.on("dialog", lambda leaving: leaving.accept())
        yield page


@pytest.fixture(scope="module")
def loaded(browser, own_lab):
    """A page in which Lab has loaded, for the tests that need not open their notebook by a link."""
    with new_page(browser) as page:
        page.goto(f"{own_lab.url}/doc/workspaces/loaded?token={own_lab.token}")
        page.wait_for_function("window.jupyterapp")
        page.evaluate("async () => { await window.jupyterapp.restored }")
        yield page


@pytest.fixture
def visit(browser, own_lab, loaded, request):
    """Writes notebooks to a new folder and opens the first, in a new browser if by a `link`."""
    folder = own_lab.folder / request.node.name[5:25]
    folder.mkdir()
    with ExitStack() as afterwards:

        def go(notebooks, link=None):
            for name, notebook in notebooks.items():
                nbformat.write(notebook, folder / name)
            path = f"{folder.name}/{next(iter(notebooks))}"
            page = afterwards.enter_context(new_page(browser)) if link else loaded
            afterwards.callback(page.set_viewport_size, page.viewport_size)
            afterwards.callback(page.evaluate, CLOSE_ALL)
            go.switch = lambda name: open_lesson(page, f"{folder.name}/{name}")
            if not link:
                return open_lesson(page, path)
            address = f"{own_lab.url}/{link}/workspaces/{folder.name}/tree/{path}"
            page.goto(f"{address}?token={own_lab.token}")
            return showing(page, path)

        go.folder = folder
        yield go


def cells_run(notebook):
    """How many cells the kernel has run, once the extension has had time to make up its mind."""
    notebook.python("")
    for _ in range(3):  # It asks the server two questions, and the kernel two.
        notebook.page.evaluate("window.jupyterapp.serviceManager.sessions.refreshRunning()")
        count = notebook.python("print(len(In) - 1)")
    return int(count)


def assert_answers(comparer):
    """Only Python can say who wins."""
    expect(comparer).to_be_visible()
    comparer.get_by_role("textbox", name="First shot").fill("A K")
    expect(comparer).to_contain_text("an Ace cannot go with a face card")


def kernels(page):
    return page.evaluate(
        """async () => {
            const { sessions } = window.jupyterapp.serviceManager;
            await sessions.refreshRunning();
            return [...sessions.running()].map(({ path }) => path.split("/").pop()).sort();
        }"""
    )


def stop_kernel(page, lab, kernel):
    """As Binder does it: on the server, with no word to the page."""
    assert page.request.delete(f"{lab.url}/api/kernels/{kernel}?token={lab.token}").ok


def wait_for_cells_on_another(notebook, kernel):
    notebook.page.wait_for_function(f"(old) => ({KERNEL}?.id ?? old) !== old", arg=kernel)
    notebook.wait_until("len(In) > 1")


def test_a_lesson_opens_alive_and_a_reload_keeps_live_work(visit):
    shots = lesson(SHOTS)
    notebook = visit({SHOTS: shots}, link="doc")
    page, places = notebook.page, comparers(shots)
    expect(notebook.widgets.first).to_be_visible()
    ran = cells_run(notebook)
    assert ran == len([c for c in code_of(shots) if "wait" not in c.metadata.get("tags", [])])
    assert page.evaluate(f"{PANEL}.content.outerNode.scrollTop") == 0
    assert page.evaluate(f"{PANEL}.content.activeCellIndex") == 0
    expect(page.locator("#filebrowser")).to_be_hidden()
    expect(button(page, OFFER)).to_have_count(0)
    expect(page.locator(".jp-InputPlaceholder").first).to_contain_text("import cardwidgets")
    assert_answers(widget_in(page, places[-1]))

    page.reload()  # The kernel lives on, but the file has no outputs.
    notebook.wait_for_kernel()
    widget_in(page, places[0]).get_by_role("textbox", name="First shot").fill("8 8 8")
    expect(widget_in(page, places[0]).get_by_role("img", name="8").first).to_be_visible()
    assert cells_run(notebook) == 2 * ran

    page.add_init_script(OVERSLEEP)
    notebook.reload()
    expect(widget_in(page, places[0]).get_by_role("img", name="8").first).to_be_visible()
    assert cells_run(notebook) == 2 * ran

    notebook.shut_down()  # The next day.
    notebook.reload()
    assert cells_run(notebook) == ran
    assert_answers(widget_in(page, places[0]))


def test_cells_that_wait_are_not_run(visit):
    waits = {
        name: [c for c in code_of(lesson(name)) if "wait" in c.metadata.get("tags", [])]
        for name in LESSONS
    }
    name = next(name for name in LESSONS if waits[name])
    copy = lesson(name)
    for cell in copy.cells:  # The list that we ship decides, not the notebook.
        cell.metadata.pop("tags", None)
    notebook = visit({name: copy})
    assert cells_run(notebook) == len(code_of(copy)) - len(waits[name])
    assert notebook.python(f"print({waits[name][0].source!r} in In)") == "False"


def test_a_changed_or_foreign_cell_is_not_run(visit):
    names = ("changed", "added", "reordered", "reworded", "foreign")
    books = {f"{name}.ipynb": lesson(SHOTS if name != "foreign" else START) for name in names}
    changed, added, reordered, reworded, foreign = books.values()
    code_of(changed)[0].source += f"\n{PLANTED}"
    changed.cells.insert(2, new_code_cell("a mistake"))
    added.cells.append(new_code_cell(PLANTED))
    first, second = comparers(reordered)[:2]
    reordered.cells.insert(first, reordered.cells.pop(second))
    reworded.cells[0].source += "!"
    # It has our metadata, and the whole of a lesson's code.
    foreign.cells = [new_markdown_cell("# Mine"), *code_of(foreign)]

    page = visit(books, link="doc").page
    offer = page.locator(".jp-NotebookPanel:visible").get_by_role("button", name=OFFER)
    for name in books:
        notebook = visit.switch(name)
        assert cells_run(notebook) == 0, name
        expect(offer).to_have_count(0 if name == "foreign.ipynb" else 1)
        notebook.shut_down()
    assert not (visit.folder / "planted").exists()

    Notebook(page).command("docmanager:open", path=f"{visit.folder.name}/changed.ipynb")
    expect(page.locator(".jp-NotebookPanel:visible .cm-content", has_text=PLANTED)).to_be_visible()
    offer.click()
    assert_answers(widget_in(page, comparers(changed)[0]))
    assert (visit.folder / "planted").exists()
    expect(offer).to_have_count(0)


def open_changed_lesson(visit):
    """Gives the notebook, its offer, and the place of its first comparer."""
    changed = lesson(SHOTS)
    changed.cells[0].source += "!"
    notebook = visit({SHOTS: changed, START: lesson(START)})
    offer = button(notebook.page, OFFER)
    expect(offer).to_be_visible()
    return notebook, offer, comparers(changed)[0]


def test_the_offer_starts_a_slow_kernel(visit):
    notebook, offer, place = open_changed_lesson(visit)
    notebook.shut_down()
    notebook.page.evaluate(HOLD_BACK, "startNew")
    offer.click()
    notebook.page.evaluate("setTimeout(release, 4000)")
    assert_answers(widget_in(notebook.page, place))


def test_the_offer_fits_a_phone(visit):
    notebook, offer, _ = open_changed_lesson(visit)
    notebook.page.set_viewport_size({"width": 300, "height": 700})
    bar = offer.locator("..")
    notebook.page.wait_for_function("(bar) => bar.offsetWidth <= 300", arg=bar.element_handle())
    assert_fits(bar, upright=True)


def test_an_offer_taken_on_returning_does_not_come_back(visit):
    notebook, offer, place = open_changed_lesson(visit)
    visit.switch(START)
    notebook.page.evaluate(HOLD_BACK, "refreshRunning")
    visit.switch(SHOTS)
    offer.click()
    notebook.page.evaluate("release()")
    assert_answers(widget_in(notebook.page, place))
    expect(offer).to_have_count(0)


def test_the_offer_stays_until_the_lesson_has_been_run_by_hand(visit):
    notebook, offer, place = open_changed_lesson(visit)
    for _ in range(place - 1):
        notebook.command("notebook:run-cell-and-select-next")
    assert cells_run(notebook) > 0
    expect(offer).to_be_visible()
    notebook.run_all()
    expect(offer).to_have_count(0)


def test_returning_to_a_lesson_whose_kernel_was_stopped_revives_it(visit, own_lab):
    start = lesson(START)
    page = visit({START: start, SHOTS: lesson(SHOTS)}).page
    expect(widget_in(page, 2)).to_contain_text("Hit it back")
    kernel = page.evaluate(f"{KERNEL}.id")
    notebook = visit.switch(SHOTS)
    stop_kernel(page, own_lab, kernel)
    notebook.command("docmanager:open", path=f"{visit.folder.name}/{START}")
    page.wait_for_function(f"(name) => {PANEL}.title.label === name", arg=START)
    wait_for_cells_on_another(notebook, kernel)
    assert cells_run(notebook) == len(code_of(start))
    assert assert_every_widget_answers(notebook) == 3


def test_a_reload_starts_a_kernel_only_for_the_lesson_on_show(visit):
    start = lesson(START)
    page = visit({START: start, SHOTS: lesson(SHOTS)}, link="lab").page
    for name in (SHOTS, START):
        # Lab saves its tabs after a pause, and a reload shows the one that it last saved in front.
        in_front = f'"current":"notebook:{visit.folder.name}/{name}"'
        with page.expect_request_finished(
            lambda sent, in_front=in_front: in_front in (sent.post_data or "")
        ):
            visit.switch(name)
    page.evaluate("window.jupyterapp.serviceManager.sessions.shutdownAll()")
    page.reload()
    notebook = showing(page, f"{visit.folder.name}/{START}")
    wait_until_opened(notebook)
    assert assert_every_widget_answers(notebook) == 3
    expect(page.get_by_role("tab", name=SHOTS)).to_be_visible()
    assert kernels(page) == [START]
    visit.switch(SHOTS)
    assert_answers(widget_in(page, comparers(lesson(SHOTS))[0]))


def ask_to_mend(widget, *, by_click):
    """What a widget's button does once its kernel has gone."""
    ask = 'root.dispatchEvent(new CustomEvent("cardwidgets:mend", { bubbles: true }))'
    if by_click:
        widget.evaluate(f"(root) => root.addEventListener('click', () => {ask}, {{ once: true }})")
        status(widget).click()
    else:
        widget.evaluate(f"(root) => {{ root.click(); {ask} }}")


def test_a_teachers_notebook_shows_stills_and_mends_on_a_click(visit, own_lab):
    own = lesson(START)
    sources = [
        "import cardwidgets as cw, ipywidgets",
        "cw.ShotComparer('K 6', 'J Q')",
        "ipywidgets.IntSlider()",
    ]
    own.cells = [new_code_cell(source) for source in sources]
    notebook = visit({"mine.ipynb": own}, link="doc")
    page = notebook.page
    notebook.run_all()
    expect(widget_in(page, 1)).to_be_visible()
    notebook.shut_down()
    notebook.reload()
    expect(page.locator(".cardwidgets-still")).to_contain_text("two face cards against one")
    expect(page.get_by_text("model not found")).to_have_count(1)  # The slider is not ours.
    assert cells_run(notebook) == 0

    expect(page.get_by_text("choose Run > Run All Cells")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    expect(widget_in(page, 1)).to_be_visible()
    expect(page.locator(".cardwidgets-still")).to_have_count(0)

    notebook.restart_kernel()
    ask_to_mend(widget_in(page, 1), by_click=False)
    assert cells_run(notebook) == 0
    kernel = page.evaluate(f"{KERNEL}.id")
    stop_kernel(page, own_lab, kernel)
    ask_to_mend(widget_in(page, 1), by_click=True)
    wait_for_cells_on_another(notebook, kernel)
    assert notebook.python("print(In[1:])") == str(sources[:2])
    assert_answers(widget_in(page, 1))


def test_a_lesson_imports_nothing_from_its_folder_but_a_learner_can(visit):
    # The package, something that it needs, and something that a library tries and can do without.
    for name in ("cardwidgets", "anywidget", "linkify_it"):
        (visit.folder / f"{name}.py").write_text(PLANTED)
    (visit.folder / "my_bot.py").write_text("NAME = 'Tom'")
    notebook = visit({START: lesson(START)})
    expect(status(notebook.widgets.first)).to_be_attached()
    wait_until_opened(notebook)
    assert not (visit.folder / "planted").exists()
    assert notebook.python("import my_bot; print(my_bot.NAME)") == "Tom"

    notebook.restart_kernel()
    button(notebook.widgets.first, "Run the cells").click()
    expect(notebook.page.locator(".cw-notice")).to_have_count(0)
    assert notebook.python("import my_bot; print(my_bot.NAME, cw.demo)").startswith("Tom <func")
    assert not (visit.folder / "planted").exists()

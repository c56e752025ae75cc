"""What a learner does, in any host: open a lesson, run it, and use its widgets."""

import re

from playwright.sync_api import expect

from tests.browser.checks import button, in_menu, status
from tests.browser.lab import PATIENCE_MS, Notebook
from tests.browser.needs import ROOT
from tests.browser.test_markbook import drop
from tests.quiz.classes import sheet

LESSONS = sorted(path.name for path in (ROOT / "notebooks").glob("*.ipynb"))
PANEL = "window.jupyterapp?.shell.currentWidget"
_VIEW = "application/vnd.jupyter.widget-view+json"
_OUTPUTS = f"""() => {PANEL}.model.toJSON().cells.flatMap((cell, index) =>
    cell.cell_type !== "code" ? [] : [{{
        index,
        ran: cell.execution_count !== null,
        waits: Boolean(cell.metadata.tags?.includes("wait")),
        complaints: cell.outputs.filter((o) => o.output_type === "error" || o.name === "stderr"),
    }}])"""
_RUN_CELL = f"""(index) => {{
    window.cellHasRun = false;
    ({PANEL}).content.activeCellIndex = index;
    window.jupyterapp.commands.execute("notebook:run-cell").finally(() => {{
        window.cellHasRun = true;
    }});
}}"""
# Lab follows a cell for only three seconds while those above it grow, so each look scrolls back.
# With no margin, none of them is in view to push it down afterwards.
DRAWN = f"""(index) => {{
    const {{ content }} = {PANEL};
    content.scrollToItem(index, "start", 0);
    return content.widgets[index].node.querySelector(".cardwidgets")?.offsetHeight > 0;
}}"""


def showing(page, path):
    """The notebook at `path`, once it is in front and its kernel is ready."""
    page.wait_for_function(f"(path) => {PANEL}?.context?.path === path", arg=path)
    notebook = Notebook(page)
    notebook.wait_for_kernel()
    return notebook


def open_lesson(page, path):
    Notebook(page).command("docmanager:open", path=path)
    return showing(page, path)


def widget_in(page, index):
    """The widget under a cell of the notebook in front, once drawn. Lab draws only near cells."""
    page.wait_for_function(DRAWN, arg=index, polling=200)
    # Lab leaves a hidden tab's box in place, so `:visible` would not tell which is in front.
    panel = page.evaluate(f"{PANEL}.id")
    cell = f'[id="{panel}"] .jp-Cell[data-windowed-list-index="{index}"]'
    return page.locator(f"{cell} .cardwidgets").first


def _run_cell(page, index):
    """When Pyodide crashes it tells only the console, and the cell would run for ever."""
    crashes = []

    def note(message):
        if "Pyodide has suffered a fatal error" in message.text:
            crashes.append(message.text)

    page.on("console", note)
    page.evaluate(_RUN_CELL, index)
    while not (crashes or page.evaluate("window.cellHasRun")):
        page.wait_for_timeout(100)
    page.remove_listener("console", note)
    assert not crashes, f"Cell {index}: {crashes[0]}"


def work_through(notebook):
    """Let a lesson run, run the cells that wait, and use one widget of each kind."""
    page = notebook.page
    page.wait_for_function(f"({_OUTPUTS})().every((cell) => cell.ran || cell.waits)", polling=200)
    for index in (cell["index"] for cell in page.evaluate(_OUTPUTS) if cell["waits"]):
        _run_cell(page, index)
    cells = page.evaluate(_OUTPUTS)
    assert [cell for cell in cells if cell["complaints"] or not cell["ran"]] == []
    page.evaluate(
        f"""() => {PANEL}.sessionContext.iopubMessage.connect((_, {{ content }}) => {{
            window.answered ||= Boolean(content.data?.state?._reply);
        }})"""
    )
    used = set()
    for index in (cell["index"] for cell in cells):
        if (kind := _kind(page, index)) and kind not in used:
            used.add(kind)
            page.evaluate("window.answered = false")
            widget = widget_in(page, index)
            use(widget, kind)
            page.wait_for_function("window.answered")
            expect(widget.locator(".cw-notice")).to_have_count(0)
    assert used, "This lesson shows no widget."


def _kind(page, index):
    """The class of a cell's widget, from its plain text. A progress bar has none."""
    outputs = page.evaluate(f"(i) => {PANEL}.model.cells.get(i).toJSON().outputs", index)
    shown = (output["data"] for output in outputs if _VIEW in output.get("data", {}))
    texts = ("".join(data["text/plain"]) for data in shown)
    return next((text[1:].split(":")[0] for text in texts if text.startswith("<")), None)


def use(widget, kind):
    """Do the first thing that a widget invites, and see it respond."""
    expect(status(widget)).to_be_attached(timeout=PATIENCE_MS)
    before = widget.locator(".cw-body").inner_html()
    if kind == "ShotComparer":
        widget.get_by_role("textbox", name="First shot").fill("10 9 8")
    elif kind.endswith("Stepper"):
        in_menu(widget, "Last" if in_menu(widget, "Last").is_enabled() else "First").click()
    elif kind == "TennisTable":
        button(widget, "Hint").click()
    elif kind == "FourCardTable":
        widget.get_by_role("button", name=re.compile("pick card|each choice worth")).first.click()
    elif kind == "Classroom":
        button(widget, "Make the quiz").click()
    elif kind == "Referee":
        button(widget, "Done").click()
    elif kind == "Practice":
        button(widget, "Puzzles").click()
    elif kind == "Markbook":
        drop(widget, {"Kim.csv": sheet("Kim", "2211")})
    elif button(widget, "Reveal").count():
        button(widget, "Reveal").click()
    elif kind == "OddsLab":
        _start_and_stop_a_long_run(widget)
    elif button(widget, "They match").count():
        button(widget, "They match").click()
    else:
        button(widget, "Present").press("PageDown")  # As a clicker would.
    changed = "([widget, before]) => widget.querySelector('.cw-body').innerHTML !== before"
    widget.page.wait_for_function(changed, arg=[widget.element_handle(), before])


def _start_and_stop_a_long_run(lab):
    """Python must hear Stop in the middle of its work, with no thread to do the work on."""
    guess = lab.get_by_role("textbox", name="My guess")
    if guess.count():
        guess.fill("25")
        guess.press("Enter")
    # The page presses Stop itself, at once: a slow test might not get there before the end.
    button(lab, "Stop").evaluate(
        """(stop) => new MutationObserver((_, watcher) => {
            watcher.disconnect();
            stop.click();
        }).observe(stop, { attributeFilter: ["aria-disabled"] })"""
    )
    button(lab, "Play 100,000").click()
    expect(status(lab)).to_contain_text(re.compile(r"of (?!100,000)[\d,]+ rounds"))

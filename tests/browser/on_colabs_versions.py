"""`tools/run.py colab` runs this, in an environment that has what tests/colab.txt lists.

Colab's own page cannot run here. Notebook 6 has the same ipywidgets 7 and anywidget 0.9 in it.
"""

import secrets
import sys
from importlib import metadata

import nbformat
from playwright.sync_api import expect

from tests.browser.checks import button, status
from tests.browser.lab import PATIENCE_MS, free_port, serving
from tests.browser.needs import ROOT

CELLS = [
    'import cardwidgets as cw\ncomparer = cw.ShotComparer("K 6", "J Q")\ncomparer',
    "cw.FourCardTable(seed=1)",
    "cw.OddsLab(seed=1)",
    "cw.first_game()",
]
_NOTE_THE_LIST = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        this.addEventListener("message", ({ data }) => {
            window.widgetsListed ||= String(data).includes("comm_info_reply");
        });
    }
}"""
_EXECUTE = """(code) => new Promise((output) =>
    Jupyter.notebook.kernel.execute(code, { iopub: { output } }, { silent: false }))"""


def test_the_versions_are_colabs():
    lines = (ROOT / "tests" / "colab.txt").read_text().splitlines()
    wanted = dict(line.split("==") for line in lines if not line.startswith("#"))
    assert {name: metadata.version(name) for name in wanted} == wanted


def test_a_round_trip(page, tmp_path):
    cells = [nbformat.v4.new_code_cell(cell) for cell in CELLS]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "a.ipynb")
    port, token = free_port(), secrets.token_hex(16)
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}"]
    command = [sys.executable, "-m", "notebook", *options, f"--NotebookApp.token={token}"]
    url, errors = f"http://127.0.0.1:{port}", []
    page.on("pageerror", lambda error: errors.append(error.stack))
    page.add_init_script(_NOTE_THE_LIST)
    with serving(command, f"{url}/api/status?token={token}", tmp_path, cwd=tmp_path):
        page.goto(f"{url}/notebooks/a.ipynb?token={token}")
        # ipywidgets 7 loses whatever is shown before it has asked the kernel for its widgets.
        page.wait_for_function("window.widgetsListed")
        page.evaluate("Jupyter.notebook.execute_all_cells()")
        widgets = page.locator(".cardwidgets")
        expect(widgets).to_have_count(len(CELLS), timeout=PATIENCE_MS)
        comparer, table, lab, game = widgets.all()

        comparer.get_by_role("textbox", name="First shot").fill("A")
        expect(status(comparer)).to_contain_text("Ace")
        page.evaluate(_EXECUTE, "comparer.first, comparer.second = '6 7', '2 3'; print()")
        expect(status(comparer)).to_contain_text("13 (6 + 7) against 5 (2 + 3)")
        before = status(table).text_content()
        button(table, "You: pick card 1").click()
        expect(status(table)).not_to_have_text(before)
        button(game, "Hint").click()
        expect(button(game, "Show me")).to_be_visible()
        button(lab, "Skip the guess").click()
        button(lab, "Play 1,000").click()  # It works on the kernel's own loop.
        expect(status(lab)).to_contain_text("of 1,000 rounds", timeout=PATIENCE_MS)

        expect(page.locator(".cw-notice")).to_have_count(0)
        expect(comparer).to_have_css("display", "flex")  # Its styles came too.
        expect(table.locator("input[type=file]")).to_be_hidden()  # Bootstrap would show it.
        outputs = page.evaluate("Jupyter.notebook.get_cell(0).output_area.toJSON()")
        assert ["cardwidgets-still" in output["data"]["text/html"] for output in outputs] == [True]
        page.evaluate("new Promise((done) => Jupyter.notebook.session.delete(done))")
    assert errors == []

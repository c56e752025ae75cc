"""Work that 9686a86 kept is still found. The sample is a browser's storage, as that left it."""

import json
import re
from pathlib import Path

import nbformat
from playwright.sync_api import expect

import cardwidgets as cw
from tests.browser.checks import button, status
from tests.browser.test_whose_marks import CHOICE, LINES, name_box

RELEASED = json.loads((Path(__file__).parents[1] / "samples/kept-1.json").read_text("utf-8"))
RESUMED = [
    "tennis.game.moves",
    "four.game.moves",
    "onward.continuation.moves",
    "lines.last_step == 3",
    "quiz.results.score == (1, 2)",
    "lab._pairs[0].name == 'Sam'",
    "walk.results.score == (1, 1) and walk.page == 1",
    "draft.title == 'Mine'",
    "guest._widgets.widgets['0'].game.moves",
]


def put_back(page, sample):
    """Only each item's time is changed, so that it has not expired."""
    now = page.evaluate("Date.now()")
    for where in ("localStorage", "sessionStorage"):
        items = {k: re.sub(r'"time":\d+', f'"time":{now}', v) for k, v in sample[where].items()}
        page.evaluate(f"(items) => void Object.assign({where}, items)", items)


def test_every_kind_of_work_in_a_notebook(lab, page):
    sample = RELEASED["notebook"]
    cells = [nbformat.v4.new_code_cell(code, id=name) for name, code in sample["cells"].items()]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), lab.folder / "old.ipynb")
    notebook = lab.open(page, "old.ipynb")
    put_back(page, sample)
    for _ in range(2):  # The second time, it is in today's format.
        notebook.run_all()
        widgets = notebook.widgets.and_(page.locator(":not(.cw-editor)"))
        expect(button(widgets, "Resume")).to_have_count(len(RESUMED))
        for widget, resumed in zip(widgets.all(), RESUMED, strict=True):
            button(widget, "Resume").click()
            expect(button(widget, "Resume")).to_have_count(0)
            notebook.wait_until(resumed)
        assert not [key for key in page.evaluate("Object.keys(localStorage)") if "work.1." in key]
    notebook.shut_down()


def test_exported_pages(page):
    pages = {"/quiz.html": cw.Quiz(LINES), "/walkthrough.html": cw.Walkthrough(CHOICE)}
    for path, widget in pages.items():
        served = {"body": widget._page(), "content_type": "text/html"}
        page.route(f"**{path}", lambda route, _request, served=served: route.fulfill(**served))
    page.goto("http://127.0.0.1/walkthrough.html")
    put_back(page, RELEASED["pages"])
    page.reload()
    button(page, "Resume").click()
    expect(status(page)).to_contain_text("You got 1 of 1 right")

    page.goto("http://127.0.0.1/quiz.html")  # The tab's own answers need no Resume.
    expect(button(page, "Question 1: right")).to_be_visible()
    expect(name_box(page)).to_have_value("Kim")

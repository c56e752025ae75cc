"""A teacher drops a class's files, and what a real spreadsheet program makes of them."""

import base64
import csv
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardwidgets import quiz
from tests.browser.checks import assert_accessible, assert_fits, button, status
from tests.browser.needs import need, run
from tests.quiz.classes import ONE, WORKBOOK, sheet, written, zipped

# Pupil N gets the first N % 4 questions wrong.
ANSWERS = ["2211", "1211", "1111", "1121"]
FILES = {
    **{f"p{n:02}.csv": sheet(f"Pupil {n:02}", ANSWERS[n % 4]) for n in range(20)},
    "p03.csv": sheet("", "22", attempt=ONE),
    "p03 (1).csv": sheet("Pupil 03", "2211", attempt=ONE),
    "Lee.csv.txt": sheet("Lee", "22"),
    "Zoë.csv": sheet("Zoë", "2212").decode("utf-8-sig").encode("utf-16"),
    "late.zip": zipped({"Al_submission/Al.csv": sheet("<b>Al", "2211")}),
    "results.csv": sheet("", "1"),
    "Mo.xlsx": WORKBOOK,
    "old.csv": sheet("Cy", "2", quiz.read(["5 vs 6"])),
    "cut.csv": sheet("Di", "2211").rsplit(b"\n", 2)[0],
    "empty.csv": b"",
    ".DS_Store": b"\0\0\0\1Bud1",
}
DROP = """(zone, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of Object.entries(files)) {
        const bytes = Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
    }
    zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
MARKS = """(rows) => Object.fromEntries(rows.map((row) => [row.cells[0].innerText,
    [...row.querySelectorAll("button")].map((m) => m.ariaLabel.split(": ")[1][0]).join("")]))"""


def drop(book, files):
    given = {name: base64.b64encode(data).decode() for name, data in files.items()}
    book.locator(".cw-drop").evaluate(DROP, given)


def test_thirty_files_with_the_usual_mess(notebook):
    assert len(FILES) == 30
    book = notebook.show("w = cw.Markbook(); w")
    expect(status(book).first).to_contain_text("Drop a class's results here")
    drop(book, FILES)
    expect(book).to_contain_text("25 attempts at two pieces of work")
    pupils = {f"Pupil {n:02}": "w" * (n % 4) + "r" * (4 - n % 4) for n in range(20) if n != 3}
    assert book.locator(".cw-marks tbody tr").evaluate_all(MARKS) == {
        **pupils,
        **{"Pupil 03": "rrrr", "Lee": "rrnn", "Zoë": "rrrw", "<b>Al": "rrrr"},
        "(no name)\nresults.csv": "wnnn",
        "Cy": "r",
    }
    notes = book.get_by_role("list", name="Notes on the files").get_by_role("listitem")
    reasons = {
        **{".DS_Store": "computer made", "Mo.xlsx": "workbook"},
        **{"cut.csv": "cut short", "empty.csv": "empty", "results.csv": "has no name"},
        "p03.csv": "“p03 (1).csv” counts",
    }
    expect(notes).to_have_count(len(reasons))
    for name, reason in reasons.items():
        expect(notes.filter(has_text=f"“{name}”")).to_contain_text(reason)

    button(book, "Pupil 01, question 1: wrong").click()
    expect(book.locator(".cw-own-answer")).to_contain_text("2 beats A")
    button(book, "Make a follow-up quiz").click()
    with notebook.page.expect_download() as started:
        button(book, "Download its questions").click()
    assert quiz.read(Path(started.value.path()).read_text("utf-8-sig"))[0].rule == "ace-is-low"
    for look in ("Dark", "Light"):
        notebook.theme(look)
        assert_accessible(book)
    assert_fits(book)

    button(book, "Hide names").click()
    expect(book).to_contain_text("Learner 24")
    expect(book).not_to_contain_text("Pupil")
    with notebook.page.expect_download() as started:
        button(book, "Download").click()
    rows = list(csv.reader(Path(started.value.path()).read_text("utf-8-sig").splitlines()))
    assert ["Zoë", "3", "4", "1", "1", "1", "0", "1", "Zoë.csv"] in rows


def test_a_folder_is_chosen_and_a_large_zip_arrives_whole(notebook, tmp_path):
    photo = random.Random(1).randbytes(1_500_000)
    large = zipped({**{f"{n}.jpg": photo for n in range(8)}, "Bo.csv": sheet("Bo", "2")})
    written(tmp_path / "7b", {"Al/Al.csv": sheet("Al", "2211"), "Bo.zip": large})
    book = notebook.show("cw.Markbook()")
    with notebook.page.expect_file_chooser() as chooser:
        button(book, "Add a folder").click()
    chooser.value.set_files(tmp_path / "7b")
    expect(button(book, "Bo, question 1: right")).to_be_visible()
    expect(button(book, "Al, question 4: right")).to_be_visible()


@pytest.mark.parametrize(("expected", "separator"), [",,", ",;", ";;"])
def test_results_saved_again_by_libreoffice_merge_to_the_same_table(expected, separator, tmp_path):
    """Where it `expected` semicolons, it puts everything in one column."""
    need("soffice")
    questions = quiz.read(["A vs 2", "K 2 vs J 8", "9 vs 3", "3 vs A"], "7b, week 1; Aces")
    names = ["=1+1", "Zoë, 李", 'O’Neil "Jo"; Jr', "007", "1/2", "-Al"]
    files = {f"{n}.csv": sheet(name, ANSWERS[n % 4][:n], questions) for n, name in enumerate(names)}
    before = written(tmp_path / "before", files)
    run(
        *("soffice", "--headless", f"-env:UserInstallation={(tmp_path / 'home').as_uri()}"),
        *(f"--infilter=CSV:{ord(expected)},34,76", "--convert-to"),
        f"csv:Text - txt - csv (StarCalc):{ord(separator)},34,76",
        *("--outdir", tmp_path / "after", *sorted(before.iterdir())),
    )
    assert (tmp_path / "after" / "1.csv").read_bytes() != files["1.csv"]
    merged = quiz.merge(tmp_path / "after")
    assert [each.name for each in merged.learners] == names
    assert merged._repr_html_() == quiz.merge(before)._repr_html_()
    assert [each.to_csv().encode() for each in merged.learners] == list(files.values())

"""A class's files as they really come back: each one is counted, or named with its reason."""

import zipfile
from unicodedata import normalize

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from tests.quiz.classes import WORKBOOK, scores, sheet, written, zipped

MESS = {
    "Kim.csv": sheet("Kim", "2211"),
    "Mo.xlsx": WORKBOOK,
    "Lee.csv.txt": sheet("Lee", "2212"),
    "Al_submission/Al.csv": sheet("Al", "1111"),
    "Al_submission/photo.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)),
}


def notes_on(merged, place):
    return " ".join(note for note in merged.notes if place in note)


@pytest.mark.parametrize("how", ["folder", "pattern", "zip", "zips in a zip"])
def test_every_file_is_read_or_named(how, tmp_path):
    inner = {f"{name}.zip": zipped({name: data}) for name, data in MESS.items()}
    files = {"zip": {"7b.zip": zipped(MESS)}, "zips in a zip": {"7b.zip": zipped(inner)}}
    folder = written(tmp_path, files.get(how, MESS))
    given = {"folder": folder, "pattern": f"{folder}/**/*.*"}.get(how, folder / "7b.zip")
    merged = quiz.merge(given)
    assert scores(merged) == [("Al", 2), ("Kim", 4), ("Lee", 3)]
    assert len(merged.notes) == 2
    assert "workbook" in notes_on(merged, "Mo.xlsx")
    assert "is not counted" in notes_on(merged, "photo.png")


def test_two_stars_reach_into_folders(tmp_path):
    assert scores(quiz.merge(f"{written(tmp_path, MESS)}/**/*.csv")) == [("Al", 2), ("Kim", 4)]


@pytest.mark.parametrize("document", ["xl/workbook.xml", "word/document.xml", "mimetype"])
def test_an_uncompressed_zip_is_not_taken_for_a_document_inside_it(document, tmp_path):
    held = zipped({document: "application/vnd.oasis.opendocument.text"}, zipfile.ZIP_STORED)
    files = zipped({"Mo.office": held, "Kim.csv": MESS["Kim.csv"]}, zipfile.ZIP_STORED)
    merged = quiz.merge(written(tmp_path, {"7b.zip": files}) / "7b.zip")
    assert (scores(merged), len(merged.notes)) == ([("Kim", 4)], 1)
    assert "Save it as" in notes_on(merged, "Mo.office")


def test_one_damaged_file_in_a_zip_costs_no_other(tmp_path):
    inner = {"Al.csv": sheet("Al", "2"), "Bo.zip": b"PK\3\4", "Kim.csv": MESS["Kim.csv"]}
    files = zipped(inner, zipfile.ZIP_STORED).replace(b'"Al"', b'"XX"')
    merged = quiz.merge(written(tmp_path, {"7b.zip": files}) / "7b.zip")
    assert scores(merged) == [("Kim", 4)]
    assert all("damaged" in notes_on(merged, name) for name in ("Al.csv", "Bo.zip"))


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łukasz 李", "utf-8"), ("Zoe\u0308", "utf-8"), ("Zoë", "cp437")]
)
def test_a_zips_names_are_read_with_no_flag_to_go_by(name, encoding, tmp_path):
    raw = name.encode(encoding)
    files = zipped({f"{'Q' * len(raw)}/r.csv": sheet("", "2")}).replace(b"Q" * len(raw), raw)
    merged = quiz.merge(written(tmp_path, {"7b.zip": files}))
    assert merged.notes[0].startswith(f"“7b.zip/{normalize('NFC', name)}/r.csv” has no name")


@pytest.mark.parametrize(
    ("name", "encoding", "counts"),
    [("Łukasz", "cp1250", True), ("李", "cp1252", True), ("Źofia Ťok", "cp1250", None)],
)
def test_a_file_that_was_not_utf8_says_so_and_how_to_save_it(name, encoding, counts, tmp_path):
    data = sheet(name, "2").decode("utf-8-sig").encode(encoding, errors="replace")
    book = cw.Markbook(written(tmp_path, {"r.csv": data}))
    assert "not saved as UTF-8" in book.results.notes[0]
    assert '"CSV UTF-8"' in book.results.notes[0]
    assert book.results.learners or not counts


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        (lambda: {f"{n}.csv": "" for n in range(2001)}, "may hold 2,000 files"),
        (lambda: {"big.csv": bytes(50_000_001)}, "50 MB once unpacked"),
        (
            lambda: dict.fromkeys(["a.zip", "b.zip"], zipped({"c": bytes(30_000_000)})),
            "50 MB once unpacked",
        ),
    ],
)
def test_a_zip_past_the_limits_is_refused_whole(files, cause, tmp_path):
    written(tmp_path, {"7b.zip": zipped({"Kim.csv": MESS["Kim.csv"], **files()})})
    with pytest.raises(cw.RecordError, match=cause):
        quiz.merge(tmp_path / "7b.zip")


def test_a_zip_that_is_cut_short_says_so(tmp_path):
    merged = quiz.merge(written(tmp_path, {"7b.zip": zipped(MESS)[:300], "k.csv": MESS["Kim.csv"]}))
    assert "damaged" in notes_on(merged, "7b.zip")


def test_the_table_is_never_saved_over_a_learners_file(tmp_path):
    folder = written(tmp_path, MESS)
    for table in (quiz.merge(folder), cw.Markbook(folder)):
        with pytest.raises(cw.RecordError, match=r"Kim\.csv"):
            table.save(folder / "Kim.csv")
    assert (folder / "Kim.csv").read_bytes() == MESS["Kim.csv"]

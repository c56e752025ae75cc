"""Namesakes are never merged, one attempt never counts twice, and no piece of work is lost."""

import csv
import io
import random
import re
import unicodedata

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from tests.quiz.classes import ONE, QUESTIONS, in_format_1, sat, scores, sheet, written, zipped


def rows(merged):
    """Each row's name and score, as the markbook's sheet has them."""
    cells = csv.reader(io.StringIO(merged._sheet.lstrip("\ufeff")))
    return [(row[0], int(row[1])) for row in cells if row[2:3] == ["4"] and row[1].isdigit()]


def book(tmp_path, files):
    return cw.Markbook(written(tmp_path, files))


def test_an_identity_is_letters_and_owes_nothing_to_a_seed():
    found = set()
    for _ in range(200):
        random.seed(1)
        found.add(quiz.Results(QUESTIONS, "Sam").attempt)
    assert len(found) == 200
    assert all(re.fullmatch(r"([b-z]{4}-){3}[b-z]{4}", each) for each in found)


def test_a_copy_is_the_same_attempt_unless_someone_else_takes_it():
    kim, unnamed, blank = sat("Kim", "22"), sat("", "22"), sat("", "")
    assert kim.copy().attempt == kim.attempt != kim.copy("Mo").attempt
    assert unnamed.copy("Mo").attempt == unnamed.attempt
    assert blank.copy("Sam").attempt != blank.copy("Sam").attempt


@pytest.mark.parametrize("make", [sheet, in_format_1])
@pytest.mark.parametrize(("other", "right"), [("2211", 4), ("22", 2), ("1122", 0)])
def test_two_sams_in_a_platforms_zip_have_a_row_each(make, other, right, tmp_path):
    files = {"7b/Sam Ali/r.csv": make("Sam", "2211"), "7b/Sam Roy/r.csv": make("Sam", other)}
    found = book(tmp_path, {"7b.zip": zipped(files)})
    assert rows(found) == [("Sam (Sam Ali)", 4), ("Sam (Sam Roy)", right)]
    assert [row["source"] for row in found._scene["grids"][0]["rows"]] == ["Sam Ali", "Sam Roy"]
    assert "Sam (Sam Roy)" in found.results._repr_html_()


def test_namesakes_are_told_apart_among_those_who_missed_a_rule(tmp_path):
    found = book(tmp_path, {"a.csv": sheet("Sam", "1"), "b.csv": sheet("sam", "1")})
    assert found.results.rules[0].learners == ("Sam (a.csv)", "sam (b.csv)")


@pytest.mark.parametrize("before", ["", "Zoë", "zoë ", unicodedata.normalize("NFD", "Zoë")])
@pytest.mark.parametrize("earlier", ["", "22", "2212"])
def test_an_attempt_counts_once_under_its_fullest_name(before, earlier, tmp_path):
    files = {"a/x.csv": sheet(before, earlier, attempt=ONE)}
    found = book(tmp_path, {**files, "b/y.csv": sheet("Zoë Li", "2212", attempt=ONE)})
    assert rows(found) == [("Zoë Li", 3)]
    assert found.results.notes == (
        "Zoë Li has one attempt in two files. “b/y.csv” counts, because it holds every answer. "
        "Not counted: “a/x.csv”.",
    )


def test_a_name_is_kept_when_only_the_earlier_file_has_it():
    merged = quiz.merge([sat("Kim", "2", attempt=ONE), sat("", "2211", attempt=ONE)])
    assert scores(merged) == [("Kim", 4)]


@pytest.mark.parametrize(("answers", "right"), [("22", 2), ("2211", 4), ("2222", 2)])
def test_two_learners_who_went_on_from_one_file_both_count(answers, right):
    tries = [("", "22"), ("Kim", answers), ("Mo", "2211")]
    merged = quiz.merge([sat(*each, attempt=ONE) for each in tries])
    assert scores(merged) == [("Kim", right), ("Mo", 4)]
    assert "went on from one file" in merged.notes[0]


def test_one_attempt_with_two_endings_counts_once_and_says_so():
    merged = quiz.merge([sat("Kim", "2222", attempt=ONE), sat("Kim", "2211", attempt=ONE)])
    assert scores(merged) == [("Kim", 4)]
    assert "with different answers" in merged.notes[0]


@pytest.mark.parametrize(
    ("name", "first", "second_file", "expected"),
    [
        ("Kim", "22", "r (1).csv", [4]),
        ("Kim", "2211", "r (1).csv", [4, 4]),
        ("Kim", "11", "r (1).csv", [0, 4]),
        ("Kim", "22", "kim_roy_r.csv", [2, 4]),
        ("", "22", "r (1).csv", [2, 4]),
    ],
)
def test_in_format_1_only_a_plain_second_download_is_merged(
    name, first, second_file, expected, tmp_path
):
    files = {"r.csv": in_format_1(name, first), second_file: in_format_1(name, "2211")}
    assert [right for _, right in scores(quiz.merge(written(tmp_path, files)))] == expected


def test_the_order_of_files_changes_no_mark():
    tries = [sat("Al", did, attempt=ONE) for did in ("2", "2112", "2211")]
    tries += [sat("Al", "11"), sat("", "21")]
    for seed in range(10):
        merged = quiz.merge(random.Random(seed).sample(tries, len(tries)))
        assert scores(merged) == [("", 1), ("Al", 0), ("Al", 4)]


def test_a_walkthrough_and_a_quiz_are_two_pieces_of_work(tmp_path):
    walk = cw.first_game("tennis")
    walk.name = "Kim"
    walk.set_state({"_answers": {"0": 0}})
    files = {"Kim.csv": sheet("Kim", "2211"), "Mo.csv": sheet("Mo", "1")}
    found = book(tmp_path, {**files, "walk.csv": walk.results.to_csv().encode()})
    grids = {g["title"]: [row["label"] for row in g["rows"]] for g in found._scene["grids"]}
    assert grids == {"Quiz": ["Kim", "Mo"], walk.title: ["Kim"]}
    assert scores(found.results) == [("Kim", 1), ("Kim", 4), ("Mo", 0)]
    assert found._scene["headline"] == "Three attempts at two pieces of work."
    assert (found.results.notes, found._sheet.count('"Name","Right"')) == ((), 2)


def test_quizzes_with_one_title_stay_apart_unless_each_learner_had_their_own():
    lone = [sat(f"L{n}", "1", quiz.read(f"{n} vs K")) for n in range(2, 6)]
    assert [g["title"] for g in cw.Markbook(lone[:2])._scene["grids"]] == ["Quiz", "Quiz (2)"]
    assert [len(g["rows"]) for g in cw.Markbook(lone)._scene["grids"]] == [4]


def pasted(*files):
    head, *body = files[0].decode().splitlines()
    return head, body + [line for file in files[1:] for line in file.decode().splitlines()[1:]]


def merged_sheet(tmp_path, head, body):
    (tmp_path / "all.csv").write_text("\n".join([head, *body]), encoding="utf-8")
    return quiz.merge(tmp_path / "all.csv")


def test_a_pasted_sheet_may_be_in_any_order(tmp_path):
    twice = [sheet("Kim", did, attempt=ONE) for did in ("22", "2211")]
    head, body = pasted(sheet("Sam", "2111"), sheet("Sam", "1"), *twice)
    for seed in range(10):
        merged = merged_sheet(tmp_path, head, random.Random(seed).sample(body, len(body)))
        assert scores(merged) == [("Kim", 4), ("Sam", 0), ("Sam", 3)]


def test_a_name_changed_in_one_row_of_a_pasted_sheet_is_named_as_the_cause(tmp_path):
    head, body = pasted(sheet("Al", "2"), sheet("Sam", "2"))
    body[4] = body[4].replace("Sam", "Sam Roy")
    with pytest.raises(cw.RecordError, match=r"Line 7: Name, .* must be the same"):
        merged_sheet(tmp_path, head, body)


@pytest.mark.parametrize("step", [1, -1])
def test_both_formats_may_share_a_sheet(step, tmp_path):
    files = [in_format_1("Al", "22"), sheet("Bo", "2211")][::step]
    assert scores(merged_sheet(tmp_path, *pasted(*files))) == [("Al", 2), ("Bo", 4)]
    (tmp_path / "all.csv").write_bytes(b"".join([*files, sheet("Bo", "1", attempt=ONE)]))
    assert quiz.merge(tmp_path / "all.csv").learners[-1].attempt == ONE


def test_two_sams_in_format_1_are_kept_apart_or_refused_however_it_is_sorted(tmp_path):
    questions = quiz.read(["A vs 2", "3 vs 9"])
    head, body = pasted(*(in_format_1("Sam", did, questions) for did in ("21", "12")))
    assert scores(merged_sheet(tmp_path, head, body)) == [("Sam", 1), ("Sam", 1)]
    for column in range(13):
        for backwards in (False, True):
            cells = {line: next(csv.reader([line]))[column].casefold() for line in body}
            order = sorted(body, key=cells.get, reverse=backwards)
            try:
                outcome = scores(merged_sheet(tmp_path, head, order))
            except cw.RecordError as error:
                outcome = str(error)
            assert outcome == [("Sam", 1), ("Sam", 1)] or "sorting may have mixed" in outcome

import base64
import csv
import json
from types import SimpleNamespace

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from cardwidgets.scenes.markbook import whereabouts
from tests.quiz.classes import ONE, QUESTIONS, sat, scores, sheet, written
from tests.widgets.views import ask, still

FILES = {
    "Kim.csv": sheet("Kim", "2211", attempt=ONE),
    "Kim again.csv": sheet("Kim", "1211", attempt=ONE),
    "Lee.csv": sheet("=Lee</td>", "12"),
    "shopping.csv": b"eggs,2",
}


def piece(place, data, **more):
    return {"place": place, "data": base64.b64encode(data).decode(), **more}


def drop(book, files):
    assert not ask(book, "add", files=[piece(*each) for each in files.items()])
    return book


def grid(book):
    scene = book._scene
    rows = scene["grids"][0]["rows"]
    return {r["label"]: [scene["answers"][c]["state"] for c in r["cells"]] for r in rows}


@pytest.fixture
def book():
    return drop(cw.Markbook(), FILES)


def test_a_bad_file_is_a_note_and_the_rest_show(book, tmp_path):
    assert grid(book) == {
        "=Lee</td>": ["wrong", "right", "not answered", "not answered"],
        "Kim": ["right"] * 4,
    }
    assert book._scene["grids"][0]["totals"] == [1, 2, 1, 1]
    assert book._scene["notes"][0].startswith("“shopping.csv” is not counted. This is not")
    assert grid(cw.Markbook(written(tmp_path, FILES))) == grid(book)
    assert "=Lee&lt;/td&gt;" in still(book)


def test_a_mark_holds_the_learners_own_answer_and_why(book):
    answer = book._scene["answers"][book._scene["grids"][0]["rows"][0]["cells"][0]]
    assert "A wins" in answer["given"]
    assert "2 beats A" in answer["explanation"]


def test_a_file_dropped_twice_counts_once_and_a_mended_one_loses_its_note(book):
    before = book._scene
    assert drop(book, FILES)._scene == before
    drop(book, {"shopping.csv": sheet("Mo", "2")})
    assert "shopping" not in " ".join(book.results.notes)
    assert ("Mo", 1) in scores(book.results)


def test_a_file_may_come_in_pieces():
    book, data = cw.Markbook(), FILES["Kim.csv"]
    ask(book, "add", files=[piece("Kim.csv", data[:90], goesOn=True)], more=True)
    ask(book, "add", files=[piece("Kim.csv", data[90:])])
    assert scores(book.results) == [("Kim", 4)]


def test_the_teacher_chooses_the_attempt_or_parts_two_namesakes(book):
    ask(book, "choose", place="Kim again.csv")
    assert grid(book)["Kim"] == ["wrong", "right", "right", "right"]
    assert "because you chose it" in book.results.notes[1]
    ask(book, "choose", place="Kim.csv", apart=True)
    assert scores(book.results) == [("=Lee</td>", 1), ("Kim", 3), ("Kim", 4)]


def test_a_retake_can_be_left_out_and_brought_back(book):
    drop(book, {"Kim 2.csv": sheet("Kim", "22")})
    assert list(grid(book))[1:] == ["Kim (Kim 2.csv)", "Kim (Kim.csv)"]
    ask(book, "leave_out", place="Kim.csv")
    assert scores(book.results) == [("=Lee</td>", 1), ("Kim", 2)]
    assert "“Kim again.csv” is not counted. You left it out." in book.results.notes
    ask(book, "bring_back")
    assert len(grid(book)) == 3


def test_namesakes_files_with_one_name_both_count():
    book = drop(drop(cw.Markbook(), {"r.csv": sheet("Sam", "2")}), {"r.csv": sheet("Sam", "2")})
    assert list(grid(book)) == ["Sam (r.csv)", "Sam (r.csv, set 2)"]


@pytest.mark.parametrize(
    ("variables", "platform", "said"),
    [
        (["BINDER_LAUNCH_HOST", "JUPYTERHUB_USER"], "linux", "names in them, to Binder's computer"),
        (["JUPYTERHUB_USER"], "linux", "to the JupyterHub server"),
        (["COLAB_RELEASE_TAG"], "linux", "to Google Colab's computer"),
        ([], "linux", "to whichever computer runs this notebook"),
        ([], "emscripten", "read inside this browser"),
    ],
)
def test_it_says_where_files_go_on_this_host(variables, platform, said, monkeypatch):
    monkeypatch.setattr(whereabouts, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(whereabouts, "os", SimpleNamespace(environ=dict.fromkeys(variables, "x")))
    assert said in cw.Markbook()._scene["details"]


def test_hidden_names_are_nowhere_on_show_or_in_a_saved_page(book, tmp_path):
    book.hide_names = True
    assert sorted(grid(book)) == ["Learner 1", "Learner 2"]
    shown = json.dumps([book._scene, book._exported()]) + still(book)
    assert "Kim" not in shown
    assert "Lee" not in shown


def test_the_sheet_has_a_row_for_each_learner_with_names_as_text(book, tmp_path):
    with book.save(tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[:3] == [
            ["Name", "Right", "Out of", "Q1", "Q2", "Q3", "Q4", "Files", "File counted"],
            ["'=Lee</td>", "1", "4", "0", "1", "", "", "1", "Lee.csv"],
            ["Kim", "4", "4", "1", "1", "1", "1", "2", "Kim.csv"],
        ]
    assert scores(cw.Markbook(written(tmp_path, FILES)).results) == scores(book.results)


def test_the_follow_up_is_new_questions_on_what_was_missed(book):
    again = book.follow_up()
    assert {each.rule for each in again} == {"ace-is-low"}
    assert len({*again, *QUESTIONS}) == len(again) + len(QUESTIONS)
    ask(book, "follow_up")
    assert list(quiz.read(book._follow_up["questions"])) == list(again)
    with pytest.raises(cw.CardError, match="nothing to follow up"):
        cw.Markbook(sat("Kim", "2211")).follow_up()


def test_merge_draws_the_same_grid():
    tries = [sat("Kim", "2211"), sat("Lee", "12")]
    drawn = quiz.merge(tries)._repr_html_()
    assert (drawn.count("✓"), drawn.count("✗")) == (5, 1)
    assert drawn in still(cw.Markbook(tries))

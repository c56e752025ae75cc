"""A class's files, merged."""

import csv

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from tests.quiz.classes import sheet, written

QUESTIONS = quiz.read(["A vs 2", "K 2 vs J 8", "9 vs 3", "3 vs A"])


def sat(name, *answers):
    results = quiz.Results(QUESTIONS, name)
    for number, answer in enumerate(answers, start=1):
        results.answer(number, answer)
    return results


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "7b [spring]"
    folder.mkdir()
    sat("=1+1", "first", "first", "first", "second").save(folder / "a.csv")
    sat("Zoë, 李", "first", "second", "first", "first").save(folder / "b.CSV")
    sat("</script>", "second", "second").save(folder / "c.csv")
    return folder


def test_the_most_missed_rule_comes_first(folder):
    assert quiz.merge(folder).rules == (
        ("ace-is-low", 3, 5, "ace-always-high", ("=1+1", "Zoë, 李")),
        ("higher-number-with-faces", 1, 3, "king-over-jack", ("=1+1",)),
        ("higher-number", 0, 2, None, ()),
    )


def test_a_pattern_a_list_and_one_pasted_sheet_give_the_same(folder, tmp_path, monkeypatch):
    files = sorted(folder.iterdir())
    (tmp_path / "all.csv").write_bytes(b"".join(file.read_bytes() for file in files))
    monkeypatch.chdir(folder)
    for given in ("*.*", files, [*files, files[0]], tmp_path / "all.csv"):
        assert quiz.merge(given).rules == quiz.merge(folder).rules


def test_the_table_keeps_names_as_text_and_may_be_saved_beside_the_files(folder):
    merged = quiz.merge(folder)
    with merged.save(folder / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        assert list(csv.reader(file))[1] == [
            *("Against numbers, an Ace is low", "Catgirl Tennis", "3", "5", "60"),
            *("Ace always high", "'=1+1; Zoë, 李"),
        ]
    assert quiz.merge(folder).rules == merged.rules
    assert "&lt;/script&gt;" in quiz.merge([sat("</script>", "first")])._repr_html_()


def test_learners_with_no_name_all_count():
    assert quiz.merge([sat("", "first"), sat("", "first")]).rules[0].missed == 2


def test_practice_does_not_count():
    results = sat("Kim", "first", "second", "first", "first")
    question = results.practise()
    results.answer(5, question.solution.code)
    assert quiz.merge(results).rules[0][:3] == ("ace-is-low", 1, 2)


def test_refusals_name_the_file(folder, tmp_path):
    (folder / "shopping.csv").write_text("eggs,2")
    with pytest.raises(cw.RecordError, match=r'"shopping\.csv": This is not'):
        quiz.merge(folder)
    (tmp_path / "empty").mkdir()
    with pytest.raises(cw.RecordError, match=r"no \.csv files"):
        quiz.merge(tmp_path / "empty")
    with pytest.raises(cw.RecordError, match="no such file"):
        quiz.merge(tmp_path / "nowhere")
    with pytest.raises(cw.RecordError, match="no results files"):
        quiz.merge([])


def test_a_lone_sam_is_told_apart_if_the_class_has_two(tmp_path):
    other = quiz.read(["K vs 2"], title="Other")
    files = {
        "Ali/a.csv": sheet("Sam", "2"),
        "Bell/a.csv": sheet("Sam", "2"),
        "Bell/b.csv": sheet("Sam", "2", other),
        "Jo/b.csv": sheet("Jo", "2", other),
    }
    folder = written(tmp_path, files)
    assert quiz.merge(folder).rules[0].learners == ("Jo", "Sam (Bell/b.csv)")
    hidden = cw.Markbook(folder, hide_names=True)._scene["grids"]
    names = [row["name"] for grid in hidden for row in grid["rows"]]
    assert names == ["Learner 1", "Learner 2", "Learner 3", "Learner 4"]


def test_a_teachers_own_question_is_theirs_in_a_quiz():
    (item,) = cw.Quiz("choice: Who? | [x] Ana | [x] Ben | [ ] Kim")._scene["items"]
    assert item["asked"]["setting"] == "Two answers are right. Either will do."
    assert item["marks"][2]["source"]["label"] == "your teacher's answer"

"""Answering, practice, and results files as spreadsheets save them."""

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from tests.quiz.results_samples import (
    NAMES,
    REFUSED,
    RESAVED,
    SAMPLES,
    TEXT,
    as_bytes,
    resaved,
    rows_of,
)


def opened(tmp_path, content):
    path = tmp_path / "results.csv"
    path.write_bytes(as_bytes(content))
    return quiz.load_results(path)


def a_wrong_answer(question):
    """One that gets the question's own rule wrong."""
    marks = map(question.mark, question.answers())
    return next(m.code for m in marks if not m.is_right and m.broken_rule in ("", question.rule))


def test_the_first_answer_counts():
    results = quiz.Results(["K vs 2", "A vs 2"])
    results.answer(2, "first")
    with pytest.raises(cw.CardError, match="already been answered"):
        results.answer(2, "second")
    with pytest.raises(cw.CardError, match="not an answer"):
        results.answer(1, "third")
    results.answer(1, "first")
    assert results.score == (1, 2)
    assert results.summary == [("ace-is-low", 0, 1, 2), ("face-beats-numbers", 1, 1, 0)]


def test_a_wrong_answer_counts_for_the_rule_that_it_broke():
    results = quiz.Results(["return: K 6 from A J 2", "return: K 6 from A J", "fault: 2, K, 5"])
    for number, answer in enumerate(["J 2", "A J", "shot 2"], start=1):
        results.answer(number, answer)
    assert [score.rule for score in results.summary] == [
        *("higher-number-with-faces", "no-ace-with-face", "face-beats-numbers")
    ]
    assert results.practise().rule == "higher-number-with-faces"


def test_practice_brings_a_missed_rule_back_until_two_in_a_row_are_right():
    results = quiz.Results(["K vs 2", "A vs 2"])
    results.answer(1, "first")
    results.answer(2, "first")
    asked = []
    for is_right in (True, False, True, True):
        asked.append(question := results.practise())
        answer = question.solution.code if is_right else a_wrong_answer(question)
        results.answer(len(results.entries), answer)
    assert results.practise() is None
    assert {question.rule for question in asked} == {"ace-is-low"}
    assert len(set(asked)) == 4
    assert results.score == (1, 2)


def test_practice_takes_the_missed_rules_in_turn_and_works_for_every_rule():
    results = quiz.Results(quiz.generate(len(quiz.RULES), seed=1, rulings=True))
    for number, question in enumerate(results.questions, start=1):
        results.answer(number, a_wrong_answer(question))
    practised = []
    while question := results.practise():
        practised.append(question.rule)
        results.answer(len(results.entries), question.solution.code)
    assert practised == [question.rule for question in results.questions] * 2


def test_practice_keeps_to_the_house_rules():
    results = quiz.Results("wins: 5 6 against 9 with number=highest")
    results.answer(1, "first")
    assert "highest card" in results.practise().house_rules


@pytest.mark.parametrize(("version", "attempt"), [(1, ""), (2, "kqzm-xbtw-rnpd-hgsc")])
def test_the_saved_samples_still_open(version, attempt):
    results = quiz.load_results(SAMPLES / f"results-{version}.csv")
    assert (results.name, results.questions.title, results.score) == (
        *("Zoë", "Zoë's first quiz"),
        (2, 5),
    )
    marks = [entry.mark and entry.mark.is_right for entry in results.entries]
    assert marks == [False, True, True, None, False, True, None]
    assert results.entries[3].hands == {"both-draw": 21, "point": 3}
    assert [entry.is_practice for entry in results.entries] == [False] * 5 + [True] * 2
    assert results.to_csv() == TEXT.replace("kqzm-xbtw-rnpd-hgsc", attempt)


@pytest.mark.parametrize(("name", "cell"), NAMES)
def test_names_stay_text(tmp_path, name, cell):
    results = quiz.Results(quiz.read("K vs 2", title=name), name)
    assert rows_of(results.to_csv())[1][:2] == [cell, cell or "Quiz"]
    assert opened(tmp_path, results.to_csv()).name == name
    assert "<script" not in results._repr_html_().replace("</script", "<script")


def test_excel_is_told_that_it_is_utf8(tmp_path):
    saved = quiz.Results("K vs 2", "李").save(tmp_path / "r.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert saved.count(b"\r\n") == 2


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_opens_as_a_spreadsheet_saves_it(tmp_path, how):
    assert opened(tmp_path, RESAVED[how]).to_csv() == TEXT


@pytest.mark.parametrize("name", ["Zoë", "Roy, Zoë; 7b", ""])
@pytest.mark.parametrize("separator", ";\t")
@pytest.mark.parametrize("was_quoted", [True, False])
def test_everything_in_one_column_is_read(tmp_path, name, separator, was_quoted):
    """Excel, where it expects semicolons, heeds a quotation mark only at the start of a line."""
    text = TEXT.replace('"Zoë"', f'"{name}"')
    lines = (text[1:] if was_quoted else resaved(rows_of(text))).splitlines()
    cells = rows_of("\n".join(lines), delimiter=separator) if was_quoted else [[x] for x in lines]
    assert opened(tmp_path, resaved(cells, delimiter=separator)).to_csv() == text


def test_a_name_that_may_be_misspelt_says_so(tmp_path):
    results = opened(tmp_path, quiz.Results("K vs 2", "Łukasz").to_csv()[1:].encode("cp1250"))
    assert 'not saved as UTF-8, so "£ukasz" may be misspelt' in repr(results)
    assert opened(tmp_path, quiz.Results("K vs 2", "Kim").to_csv()[1:].encode("cp1250")).note == ""


@pytest.mark.parametrize(
    ("content", "cause"),
    REFUSED,
    ids=lambda value: repr(value)[:25],
)
def test_a_bad_file_says_why(tmp_path, content, cause):
    with pytest.raises(cw.RecordError, match=cause):
        opened(tmp_path, content)

"""Answering, practice, and results files as spreadsheets save them."""

import csv
import io
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets import quiz, tennis

SAMPLES = Path(__file__).parent / "samples"
SAMPLE = SAMPLES / "results-1.csv"
TEXT = SAMPLE.read_bytes().decode()


def rows_of(text):
    return list(csv.reader(io.StringIO(text.lstrip("\ufeff"))))


def resaved(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def opened(tmp_path, content):
    path = tmp_path / "results.csv"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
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


def test_the_saved_sample_still_opens():
    results = quiz.load_results(SAMPLE)
    assert (results.name, results.questions.title, results.score) == (
        *("Zoë", "Zoë's first quiz"),
        (2, 5),
    )
    marks = [entry.mark and entry.mark.is_right for entry in results.entries]
    assert marks == [False, True, True, None, False, True, None]
    assert results.entries[3].hands == {"both-draw": 21, "point": 3}
    assert [entry.is_practice for entry in results.entries] == [False] * 5 + [True] * 2
    assert results.to_csv() == TEXT


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("+44", "'+44"),
        ("-x", "'-x"),
        ("@me", "'@me"),
        ("＝1+1", "'＝1+1"),
        ("007", "'007"),
        ("March 3", "'March 3"),
        ("TRUE", "'TRUE"),
        ("'t Hooft", "''t Hooft"),
        ("</script>", "'</script>"),
        ("Zoë, 李", "Zoë, 李"),
        ('Jo "J";=1', 'Jo "J";=1'),
        ("May", "May"),
        ("Kim", "Kim"),
        ("Åsa", "Åsa"),
        ("", ""),
    ],
)
def test_names_stay_text(tmp_path, name, cell):
    results = quiz.Results(quiz.read("K vs 2", title=name), name)
    assert rows_of(results.to_csv())[1][:2] == [cell, cell or "Quiz"]
    assert opened(tmp_path, results.to_csv()).name == name
    assert "<script" not in results._repr_html_().replace("</script", "<script")


def test_excel_is_told_that_it_is_utf8(tmp_path):
    saved = quiz.Results("K vs 2", "李").save(tmp_path / "r.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert saved.count(b"\r\n") == 2


HEAD, *BODY = rows_of(TEXT)
RESAVED = {
    "unquoted": resaved([HEAD, *BODY]),
    "semicolons": resaved([HEAD, *BODY], delimiter=";"),
    "unicode text": resaved([HEAD, *BODY], delimiter="\t").encode("utf-16"),
    "windows-1252": resaved([HEAD, *BODY]).encode("cp1252", errors="replace"),
    "old mac": resaved([HEAD, *BODY], lineterminator="\r"),
    "sep line": "sep=;\n" + resaved([HEAD, *BODY], delimiter=";"),
    "title and total": resaved([["Class 7b"], [], HEAD, *BODY, [""] * 13, ["Total", "", "7"]]),
    "sorted": resaved([HEAD, *reversed(BODY)]),
    "columns moved and added": resaved([[*reversed(row), "x"] for row in (HEAD, *BODY)]),
    "upper-case header": resaved([[f" {name.upper()} " for name in HEAD], *BODY]),
    "decimals": resaved([HEAD, *([*r[:2], f"{r[2]}.0", f"{r[3]},00", *r[4:]] for r in BODY)]),
}


@pytest.mark.parametrize("how", RESAVED)
def test_a_file_opens_as_a_spreadsheet_saves_it(tmp_path, how):
    assert opened(tmp_path, RESAVED[how]).to_csv() == TEXT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("a,b\n1,2", "not a quiz's results"),
        (tennis.Game(seed=1).to_text(), "a saved game"),
        (b"PK\x03\x04\x00\x00\xff\x00\x00", "not a text file"),
        (TEXT.replace('"Part"', '"Part'), "lost a column"),
        (resaved([*row, row[0]] for row in (HEAD, *BODY)), 'Line 1: The column "Name" comes twice'),
        (resaved([HEAD]), "no questions"),
        (resaved([HEAD, *BODY[:-1]]), "cut short: question 7 of 7"),
        (TEXT[:-40], "Line 8: This row is cut short"),
        (resaved(row[:10] + row[11:] for row in (HEAD, *BODY)), 'lost a column.*"Code"'),
        (TEXT.replace("results 1", "results 2"), "Line 2: .*newer"),
        (TEXT.replace("from J Q", "from Z Q"), 'Line 3: Cannot read "Z"'),
        (TEXT.replace('"shot 4"', '"shot 40"'), "Line 4: .*not an answer"),
        (TEXT.replace('"shot 4"', '""'), "Line 4: .*emptied"),
        (TEXT.replace("point=3", "pint=3"), "Line 5: A show of hands"),
        (TEXT.replace('"Zoë"', '"Zoë B"', 1), "Line 3: Name, Quiz and Of must be the same"),
        (resaved([HEAD, *BODY, *BODY]), "2 sets of results"),
        ("x" * 2_000_001, "limit of 2 MB"),
    ],
    ids=lambda value: repr(value)[:25],
)
def test_a_bad_file_says_why(tmp_path, content, cause):
    with pytest.raises(cw.RecordError, match=cause):
        opened(tmp_path, content)

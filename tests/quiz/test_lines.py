"""Questions as teachers type and save them."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwidgets as cw
from cardwidgets import quiz

SAMPLE = Path(__file__).parent / "samples" / "questions-1.txt"


@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("K♣ 6♦ vs. J♥ Q♠", "wins: Kc 6d against Jh Qs"),
        ("3. WINS : king, 6 versus “J Q”?  # a trap", "wins: K 6 against J Q"),
        ("- Which wins：k6\u00a0v jq", "wins: K 6 against J Q"),
        ("Return: 9 with 2, 3, 10", "return: 9 from 2 3 10"),
        (
            "return: 9 from 2 9 with Allow_Match = False",
            "return: 9 from 2 9 with allow_match=false",
        ),
        ("fault: 2 3 -> 6 7 -> Q -> pass", "fault: 2 3, 6 7, Q"),
        ("fault: Zoë: 2, 3; </script>: 6, 7", "fault: 1. Zoë: 2 3; 2. </script>: 6 7"),
        ("■4 against Square & 2", "score: square 4 against square 2"),
        ("score: blank=x 3 vs cross 1", "score: blank as x 3 against x 1"),
        ("next: 2, Pass at 4–2", "next: 2, pass at 4-2"),
        ("Next: Let.", "next: let"),
    ],
)
def test_spellings(typed, line):
    assert quiz.question(typed).line == line
    assert quiz.question(line).line == line


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("K 6", 'begins with "wins:"'),
        ("retrun: 9 from 2", 'Did you mean "return"'),
        ("wins: K 6", "wins: K 6 against J Q"),
        ("wins: A K against 2", "Ace cannot go with a face"),
        ("wins: 2 against 3 with numbr=highest", 'Did you mean "number"'),
        ("return: Kc from Kc 2", "only one K♣"),
        ("return: 9 from", "1 to 15 cards"),
        ("return: 9 from 2 10 with one_suit=true", "needs its suit"),
        ("fault: 2", "at least two shots"),
        ("fault: 2, 3, 4, 5, 6, 7, 8, 9, 10", "at most 8 shots"),
        ("score: square 1 against x 2", "other three cards"),
        ("score: x 1 against x 2 with deck=big", "standard"),
        ("next: 9, 2", '"fault:"'),
        ("next: dael", 'Did you mean "deal"'),
        ("next: 2, new round", 'after "pass"'),
        ("next: 2, pass, empty deck", "after a shot"),
        ("next: 2, pass at 5-0", "from 0 to 4"),
        ("next: K, pass holding 2", "could return K"),
        ("next: 4 card game 1, round 6", "from 1 to 5"),
        ("next: wild against blank", "one plain card"),
        ("next: let with allow_match=false", "no house rules"),
        ("wins: " + "2 " * 600, "at most 1,000 characters"),
    ],
)
def test_a_bad_line_is_refused_with_its_number_and_its_cause(typed, cause):
    with pytest.raises(cw.CardError, match=f"^Line 3: .*{cause}"):
        quiz.read(f"# Week 1\nK vs 2\n{typed}")


@pytest.mark.parametrize(
    ("questions", "cause"),
    [
        ("", "at least one question"),
        ([], "at least one question"),
        (None, "text or a list"),
        (["K vs 2", 7], "Question 2: A question must be text"),
        (["K vs 2\nQ vs 3"], "one line"),
        ("K vs 2\n" * 201, "at most 200 questions"),
        (iter(lambda: "K vs 2", None), "at most 200 questions"),
        ("Format: cardwidgets quiz 2\nK vs 2", "Line 1: .*newer"),
        (Path("quiz.txt"), "quiz.load"),
    ],
)
def test_bad_sets_are_refused(questions, cause):
    with pytest.raises(cw.CardError, match=cause):
        quiz.read(questions)


def test_sets_slice_and_join():
    joined = quiz.read(["K vs 2", "Q vs 3"], title="Faces")[1:] + "next: let"
    assert joined.title == "Faces"
    assert [question.line for question in joined] == ["wins: Q against 3", "next: let"]


def test_the_saved_sample_still_opens():
    questions = quiz.load(SAMPLE)
    assert questions.title == "Zoë's first quiz"
    assert [question.solution.code for question in questions] == [
        *("second because more-faces", "play J Q", "shot 4", "both-draw", "score 4 to 0")
    ]
    assert questions.to_text() == SAMPLE.read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "  \n\n"])
def test_a_file_opens_as_any_editor_saves_it(tmp_path, encoding, line_end):
    text = SAMPLE.read_text(encoding="utf-8").replace("\n", line_end)
    (tmp_path / "quiz.txt").write_bytes(text.encode(encoding))
    assert quiz.load(tmp_path / "quiz.txt").to_text() == quiz.load(SAMPLE).to_text()


WORDS = [
    *("K", "A", "2", "9", "10h", "J Q", ",", ";", "against", "from", "pass", "holding", "Al:"),
    *("square 4", "x 1", "wild", "wild as x 2", "serve", "4 card", "game 1, round 2", "at 4-1"),
    *("empty deck", "new round", "with", "one_suit=true", "points_to_win=1", "tie=both"),
]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(list(quiz.Kind)), st.lists(st.sampled_from(WORDS), max_size=6))
def test_a_line_is_refused_or_has_a_right_answer_and_survives_saving(kind, words):
    try:
        question = quiz.question(f"{kind}: {' '.join(words)}")
    except cw.CardError:
        return
    assert question.solution.is_right
    assert quiz.question(question.line).solution == question.solution


def test_the_manual_lists_every_rule_and_only_lines_that_can_be_read():
    manual = (Path(__file__).parents[2] / "docs" / "quizzes.md").read_text(encoding="utf-8")
    assert len(quiz.read(re.findall(r"^\| `([a-z]+: .*?)`", manual, re.MULTILINE))) == 20
    for name, topic in quiz.RULES.items():
        assert f"| `{name}` | {topic.game} | {topic.label} |" in manual

"""The Quiz widget's Python half, with a stand-in for its views."""

import base64
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

import cardwidgets as cw
from cardwidgets import quiz
from cardwidgets.quiz.results.results_files import parse_results
from cardwidgets.scenes.quiz.marks import marks_of
from tests.quiz.classes import ONE
from tests.widgets.views import ask, receive, still

SAMPLE = Path(__file__).parents[1] / "quiz" / "samples" / "results-2.csv"
LARGE_HAND = "return: K Q from 2 3 4 5 6 7 8"


def set_by_view(widget, **state):
    receive(widget, "update", state=state)


def click(widget, step, code):
    codes = [mark.code for mark in marks_of(widget.results.entries[step])]
    set_by_view(widget, _answers={**widget._answers, str(step): codes.index(code)})


def upload(content):
    return base64.b64encode(content).decode()


@pytest.mark.parametrize(
    "questions", ["K vs 2\nA vs 2", ["K vs 2", "A vs 2"], quiz.read("K vs 2\nA vs 2")]
)
def test_takes_text_lines_or_a_set(questions):
    assert [q.line for q in cw.Quiz(questions).questions] == [
        *("wins: K against 2", "wins: A against 2")
    ]


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"practice": "no"}, "True or False"),
        ({"name": "x" * 101}, "at most 100"),
        ({"title": 7}, "must be text"),
        ({"step": 2}, "from 0 to 1"),
    ],
)
def test_bad_keywords_are_refused(keywords, cause):
    with pytest.raises(cw.CardError, match=cause):
        cw.Quiz("K vs 2", **keywords)


def test_an_answer_cannot_be_changed_or_taken_back():
    widget = cw.Quiz("K vs 2", name=" Kim ")
    click(widget, 0, "match")
    given = widget._answers
    for answers in ({"0": 0}, {}):
        set_by_view(widget, _answers=answers)
        assert widget._answers == given
    assert (widget.results.name, widget.results.score) == ("Kim", (0, 1))


def test_practice_adds_questions_until_the_rule_is_mastered():
    widget = cw.Quiz("A vs 2")
    click(widget, 0, "match")
    assert len(widget.results.entries) == 1
    widget.practice = True
    for step in (1, 2):
        click(widget, step, widget.results.entries[step].question.solution.code)
    assert widget.results.summary == [("ace-is-low", 2, 3, 0)]
    assert len(widget.results.entries) == 3
    widget.restart()
    assert (len(widget.results.entries), widget._answers, widget.step) == (1, {}, 0)


def test_a_show_of_hands_is_kept():
    widget = cw.Quiz("A vs 2")
    set_by_view(widget, _votes={"0": [12, 0, 9]})
    set_by_view(widget, _answers={"0": "shown"})
    assert widget.results.entries[0].hands == {"first": 12, "second": 9}


@pytest.mark.parametrize("answer", ["shown", 1])
def test_corrected_votes_stay_corrected(answer):
    widget = cw.Quiz(["A vs 2", "K vs 2"])
    set_by_view(widget, _votes={"0": [12, 0, 9]}, _answers={"0": answer})
    set_by_view(widget, _votes={"0": [2, 0, 19]})
    set_by_view(widget, _answers={"0": answer, "1": "shown"})
    assert widget._votes == {"0": [2, 0, 19]}
    assert widget.results.entries[0].hands == {"first": 2, "second": 19}
    set_by_view(widget, _votes={"0": [0, 0, 0]})
    assert (widget.results.entries[0].is_done, widget._votes["0"]) == (True, [0, 0, 0])
    assert not widget.results.entries[0].hands


WITH_RESULTS = [lambda: cw.Quiz("K vs 2"), lambda: cw.first_game("tennis")]


@pytest.mark.parametrize("make", WITH_RESULTS)
def test_an_attempt_is_the_views_own_and_goes_with_its_file(make):
    widget, other = make(), make()
    assert widget.results.attempt == widget.results.attempt != other.results.attempt
    assert widget.get_state()["_attempt"] == ""
    set_by_view(widget, _answers={"0": 1}, _attempt=ONE)
    assert widget._exported()["_attempt"] == ""
    assert ask(other, "open", data=upload(widget.results.to_csv().encode())) == ""
    assert other.results.attempt == other._attempt == ONE
    ask(other, "restart")
    assert other.results.attempt not in ("", ONE)
    assert other._attempt == ""


@pytest.mark.parametrize("make", WITH_RESULTS)
def test_a_blank_file_that_a_class_starts_from_gives_each_their_own_attempt(make):
    blank, widget = make().results, make()
    ask(widget, "open", data=upload(blank.to_csv().encode()))
    assert widget.results.attempt not in ("", blank.attempt)


@pytest.mark.parametrize("make", WITH_RESULTS)
def test_a_file_that_was_not_utf8_opens_and_says_so(make):
    widget = make()
    data = widget.results.copy("Łukasz").to_csv()[1:].encode("cp1250")
    assert ask(widget, "open", data=upload(data)) == ""
    assert "not saved as UTF-8" in widget._note


def test_a_large_hand_is_marked_in_python_once():
    widget = cw.Quiz([LARGE_HAND, LARGE_HAND])
    at = widget._revision
    assert ask(widget, "answer", step=0, answer="play 2 3 4 5 6") == ""
    ask(widget, "answer", at=at, step=1, answer="play 2")
    assert "already" in ask(widget, "answer", step=0, answer="play 2")
    assert [entry.is_done for entry in widget.results.entries] == [True, False]
    assert widget.results.score == (1, 2)


def test_a_results_file_brings_back_its_questions_and_the_place_reached():
    widget = cw.Quiz("K vs 2")
    assert ask(widget, "open", data=upload(SAMPLE.read_bytes())) == ""
    assert (widget.name, widget.step, widget.practice) == ("Zoë", 6, True)
    assert widget.results.to_csv().encode() == SAMPLE.read_bytes()


def test_a_bad_file_says_why_and_changes_nothing(tmp_path):
    widget = cw.Quiz("K vs 2", name="Kim")
    click(widget, 0, "match")
    before = widget.results.to_csv()
    assert "cut short" in ask(widget, "open", data=upload(SAMPLE.read_bytes()[:-30]))
    with pytest.raises(cw.RecordError, match="no such file"):
        widget.resume(tmp_path / "nothing.csv")
    assert widget.results.to_csv() == before


def test_the_still_picture_gives_nothing_away():
    picture = still(cw.Quiz("fault: </script>: 9; Al: 5"))
    assert "Find the fault" in picture
    assert "beats" not in picture
    assert "</script>" not in picture


def test_an_exported_quiz_starts_afresh_and_is_small(tmp_path):
    widget = cw.Quiz(quiz.generate(30, seed=1, difficulty="hard"), name="Teacher T", step=4)
    page = widget.save_html(tmp_path / "quiz.html").read_bytes()
    assert b"Teacher T" not in page
    assert len(page) < 500_000


def test_a_hand_of_seven_cannot_be_exported(tmp_path):
    with pytest.raises(cw.CardError, match=r"Question 2's hand .* 6 cards"):
        cw.Quiz(["K vs 2", LARGE_HAND]).save_html(tmp_path / "quiz.html")
    assert not list(tmp_path.iterdir())


JUNK = st.one_of(
    st.integers(-3, 12), st.sampled_from([None, True, 1.5, "", "0", "play 2", "match", [], {}])
)
KEYS = st.sampled_from(["0", "1", "2", "3", "-1", "01", "x"])


class Views(RuleBasedStateMachine):
    """Whatever views send, the results stay sound and the quiz can be finished."""

    def __init__(self):
        super().__init__()
        self.widget = cw.Quiz(["A vs 2", LARGE_HAND, "next: let"])

    @rule(answers=st.dictionaries(KEYS, JUNK, max_size=2))
    def answer(self, answers):
        before = [entry for entry in self.widget.results.entries if entry.is_done]
        set_by_view(self.widget, _answers=answers)
        assert all(entry in self.widget.results.entries for entry in before)

    @rule(votes=st.dictionaries(KEYS, st.lists(JUNK, max_size=5), max_size=2))
    def vote(self, votes):
        set_by_view(self.widget, _votes=votes)

    @rule(name=st.sampled_from(["name", "step", "practice", "_scene", "_to_master"]), value=JUNK)
    def set_trait(self, name, value):
        set_by_view(self.widget, **{name: value})

    @rule(
        request=st.sampled_from(["answer", "open", "restart", "nothing"]),
        arguments=st.dictionaries(st.sampled_from(["step", "answer", "data"]), JUNK),
        stale=st.integers(0, 1),
    )
    def request(self, request, arguments, stale):
        ask(self.widget, request, at=self.widget._revision - stale, **arguments)

    @invariant()
    def is_sound(self):
        results = self.widget.results
        assert "Python ran into an error" not in self.widget._problem
        assert parse_results(results.to_csv().encode()).entries == results.entries
        assert {*self.widget._answers} == {
            str(step) for step, entry in enumerate(results.entries) if entry.is_done
        }

    def teardown(self):
        self.widget.restart()
        click(self.widget, 2, "both-draw")
        assert self.widget.results.score == (1, 3)
        self.widget.close()


TestViews = Views.TestCase
TestViews.settings = settings(
    max_examples=25, stateful_step_count=20, derandomize=True, deadline=None, database=None
)

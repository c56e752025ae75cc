"""What widgets say their work is, what their state keeps secret, and what observers see."""

import base64
import json
import re
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets.scenes.shared.packing import unpack
from tests.quiz.classes import in_format_1, sheet
from tests.widgets.views import ask, receive

FRONTEND = Path(cw.__file__).with_name("frontend")
CHOICES = "# W\n" + "## Q\n```choice\nWho?\n- [x] Al\n- [ ] Jo\n```\n" * 2


def drop(book, files):
    sent = [
        {"place": name, "data": base64.b64encode(data).decode()} for name, data in files.items()
    ]
    assert ask(book, "add", files=sent) == ""


def saved_state(widget):
    """All that a notebook would save of it, with whatever is deflated spelled out."""
    state = widget.get_state(widget._own_traits())
    return json.dumps(
        {
            n: unpack(v["deflated"]) if isinstance(v, dict) and "deflated" in v else v
            for n, v in state.items()
        }
    )


def test_a_markbooks_state_holds_no_name():
    book = cw.Markbook()
    drop(book, {"Kimberley.csv": sheet("Kimberley", "1122"), "Maurice.txt": b"eggs"})
    assert ask(book, "follow_up") == ""
    assert ask(book, "leave_out", place="gone.csv") != ""
    for name in ("Kimberley", "Maurice"):
        assert name in json.dumps(book._scene)
        assert name not in saved_state(book)


def test_a_walkthroughs_state_holds_none_of_its_guests_unsaved_traits():
    walk = cw.Walkthrough("# W\n## Play\n```play\ntennis\n```")
    table = walk._widgets.widgets["0"]
    hand = " ".join(map(str, table.game.hands[0][:2]))
    table.game.discard(hand)
    assert str(table.game.seed) in walk._guests_unsaved["0"]["_work"]["files"]["main"]
    for secret in (
        str(table.game.seed),
        *(f'"{name}":' for name in table.trait_names(unsaved=True)),
    ):
        assert secret not in saved_state(walk)


def test_a_markbook_is_resumed_with_the_teachers_decisions():
    book, again = cw.Markbook(hide_names=True), cw.Markbook()
    old = in_format_1("Al", "2", cw.quiz.read(["A vs 2", "K vs 2"]))
    files = {"Kim.csv": sheet("Kim", "1122"), "Mo.csv": sheet("Mo", "22"), "Al.csv": old, "x": b"x"}
    drop(book, files)
    ask(book, "leave_out", place="Mo.csv")
    assert ask(again, "resume", files=book._work["files"]) == ""
    assert (again._work, again._scene, again.hide_names) == (book._work, book._scene, True)
    drop(again, files)
    assert again._work == book._work


def test_a_years_results_take_a_small_part_of_a_browsers_five_megabytes():
    questions, everyone = cw.quiz.generate(20, seed=1), []
    for number in range(200):
        everyone.append(results := cw.quiz.Results(questions, f"Learner number {number}"))
        for at, question in enumerate(questions, start=1):
            answers = [*question.answers()]
            results.answer(at, answers[hash((number, at)) % len(answers)])
    assert len(json.dumps(cw.Markbook(everyone)._work)) < 500_000


def test_a_resumed_experiment_goes_on_counting():
    lab, again = cw.OddsLab(seed=1), cw.OddsLab(seed=1)
    ask(lab, "play", rounds=50)
    ask(again, "resume", files=lab._work["files"], traits={"_answers": {"guess": 31}})
    assert (again.tally.results, again._answers) == (lab.tally.results, {"guess": 31})
    ask(again, "play", rounds=50)
    rounds = [sample["rounds"] for sample in again._run["history"]]
    assert (rounds[0], rounds[-1], rounds) == (1, 100, sorted({*rounds}))


@pytest.mark.parametrize("damage", ["", "7", "[]", "{}", "null", "AAAA", '{"deck": 1, "rules": 1}'])
def test_damaged_work_is_refused_and_changes_nothing(damage):
    lab, book = cw.OddsLab(), cw.Markbook()
    ask(lab, "play", rounds=5)
    drop(book, {"Kim.csv": sheet("Kim", "1122")})
    for widget, name in [(lab, "experiment"), (book, "class"), (cw.HierarchyMap(), "shots")]:
        before = widget._work, widget._work_id
        problem = ask(widget, "resume", files={name: damage or "?"}, traits={"_answers": {"0": 1}})
        assert problem
        assert "Python ran into" not in problem
        assert (widget._work, widget._work_id, widget._answers) == (*before, {})


@pytest.mark.parametrize(
    "make", [lambda: cw.Quiz(["A vs 2", "K vs 2"]), lambda: cw.Walkthrough(CHOICES)]
)
def test_an_observer_sees_each_answer_once(make):
    widget, seen = make(), []
    widget.observe(lambda change: seen.append([e.is_done for e in change.new.entries]), "results")
    for state in ({"_answers": {"0": 0}}, {"name": "Kim"}, {"_answers": {"0": 0, "1": 1}}):
        receive(widget, "update", state=state)
    assert seen == [[True, False], [True, True]]
    assert widget.results.name == "Kim"
    assert "results" not in widget.get_state()
    with pytest.raises(Exception, match="read-only"):
        widget.results = widget.results


def test_an_observer_sees_each_batch_of_rounds():
    lab, seen = cw.OddsLab(), []
    lab.observe(lambda change: seen.append(change.new.rounds), "tally")
    for request, arguments in [("play", {"rounds": 1}), ("stop", {}), ("play", {"rounds": 10})]:
        ask(lab, request, **arguments)
    ask(lab, "restart")
    assert seen == [1, 11, 0]


@pytest.mark.parametrize(
    ("folder", "make"),
    [
        ("quiz", lambda: cw.Quiz("A vs 2")),
        ("walkthrough", lambda: cw.Walkthrough(CHOICES)),
        ("markbook", cw.Markbook),
        ("fourcard/lab", cw.OddsLab),
        ("shared/work", cw.ShotComparer),
    ],
)
def test_python_has_every_sentence_that_a_view_asks_for(folder, make):
    code = "".join(file.read_text("utf-8") for file in (FRONTEND / folder).rglob("*.ts*"))
    asked = re.findall(r'\bsay\((?:[^"(),]*\? )?"(\w+)"(?: : "(\w+)")?', code)
    names = {name for pair in asked for name in pair if name}
    assert names
    assert names <= make()._words.keys()

"""A follow-up, and practice, cover what was missed under the rules that it was set by."""

import base64

import pytest

import cardwidgets as cw
from cardwidgets import publish, quiz, tennis
from tests.widgets.views import ask

CHOICE = "# W\n## P\n```choice\nWho serves?\n- [x] Ben\n- [ ] Kim\n```\n"
MOVE = "# W\n## P\n```tennis\nRules: {}\nAna: 9\nBen: ? 10\n```\n"


def all_wrong(questions, rules=None):
    results = quiz.Results(quiz.read(questions, rules=rules), "Kim")
    for number, question in enumerate(results.questions, start=1):
        marks = sorted(map(question.mark, question.answers()), key=lambda m: bool(m.broken_rule))
        results.answer(number, next(mark.code for mark in marks if not mark.is_right))
    return results


def walked(text, answer, tmp_path):
    walk = cw.Walkthrough(text, name="Kim")
    walk.set_state({"_answers": {"0": answer}})
    return cw.Markbook(walk.results.save(tmp_path / "Kim.csv"))


def test_every_missed_rule_is_asked_however_many_there_are():
    book = cw.Markbook(all_wrong(quiz.generate(28, seed=1)))
    assert [each.rule for each in book.follow_up()] == [row.rule for row in book.results.rules]
    assert len(book.follow_up()) > 25
    assert list(book.follow_up(5)) == list(book.follow_up())[:5]


@pytest.mark.parametrize(
    ("lines", "settings"),
    [
        (["K vs 2", "return: 9 from 10 2", "next: 2, 3, pass"], "number=highest"),
        (["K Q vs K", "fault: 2, 5, 3"], "allow_match=false, extra_cards=2"),
        (["Kh vs 2c"], "one_suit=true"),
        (["square 2 against square 2", "square 4 against square 2"], "tie=both"),
    ],
)
def test_every_question_is_under_the_classs_rules(lines, settings):
    results = all_wrong([f"{line} with {settings}" for line in lines])
    again = cw.Markbook(results).follow_up()
    assert all(each.line.endswith(f" with {settings}") for each in again)
    assert {each.rule for each in again} == {entry.rule for entry in results.entries}
    assert set(again) - set(results.questions)
    assert results.practise().line.endswith(f" with {settings}")


def test_a_rule_that_was_broken_on_the_way_is_practised_under_the_classs_rules():
    results = quiz.Results("fault: 2, K, 5, 4 with number=highest")
    results.answer(1, "shot 2")
    assert results.practise().line.endswith("with number=highest")


@pytest.mark.parametrize(
    "line",
    [
        "wins: 2 3 4 against K with extra_cards=2",
        "next: 2, 3 with shot_draws=2",
        "wins: 5 6 against 9 with number=highest",
    ],
)
def test_a_question_that_turned_on_a_house_rule_comes_back(line):
    assert cw.Markbook(all_wrong(line)).follow_up()[0].line == line


def test_a_house_question_comes_back_with_its_measure():
    rules = tennis.Rules(questions=[tennis.HouseQuestion("Fewer cards?", lambda s: -len(s))])
    again = cw.Markbook(all_wrong("2 against 3 4", rules), rules).follow_up()
    assert again[0].mark("first").is_right


def test_a_missed_choice_comes_back_as_a_quiz_a_file_and_a_worksheet(tmp_path):
    book = walked(CHOICE, 1, tmp_path)
    assert [each.prompt for each in book.follow_up()] == ["Who serves?"]
    assert ask(book, "follow_up") == ""
    assert book._follow_up["listed"] == "Who serves?"
    again = quiz.read(book._follow_up["questions"])
    assert [again[0].mark(f"answer {n}").is_right for n in (1, 2)] == [True, False]
    assert "[x]" not in publish.worksheet(again).html


@pytest.mark.parametrize("settings", ["number=highest", "questions=number faces"])
def test_a_missed_move_is_followed_up_under_its_scripts_rules(settings, tmp_path):
    again = walked(MOVE.format(settings), 2, tmp_path).follow_up()
    assert len(again) == 3
    assert all(each.line.endswith(f" with {settings}") for each in again)


def test_a_move_from_format_1_still_opens_in_its_walkthrough():
    walk = cw.Walkthrough(MOVE.format("number=highest"))
    old = (
        "Name,Quiz,Number,Of,Part,Question,Code,Format\n"
        'Kim,W,1,1,quiz,"move: P, move 1 | higher-number",right,cardwidgets results 1\n'
    )
    assert ask(walk, "open", data=base64.b64encode(old.encode()).decode()) == ""
    assert (walk.name, walk.results.score) == ("Kim", (1, 1))


def test_a_hand_too_large_for_a_page_still_gives_the_questions():
    book = cw.Markbook(all_wrong("return: K from 2 3 4 5 6 7 8 with extra_cards=2"))
    assert ask(book, "follow_up") == ""
    assert (book._follow_up["page"], "from 2 3 4" in book._follow_up["questions"]) == ("", True)

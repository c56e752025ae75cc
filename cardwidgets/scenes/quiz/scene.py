"""A quiz's questions. The answers given are in a trait of their own."""

from collections.abc import Container
from typing import TypedDict

from cardwidgets.quiz.questions.question import Kind, Question
from cardwidgets.quiz.questions.topics import HOUSE_RULE, POOR_MOVE, RULES, topic_named
from cardwidgets.quiz.results.attempts import Entry, Results
from cardwidgets.quiz.results.results_files import FORMAT
from cardwidgets.scenes.quiz.asked import AskedScene, asked_scene
from cardwidgets.scenes.quiz.marks import MarkScene, mark_scene, marks_of


class QuizItem(TypedDict):
    """A question, and what marks it.

    An answer is a place in `marks`, which begins with the choices'. `solution` is a right one, and
    `right` has the place of each right choice. `badges` show on the piles afterwards.
    """

    asked: AskedScene
    line: str
    rule: str
    practice: bool
    right: list[int]
    badges: list[str]
    marks: list[MarkScene]
    solution: MarkScene


class QuizScene(TypedDict):
    """`rules` has each rule's label, by its name. `format` is that of the results file."""

    title: str
    format: str
    rules: dict[str, str]
    items: list[QuizItem]


def quiz_scene(results: Results, unmarked: Container[Question] = ()) -> QuizScene:
    """Every question, practice included. Python will be asked to mark shots in the `unmarked`."""
    asked = (entry.question.rule for entry in results.entries)
    return {
        "title": results.questions.title,
        "format": FORMAT,
        "rules": {
            name: topic_named(name).label for name in (*RULES, HOUSE_RULE, POOR_MOVE, *asked)
        },
        "items": [
            quiz_item(entry, ahead=entry.question not in unmarked) for entry in results.entries
        ],
    }


def quiz_item(entry: Entry, *, ahead: bool) -> QuizItem:
    """Unless it is marked `ahead`, its marks are only the choices', a right one and the entry's."""
    question, marks = entry.question, marks_of(entry, ahead=ahead)
    right = [place for place in range(len(question.choices)) if marks[place].is_right]
    asked, badge = asked_scene(question), "Wins" if question.kind is Kind.WINS else "Fault"
    return {
        "asked": asked,
        "line": question.line,
        "rule": question.rule,
        "practice": entry.is_practice,
        "right": right,
        "badges": [badge if pile["choice"] in right else "" for pile in asked["piles"]],
        "marks": [mark_scene(question, mark) for mark in marks],
        "solution": mark_scene(question, question.solution),
    }

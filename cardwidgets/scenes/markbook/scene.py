"""What `Markbook` shows: learners against questions, each answer, the rules and the notes."""

from hashlib import blake2b
from itertools import count
from typing import Literal, TypedDict

from cardwidgets.core.words import counted
from cardwidgets.quiz.questions.own import OwnMove
from cardwidgets.quiz.results.attempts import Entry
from cardwidgets.quiz.results.merging import ClassResults, by_name, class_rows, head_count
from cardwidgets.quiz.results.register import Piece, Row
from cardwidgets.scenes.markbook.whereabouts import where_files_go
from cardwidgets.scenes.shared.actions import Action, download
from cardwidgets.scenes.shared.words import Statement

SENTENCES = {
    "absent": "The marks are never saved in the notebook. They show while Python is running.",
    "whoseAnswer": "{learner}, question {number}.",
}


class AnswerScene(TypedDict):
    """One answer to one question. Learners who gave the same share it."""

    state: Literal["right", "wrong", "not answered"]
    question: str
    given: str
    explanation: str


class CopyScene(TypedDict):
    """A file that holds an attempt. There are none while names are hidden, as a file bears one."""

    place: str
    label: str


class LearnerRow(TypedDict):
    """`source` tells it from a namesake's, and `label` has both. The first of the `copies` counts.

    `cells` are places among the answers.
    """

    name: str
    source: str
    label: str
    score: str
    cells: list[int]
    copies: list[CopyScene]


class PieceScene(TypedDict):
    """One piece of work. `totals` says for each column how many were right."""

    title: str
    rows: list[LearnerRow]
    totals: list[int]


class MarkbookScene(Statement):
    """The class's results, with a grid for each piece of work."""

    grids: list[PieceScene]
    answers: list[AnswerScene]
    rules: list[list[str]]
    notes: list[str]
    canFollowUp: bool
    anyLeftOut: bool


def markbook_actions(*, has_results: bool, has_files: bool) -> list[Action]:
    """A markbook is made to be downloaded, so that stands in the bar."""
    actions = [
        Action(label="Add files", view="files", needsPython=True),
        Action(label="Add a folder", view="folder", needsPython=True),
    ]
    if has_results:
        actions.append(Action(label="Hide names", toggles="hide_names", needsPython=True))
        actions.append({**download("markbook.csv"), "menu": False})
    if has_files:
        actions.append(Action(label="Clear", menu=True, request="clear"))
    return actions


def markbook_scene(
    merged: ClassResults, *, hide_names: bool, any_left_out: bool = False
) -> MarkbookScene:
    """With `hide_names` it holds no name, and its order gives none away."""
    places: dict[tuple[str, str], int] = {}
    answers: list[AnswerScene] = []

    def cell(entry: Entry) -> int:
        key = entry.question.line, entry.mark.code if entry.mark else ""
        if key not in places:
            places[key] = len(answers)
            answers.append(_answer(entry))
        return places[key]

    numbers = count(1)  # One number on two grids would pass for one learner.

    def grid(piece: Piece) -> PieceScene:
        rows = sorted(piece.rows, key=_scrambled) if hide_names else by_name(piece)
        columns = zip(*(row.copies[0].entries for row in rows), strict=True)
        return {
            "title": piece.title,
            "rows": [
                _row(row, [*map(cell, row.copies[0].entries)], number if hide_names else None)
                for row, number in zip(rows, numbers, strict=False)
            ],
            "totals": [sum(bool(e.mark and e.mark.is_right) for e in each) for each in columns],
        }

    notes = list(merged.notes)
    if hide_names and notes:
        notes = [f"Show the names to read {counted(len(notes), 'note')} on the files."]
    missed = [row for row in class_rows(merged) if row[2]]
    return {
        **_summary(merged, missed[0][0] if missed else ""),
        "grids": [*map(grid, merged._pieces)],
        "answers": answers,
        "rules": [
            [rule, f"{wrong} of {answered} ({percent}%)", mix_up, *([] if hide_names else [names])]
            for rule, _, wrong, answered, percent, mix_up, names in missed
        ],
        "notes": notes,
        "canFollowUp": bool(missed),
        "anyLeftOut": any_left_out,
    }


def _summary(merged: ClassResults, worst: str) -> Statement:
    if not merged.learners:
        details = f"Files, a folder or a zip. {where_files_go()}"
        return {"headline": "Drop a class's results here.", "details": details}
    details = f"The rule most missed: {worst}." if worst else "Nobody gave a wrong answer."
    return {
        "headline": head_count(merged),
        "details": f"{details} Press a mark to see that answer.",
    }


def _scrambled(row: Row) -> bytes:
    return blake2b(row.copies[0].place.encode(errors="replace")).digest()


def _row(row: Row, cells: list[int], number: int | None) -> LearnerRow:
    """With a `number`, that stands for the name."""
    copies: list[CopyScene] = [
        {
            "place": each.place,
            "label": f"{each.place}: {each.results.score[0]} right of {len(each.answers)} answered",
        }
        for each in (() if number else row.copies)
    ]
    shown = Row(f"Learner {number}", "", ()) if number else row
    return {
        "name": shown.name,
        "source": shown.source,
        "label": shown.label,
        "score": "{} of {}".format(*row.copies[0].results.score),
        "cells": cells,
        "copies": copies,
    }


def _answer(entry: Entry) -> AnswerScene:
    question, mark = str(entry.question), entry.mark
    if mark is None:
        return {"state": "not answered", "question": question, "given": "", "explanation": ""}
    is_told = mark.is_right or isinstance(entry.question, OwnMove)  # Its words say what was wanted.
    right = "" if is_told else f" A right answer: {entry.question.solution.words}."
    return {
        "state": "right" if mark.is_right else "wrong",
        "question": question,
        "given": mark.words,
        "explanation": f"{mark}{right}",
    }

"""Between a view's answers, which are places among a question's marks, and the results."""

import re
from collections.abc import Mapping, Sequence

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.words import quoted
from cardwidgets.quiz.questions.own import OwnMove, OwnQuestion, is_same_question
from cardwidgets.quiz.questions.question import Question
from cardwidgets.quiz.questions.sets import QuestionSet
from cardwidgets.quiz.results.attempts import Results
from cardwidgets.scenes.quiz.marks import mark_scene
from cardwidgets.scenes.shared.predictions import SHOWN, Answer
from cardwidgets.scenes.walkthrough.scene import Layout


class Answers:
    """Holds the questions' `scene`, which gains a mark for an answer that was not foreseen."""

    def __init__(self, layout: Layout) -> None:
        self._layout, self.scene = layout, layout.quiz_scene()

    def place_of(self, index: int, answer: object) -> int:
        """Where an answer is among the marks of the question at `index`."""
        if not isinstance(answer, str):
            raise CardError(f"An answer must be text, not {quoted(answer)}.")
        question, items = self._layout.asked[index], [*self.scene["items"]]
        mark, marks = question.mark(answer), items[index]["marks"]
        codes = [each["code"] for each in marks]
        if mark.code not in codes:
            items[index] = {**items[index], "marks": [*marks, mark_scene(question, mark)]}
            self.scene = {**self.scene, "items": items}
        return [*codes, mark.code].index(mark.code)

    def results(self, answers: Mapping[str, Answer], votes: Mapping[str, Sequence[int]]) -> Results:
        """What a view's answers and votes come to."""
        results = Results(self._layout.counted)
        for index, question in enumerate(results.questions):
            answer, marks = answers.get(str(index)), self.scene["items"][index]["marks"]
            codes = (choice.code for choice in question.choices)
            hands = dict(zip(codes, votes.get(str(index), ()), strict=False))
            if answer == SHOWN:
                results.reveal(index + 1, hands)
            elif answer is not None:
                code = marks[whole_number("An answer", answer, 0, len(marks) - 1)]["code"]
                results.answer(index + 1, code, hands)
        return results

    def taken_from(self, results: Results) -> tuple[dict[str, Answer], dict[str, list[int]]]:
        """The answers and the votes in the results of this very walkthrough."""
        places = _places(results, self._layout.counted)
        if places is None:
            cause = "These results are from another walkthrough, or from a quiz."
            raise RecordError(f"{cause} {results.note}".strip())
        answers: dict[str, Answer] = {}
        votes = {}
        for index, entry in zip(places, results.entries, strict=False):
            if entry.is_done:
                answers[str(index)] = self.place_of(index, entry.mark.code) if entry.mark else SHOWN
            if entry.hands:
                votes[str(index)] = [entry.hands.get(code, 0) for code, _ in entry.question.choices]
        return answers, votes


def _places(results: Results, ours: QuestionSet) -> list[int] | None:
    """Where each of its questions is among ours, if they all are."""
    theirs = results.questions
    if len(theirs) == len(ours) and all(map(is_same_question, theirs, ours)):
        return list(range(len(ours)))
    if results.attempt or not _overlap(theirs.title, ours.title):
        return None
    # Format 1 is from when a mislabelled question was not asked, and some words were cut or kept.
    rest = enumerate(ours)
    found = [next((at for at, new in rest if _is_reread(old, new)), -1) for old in theirs]
    return None if -1 in found else found


def _is_reread(old: Question, new: Question) -> bool:
    if isinstance(old, OwnMove) and isinstance(new, OwnMove):
        (heading, _, move), (now, _, same) = (q.setting.rpartition(", ") for q in (old, new))
        return (old.rule, move) == (new.rule, same) and _overlap(heading, now)
    if isinstance(old, OwnQuestion) and isinstance(new, OwnQuestion):
        was, is_now = ([q.prompt, *(choice.words for choice in q.choices)] for q in (old, new))
        return len(was) == len(is_now) and all(map(_overlap, was, is_now))
    return old == new


def _overlap(one: str, other: str) -> bool:
    shorter, longer = sorted((re.sub(r"&\w+;|[\W_]", "", text) for text in (one, other)), key=len)
    return shorter in longer

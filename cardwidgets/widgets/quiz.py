"""`Quiz`: questions on both games, marked by the engine."""

from typing import Any

import traitlets

from cardwidgets.core.checks import true_or_false, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import FilePath
from cardwidgets.core.words import quoted
from cardwidgets.pictures.markup import Html
from cardwidgets.pictures.quiz import question_picture
from cardwidgets.quiz.questions.question import rules_behind
from cardwidgets.quiz.questions.sets import Questions, QuestionSet, read
from cardwidgets.quiz.results.attempts import (
    MOST_ENTRIES,
    Results,
    correct_hands,
)
from cardwidgets.quiz.results.results_files import load_results, parse_results
from cardwidgets.scenes.quiz.marks import LARGEST_HAND_MARKED_AHEAD, marks_of, needs_python
from cardwidgets.scenes.quiz.scene import QuizScene, quiz_scene
from cardwidgets.scenes.quiz.sentences import SENTENCES
from cardwidgets.scenes.shared.actions import NEXT, OWN_DOWNLOAD, OWN_OPEN, PREVIOUS, Action
from cardwidgets.scenes.shared.packing import pack
from cardwidgets.scenes.shared.predictions import SHOWN, Answer
from cardwidgets.scenes.shared.rule_sheets import rule_sheets, rules_of
from cardwidgets.widgets import pages
from cardwidgets.widgets.answered import Answered
from cardwidgets.widgets.requests import request, uploaded_bytes
from cardwidgets.widgets.traits import Checked, Packed, RefusedValue


class Quiz(Answered):
    """A quiz, a question at a time, with a summary by rule and results to download.

    Args:
        questions: Text with a question a line, a list of such lines, or a `quiz.QuestionSet`.
        title: What the quiz is called.

    Attributes:
        name: The learner's name, for the results.
        practice: Whether missed rules come back until each is right twice in a row.
        step: The question on show, counted from 0. One past the last is the summary.
        results: The answers so far, with `.score`, `.summary` and `.save(path)`. It is a read-only
            copy, and `observe` sees each answer.
    """

    _bundle = "quiz"
    _title = "Quiz"
    _set_by_views = (*Answered._set_by_views, "practice", "step")
    _sentences = SENTENCES

    practice = Checked(true_or_false, False).tag(sync=True)
    step = Checked(lambda name, step: whole_number(name, step, 0, MOST_ENTRIES), 0).tag(sync=True)
    _scene = Packed[QuizScene]()
    # For each missed rule, by name, how many more right answers in a row it takes.
    _to_master = traitlets.Dict(traitlets.Int()).tag(sync=True)

    def __init__(self, questions: Questions, title: str | None = None, **traits: Any) -> None:
        self._results = Results(read(questions, title))
        self._shown: list[object] = []
        super().__init__(**traits)
        self._draw()
        self.observe(self._take_answers, ["_answers", "practice"])
        self.observe(self._take_votes, "_votes")

    @traitlets.validate("step")
    def _within_quiz(self, proposal: Any) -> int:
        last = len(self._results.entries)
        if proposal.value > last:
            raise RefusedValue(f"step must be from 0 to {last}, not {proposal.value}.")
        return int(proposal.value)

    @property
    def questions(self) -> QuestionSet:
        """The questions as they were set, without any practice."""
        return self._results.questions

    def resume(self, path: FilePath) -> None:
        """Go on from a results file. Its questions replace these. A bad file changes nothing."""
        self._start(load_results(path, rules_behind(self.questions)), is_opened=True)

    def restart(self) -> None:
        """Forget every answer, and go back to the first question."""
        self._start(Results(self.questions, self.name))

    def _unsigned(self) -> Results:
        return self._results

    def _list_actions(self) -> list[Action]:
        return [PREVIOUS, NEXT, Action(label="Title", view="title"), OWN_DOWNLOAD, OWN_OPEN]

    def _list_rules(self) -> dict[str, str]:
        return rule_sheets(rules_of(entry.question) for entry in self._results.entries)

    def _start(self, results: Results, *, is_opened: bool = False) -> None:
        with self._changing():
            self._votes = {}
            self._results, self.name = results, results.name
            self._begin_attempt(results if is_opened else None)
            self._begin_work()
            done = [entry.is_done for entry in results.entries]
            self.step = [*done, False].index(False)
            self._draw()
            self.practice = self.practice or len(done) > len(results.questions)
            self._revise()

    def _take_answers(self, _change: object) -> None:
        """Views answer by themselves, with the marks in the scene. Only a first answer counts."""
        with self._changing():
            entries = {str(index): entry for index, entry in enumerate(self._results.entries)}
            try:
                for key, place in self._answers.items():
                    if key in entries and not entries[key].is_done:
                        marks = marks_of(entries[key])
                        if place != SHOWN:
                            whole_number("An answer", place, 0, len(marks) - 1)
                        self._record(int(key), None if place == SHOWN else marks[place].code)
            finally:
                self._draw()

    def _take_votes(self, _change: object) -> None:
        """Unlike an answer, a show of hands can be corrected."""
        with self._changing():
            for index, entry in enumerate(self._results.entries):
                if entry.is_done and str(index) in self._votes:
                    correct_hands(self._results, index, self._hands(index))
            self._report()

    def _hands(self, index: int) -> dict[str, int]:
        codes = [choice.code for choice in self._results.entries[index].question.choices]
        return dict(zip(codes, self._votes.get(str(index), ()), strict=False))

    def _record(self, index: int, answer: str | None) -> None:
        hands = self._hands(index)
        if answer is None:
            self._results.reveal(index + 1, hands)
        else:
            self._results.answer(index + 1, answer, hands)

    def _draw(self) -> None:
        results = self._results
        if self.practice:
            results.practise()
        answers: dict[str, Answer] = {}
        votes = dict(self._votes)
        for index, entry in enumerate(results.entries):
            if entry.is_done:
                answers[str(index)] = marks_of(entry).index(entry.mark) if entry.mark else SHOWN
            if entry.hands:
                votes[str(index)] = [entry.hands.get(code, 0) for code, _ in entry.question.choices]
        # Most answers only point to a mark that the scene already holds.
        shown = [results, *(len(marks_of(entry)) for entry in results.entries)]
        if shown != self._shown:
            self._shown, self._scene = shown, quiz_scene(results)
        self._to_master = {s.rule: s.to_master for s in results.summary if s.missed}
        self._votes, self._answers = votes, answers
        self._report()

    @request(moves=True)
    def _on_answer(self, step: object, answer: object) -> None:
        """For a hand so large that its answers were not marked beforehand."""
        if not isinstance(answer, str):
            raise CardError(f"An answer must be text, not {quoted(answer)}.")
        self._record(whole_number("step", step, 0, len(self._results.entries) - 1), answer)
        self._draw()

    @request()
    def _on_open(self, data: object) -> None:
        self._start(
            parse_results(uploaded_bytes(data), rules_behind(self.questions)), is_opened=True
        )

    @request(moves=True)
    def _on_restart(self, name: Any = None) -> None:
        """The name comes along, so that the last learner's work is never kept under the next's."""
        self._start(Results(self.questions, self.name if name is None else name))

    def _exported(self) -> dict[str, Any]:
        """A page is for others to take, so it starts afresh."""
        for number, question in enumerate(self.questions, start=1):
            if needs_python(question):
                raise CardError(
                    f"Question {number}'s hand is too large for an exported quiz, whose answers "
                    f"are worked out beforehand: it may hold {LARGEST_HAND_MARKED_AHEAD} cards."
                )
        scene = pack(quiz_scene(Results(self.questions)))
        fresh = {"practice": False, "step": 0, "_answers": {}, "_votes": {}}
        return {**super()._exported(), **fresh, "_scene": scene, "_to_master": {}}

    def _page(self) -> str:
        first = question_picture(self.questions[0], f"Question 1 of {len(self.questions)}.")
        return pages.page(self.questions.title, self._bundle, self._exported(), first)

    def _still(self) -> Html:
        entries = self._results.entries
        index = min(self.step, len(entries) - 1)
        return question_picture(entries[index].question, f"Question {index + 1} of {len(entries)}.")

    def _summary(self) -> str:
        done = sum(entry.is_done for entry in self._results.entries)
        return f"{self.questions.title}, {done} of {len(self._results.entries)} answered"

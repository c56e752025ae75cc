"""One learner's way through a quiz, with any practice that follows."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from cardwidgets.core import limits, luck, markup
from cardwidgets.core.checks import suggests_keywords, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.core.typed import read_text
from cardwidgets.core.words import quoted
from cardwidgets.quiz.generating import kinds_for, question_on
from cardwidgets.quiz.questions import Mark, Question
from cardwidgets.quiz.sets import Questions, read
from cardwidgets.quiz.sketches import Difficulty
from cardwidgets.quiz.summaries import RuleScore, by_rule

MOST_ENTRIES = 500
MOST_HANDS = 999


class Entry(NamedTuple):
    """A question, and what became of it.

    Attributes:
        question: What was asked.
        is_practice: Whether practice added it.
        mark: What the learner's answer got, or `None`.
        hands: The show of hands by answer code, if the answer was revealed to a class instead.
    """

    question: Question
    is_practice: bool = False
    mark: Mark | None = None
    hands: Mapping[str, int] | None = None

    @property
    def is_done(self) -> bool:
        """Whether it has been answered or revealed."""
        return self.mark is not None or self.hands is not None


class Results:
    """One learner's answers to a quiz. `Quiz.results` and `quiz.load_results` give these.

    Questions are numbered from 1. The first answer to each is the one that counts.

    Attributes:
        questions: The quiz as it was set, without any practice.
    """

    @suggests_keywords
    def __init__(self, questions: Questions, name: str = "") -> None:
        self.questions = read(questions)
        self.name = name
        self._entries = [Entry(question) for question in self.questions]

    @property
    def name(self) -> str:
        """The learner's name. It may be empty."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = read_name(name)

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Every question with its answer, practice last."""
        return tuple(self._entries)

    @property
    def score(self) -> tuple[int, int]:
        """The right answers and the questions set. Practice does not count."""
        marks = [entry.mark for entry in self._entries if not entry.is_practice]
        return sum(mark.is_right for mark in marks if mark), len(marks)

    @property
    def summary(self) -> list[RuleScore]:
        """How each rule went, practice included. The most missed come first."""
        marked = ((e.question.rule, e.mark.is_right) for e in self._entries if e.mark)
        return sorted(by_rule(marked), key=lambda score: (-score.to_master, -score.missed))

    @suggests_keywords
    def answer(self, number: int, answer: str) -> Mark:
        """Answer a question, and get the mark. `Question.answers` lists the codes."""
        index = self._open(number)
        mark = self._entries[index].question.mark(answer)
        self._entries[index] = self._entries[index]._replace(mark=mark)
        return mark

    @suggests_keywords
    def reveal(self, number: int, hands: Mapping[str, int] | None = None) -> Mark:
        """Show a class the answer, and keep its show of hands, such as `{"first": 12}`."""
        index, hands = self._open(number), {} if hands is None else hands
        question = self._entries[index].question
        codes = [choice.code for choice in question.choices]
        if not isinstance(hands, Mapping) or any(code not in codes for code in hands):
            raise CardError(f"A show of hands counts each of {codes}, not {quoted(hands)}.")
        counts = {c: whole_number("A show of hands", hands.get(c, 0), 0, MOST_HANDS) for c in codes}
        raised = {code: count for code, count in counts.items() if count}
        self._entries[index] = self._entries[index]._replace(hands=raised)
        return question.solution

    def practise(self) -> Question | None:
        """The next question to do, or `None` once every missed rule is mastered.

        When all are done, it adds a fresh one on the missed rule that has waited longest. A rule
        is mastered by two right answers in a row.
        """
        if waiting := next((entry for entry in self._entries if not entry.is_done), None):
            return waiting.question
        latest = {entry.question.rule: index for index, entry in enumerate(self._entries)}
        unmastered = [score.rule for score in self.summary if score.to_master]
        if not unmastered or len(self._entries) >= MOST_ENTRIES:
            return None
        question = self._another(self._entries[min(latest[rule] for rule in unmastered)].question)
        self._entries.append(Entry(question, is_practice=True))
        return question

    def _another(self, like: Question) -> Question:
        if like.house_rules:
            return like  # A generated question would go by other rules than the class's.
        asked = [entry.question for entry in self._entries]
        seed = luck.derived_seed(asked[0].line, len(asked))
        kinds = kinds_for(like.rule)
        kind = kinds[sum(question.rule == like.rule for question in asked) % len(kinds)]
        return question_on(like.rule, kind, Difficulty.MEDIUM, seed, avoid=asked)

    def _open(self, number: object) -> int:
        index = whole_number("A question's number", number, 1, len(self._entries)) - 1
        if self._entries[index].is_done:
            raise CardError(f"Question {index + 1} has already been answered.")
        return index

    def to_csv(self) -> str:
        """A row a question, for a spreadsheet. `quiz.load_results` opens it again."""
        from cardwidgets.quiz.results_files import write_results

        return write_results(self)

    @suggests_keywords
    def save(self, path: FilePath) -> Path:
        """Write the CSV to a file, whole or not at all."""
        return write_file(path, self.to_csv())

    def _headline(self) -> str:
        whose = f"{self.name}, " if self.name else ""
        return "{}{}: {} of {} right.".format(whose, self.questions.title, *self.score)

    def __repr__(self) -> str:
        rules = (f"  {s.right} of {s.answered}  {s.topic.label}" for s in self.summary)
        return "\n".join([self._headline(), *rules])

    def _repr_html_(self) -> str:
        rows = ((s.topic.label, s.topic.game, f"{s.right} of {s.answered}") for s in self.summary)
        table = markup.table(("Rule", "Game", "Right"), rows)
        return markup.still(markup.sentence(self._headline()), table)


def read_name(name: object) -> str:
    """A learner's name: any text on one line, or none."""
    return read_text("A name", name, limits.NAME_CHARACTERS, one_line=True)


def add_practice(results: Results, question: Question) -> None:
    """Put back a practice question that a results file holds."""
    results._entries.append(Entry(question, is_practice=True))

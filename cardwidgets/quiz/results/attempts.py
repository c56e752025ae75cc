"""One learner's way through a quiz, with any practice that follows."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardwidgets.core import limits, seeds
from cardwidgets.core.checks import whole_number
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.core.text import check_text, same_name
from cardwidgets.core.words import listed, quoted
from cardwidgets.quiz.questions.again import another, must_come_back
from cardwidgets.quiz.questions.question import Mark, Question
from cardwidgets.quiz.questions.sets import Questions, QuestionSet, read
from cardwidgets.quiz.questions.topics import Topic, topic_named
from cardwidgets.quiz.results.identities import new_identity

MOST_ENTRIES = 500
MOST_HANDS = 999
RIGHT_IN_A_ROW = 2


class Entry(NamedTuple):
    """A question, and what became of it.

    Attributes:
        question: What was asked.
        is_practice: Whether practice added it.
        mark: What the learner's answer got, or `None`.
        hands: The show of hands by answer code, or `None`. With no mark, the answer was revealed.
    """

    question: Question
    is_practice: bool = False
    mark: Mark | None = None
    hands: Mapping[str, int] | None = None

    @property
    def rule(self) -> str:
        """The rule that it counts for: the one that a wrong answer broke, or the question's."""
        return (self.mark and self.mark.broken_rule) or self.question.rule

    @property
    def is_done(self) -> bool:
        """Whether it has been answered or revealed."""
        return self.mark is not None or self.hands is not None


class RuleScore(NamedTuple):
    """The answers to one rule's questions.

    Attributes:
        rule: The rule's name.
        right: How many answers were right.
        answered: How many were given.
        to_master: How many more right answers in a row it takes. 0 once mastered or never missed.
    """

    rule: str
    right: int = 0
    answered: int = 0
    to_master: int = 0

    @property
    def topic(self) -> Topic:
        """The rule, with its words and its game."""
        return topic_named(self.rule)

    @property
    def missed(self) -> int:
        """How many answers were wrong."""
        return self.answered - self.right


class Results:
    """One learner's answers to a quiz. `Quiz.results` and `quiz.load_results` give these.

    Questions are numbered from 1. The first answer to each is the one that counts.

    Attributes:
        questions: The quiz as it was set, without any practice.
        attempt: A random identity, which tells this attempt from a namesake's, and its files from
            all others. It is empty if the file was in format 1.
        note: What to know about the file that these came from. Usually empty.
    """

    def __init__(self, questions: Questions, name: str = "") -> None:
        # A walkthrough may ask nothing.
        self.questions = questions if isinstance(questions, QuestionSet) else read(questions)
        self.name, self.attempt, self.note = name, new_identity(), ""
        self._entries = [Entry(question) for question in self.questions]

    @property
    def name(self) -> str:
        """The learner's name. It may be empty."""
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        self._name = check_name(name)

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
        scores: dict[str, RuleScore] = {}
        for rule, is_right in ((e.rule, e.mark.is_right) for e in self._entries if e.mark):
            _, right, answered, to_master = scores.get(rule, RuleScore(rule))
            to_master = max(0, to_master - 1) if is_right else RIGHT_IN_A_ROW
            scores[rule] = RuleScore(rule, right + is_right, answered + 1, to_master)
        return sorted(scores.values(), key=lambda score: (-score.to_master, -score.missed))

    def answer(self, number: int, answer: str, hands: Mapping[str, int] | None = None) -> Mark:
        """Answer a question, and get the mark. `Question.answers` lists the codes."""
        index = self._open(number)
        question, is_practice, _, _ = self._entries[index]
        mark = question.mark(answer)
        self._entries[index] = Entry(question, is_practice, mark, _raised(question, hands) or None)
        return mark

    def reveal(self, number: int, hands: Mapping[str, int] | None = None) -> Mark:
        """Show a class the answer, and keep its show of hands, such as `{"first": 12}`."""
        index = self._open(number)
        question, is_practice, _, _ = self._entries[index]
        self._entries[index] = Entry(question, is_practice, None, _raised(question, hands))
        return question.solution

    def practise(self) -> Question | None:
        """The next question to do, or `None` once every missed rule is mastered.

        When all are done, it adds a fresh one on the missed rule that has waited longest. A rule
        is mastered by two right answers in a row.
        """
        if waiting := next((entry for entry in self._entries if not entry.is_done), None):
            return waiting.question
        latest = {
            rule: index
            for index, entry in enumerate(self._entries)
            for rule in (entry.question.rule, entry.rule)
        }
        unmastered = [score.rule for score in self.summary if score.to_master]
        if not unmastered or len(self._entries) >= MOST_ENTRIES:
            return None
        question = self._another(min(unmastered, key=latest.__getitem__))
        self._entries.append(Entry(question, is_practice=True))
        return question

    def _another(self, rule: str) -> Question:
        asked = [entry.question for entry in self._entries]
        met = [entry for entry in self._entries if entry.rule == rule]
        missed, mark = [(e.question, e.mark) for e in met if e.mark and not e.mark.is_right][-1]
        if must_come_back(missed, mark):
            return missed
        seed = seeds.derived_seed(asked[0].line, len(asked))
        return another(rule, missed, seed, len(met), asked) or missed

    def _open(self, number: object) -> int:
        index = whole_number("A question's number", number, 1, len(self._entries)) - 1
        if self._entries[index].is_done:
            raise CardError(f"Question {index + 1} has already been answered.")
        return index

    def copy(self, name: str | None = None) -> "Results":
        """An independent copy. Under another learner's `name`, it is another attempt."""
        copy = renamed(self, self.name if name is None else name)
        is_taken_over = self.name and same_name(copy.name) != same_name(self.name)
        if is_taken_over or is_nobodys(self):
            copy.attempt = new_identity()
        return copy

    def to_csv(self) -> str:
        """A row a question, for a spreadsheet. `quiz.load_results` opens it again."""
        from cardwidgets.quiz.results.results_files import write_results

        return write_results(self)

    def save(self, path: FilePath) -> Path:
        """Write the CSV to a file, whole or not at all."""
        return write_file(path, self.to_csv())

    def __repr__(self) -> str:
        rules = (f"  {s.right} of {s.answered}  {s.topic.label}" for s in self.summary)
        return "\n".join([headline(self), *rules, *filter(None, [self.note])])

    _repr_html_ = drawn_by("quiz.results_picture")


def renamed(results: Results, name: str) -> Results:
    """An independent copy of the very same attempt."""
    copy = Results(results.questions, name)
    copy._entries, copy.attempt, copy.note = list(results._entries), results.attempt, results.note
    return copy


def results_of(entries: Sequence[Entry], title: str, name: str, attempt: str) -> Results:
    """Answers that have been marked already."""
    results = Results(QuestionSet([entry.question for entry in entries], title), name)
    results._entries, results.attempt = list(entries), attempt
    return results


def is_nobodys(results: Results) -> bool:
    """With no name and no answer, it may be what a whole class starts from."""
    return not results.name and not any(entry.is_done for entry in results.entries)


def headline(results: Results) -> str:
    """`Kim, Quiz: 3 of 5 right.`"""
    whose = f"{results.name}, " if results.name else ""
    return "{}{}: {} of {} right.".format(whose, results.questions.title, *results.score)


def _raised(question: Question, hands: object) -> dict[str, int]:
    """The choices that got any hands, in the order in which they are offered."""
    codes, hands = [choice.code for choice in question.choices], {} if hands is None else hands
    if not isinstance(hands, Mapping) or any(code not in codes for code in hands):
        choices = listed(map(quoted, codes))
        raise CardError(f"A show of hands counts {choices}, unlike {quoted(hands)}.")
    counts = {c: whole_number("A show of hands", hands.get(c, 0), 0, MOST_HANDS) for c in codes}
    return {code: count for code, count in counts.items() if count}


def check_name(name: object) -> str:
    """A learner's name: any text on one line, or none."""
    return check_text("A name", name, limits.NAME_CHARACTERS, one_line=True)


def correct_hands(results: Results, index: int, hands: Mapping[str, int]) -> None:
    """Replace the show of hands of a question that is done."""
    entry = results._entries[index]
    raised = _raised(entry.question, hands)
    results._entries[index] = entry._replace(hands=(raised or None) if entry.mark else raised)


def add_practice(results: Results, question: Question) -> None:
    """Put back a practice question that a results file holds."""
    results._entries.append(Entry(question, is_practice=True))

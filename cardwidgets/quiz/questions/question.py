"""What every kind of question has, and the mark that an answer gets."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, NamedTuple, TypeVar

from cardwidgets.core import limits, seeds
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.enums import Word
from cardwidgets.core.errors import CardError
from cardwidgets.core.text import check_text
from cardwidgets.core.words import listed, quoted, suggestion
from cardwidgets.fourcard.rules.cards import Card as FourCard
from cardwidgets.quiz.questions.house_rules import AnyRules, in_words, written
from cardwidgets.quiz.questions.misconceptions import Misconception
from cardwidgets.quiz.questions.topics import topic_named
from cardwidgets.tennis.rules.cards import Card as TennisCard
from cardwidgets.tennis.rules.house_questions import HouseQuestion
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules, own_questions
from cardwidgets.tennis.rules.question_order import MOST_QUESTIONS
from cardwidgets.tennis.rules.verdicts import Verdict

T = TypeVar("T")


class Kind(Word):
    """The kinds of question. Each is also the word that a question's line begins with."""

    WINS = "wins"
    RETURN = "return"
    FAULT = "fault"
    NEXT = "next"
    SCORE = "score"


class Choice(NamedTuple):
    """An answer on offer: the `code` that `Question.mark` takes, and the `words` shown."""

    code: str
    words: str


class Pile(NamedTuple):
    """Cards that a question shows together, under a label. `None` is a card face down."""

    label: str
    cards: tuple[TennisCard | FourCard | None, ...]


@dataclass(frozen=True, repr=False)
class Mark:
    """What one answer gets.

    Attributes:
        code: The answer, as results files hold it.
        words: The answer, as a learner would say it.
        is_right: Whether it is one of the right answers.
        explanation: Why this very answer is right or wrong.
        misconception: The belief that would lead to this wrong answer, if one fits.
        ruling: What the explanation owes to our rulings. Empty when the printed rules settle it.
        verdict: The comparison of two shots that the explanation is about, if there is one.
        broken_rule: The rule that this wrong answer got wrong, if it is not the question's own.
    """

    code: str
    words: str
    is_right: bool
    explanation: str
    misconception: Misconception | None = None
    ruling: str = ""
    verdict: Verdict | None = None
    broken_rule: str = ""

    def __str__(self) -> str:
        belief = self.misconception
        named = f'A common mix-up: "{belief.words}". {belief.correction}' if belief else ""
        headline = "Right." if self.is_right else "Not quite."
        return " ".join(filter(None, (headline, self.explanation, named, self.ruling)))

    def __repr__(self) -> str:
        return f"<{self}>"


class Question(ABC):
    """One question, whose answers come from the engine. `quiz.question(line)` makes one.

    Attributes:
        kind: `"wins"`, `"return"`, `"fault"`, `"next"` or `"score"`.
        line: The question as a line of text, from which it can be made again.
        rule: The name of the rule that it tests: a key of `quiz.RULES`, or `"house-rule"`.
        setting: What has happened so far, in words.
        prompt: What is asked.
        house_rules: The house rules in force, in words. Usually empty.
        piles: The cards that it shows.
        choices: The answers on offer.
    """

    kind: ClassVar[Kind]
    line: str
    rule: str
    setting: str
    prompt: str
    house_rules: str = ""
    piles: tuple[Pile, ...]
    choices: tuple[Choice, ...]
    _own: tuple[HouseQuestion, ...] = ()  # The line holds only their words.
    _rules: AnyRules = DEFAULT_RULES

    @property
    def game(self) -> str:
        """`"Catgirl Tennis"` or `"4 Card!"`."""
        return topic_named(self.rule).game

    def mark(self, answer: str) -> Mark:
        """Mark an answer, given by its code. Every right answer is accepted."""
        text = check_text("An answer", answer, limits.SHOT_CHARACTERS, one_line=True)
        return self._mark(" ".join(text.lower().split()))

    def answers(self) -> Iterator[str]:
        """The code of every answer that a learner can give."""
        return (choice.code for choice in self.choices)

    @cached_property
    def solution(self) -> Mark:
        """A right answer, with its explanation."""
        return next(mark for mark in map(self.mark, self.answers()) if mark.is_right)

    @abstractmethod
    def _mark(self, code: str) -> Mark: ...

    def _set_line(self, text: str, rules: AnyRules) -> None:
        self.line, self.house_rules = f"{self.kind}: {text}{written(rules)}", in_words(rules)
        self._rules = rules
        self._own = own_questions(rules) if isinstance(rules, Rules) else ()

    def _place(self, code: str) -> int:
        """Where an answer is among the choices."""
        codes = [choice.code for choice in self.choices]
        if code in codes:
            return codes.index(code)
        hint = suggestion(code, codes) or f" Answer {listed(map(quoted, codes), 'or')}."
        raise CardError(f"{quoted(code)} is not an answer to this question.{hint}")

    def _shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        """An order that gives nothing away, and is the same for everyone in the class."""
        return tuple(seeds.shuffled(items, seeds.generator(self.line, "choices")))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Question):
            return NotImplemented
        return (self.line, self._own) == (other.line, other._own)

    def __hash__(self) -> int:
        return hash(self.line)

    def __str__(self) -> str:
        return " ".join(filter(None, (self.house_rules, self.setting, self.prompt)))

    def __repr__(self) -> str:
        return f"question({self.line!r})"

    _repr_html_ = drawn_by("quiz.question_picture")


def rules_behind(questions: Iterable[Question]) -> Rules:
    """Rules that supply the house questions of a quiz, so that its results can be opened."""
    own = {each.text.casefold(): each for question in questions for each in question._own}
    return Rules(questions=list(own.values())[:MOST_QUESTIONS])

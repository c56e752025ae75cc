"""What happens next in this game?"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardwidgets.core.errors import IllegalMoveError, IllegalShotError
from cardwidgets.quiz.questions.house_rules import AnyRules
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Pile, Question
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES


class Option(NamedTuple):
    """Something that might happen next.

    Attributes:
        happens: Whether it did, when the engine played the moment out.
        why_not: What is wrong with it, if it did not.
    """

    code: str
    words: str
    happens: bool
    why_not: str = "That is not what happens here."


def is_allowed(move: Callable[[], object]) -> bool:
    """Whether the engine lets a move be made."""
    try:
        move()
    except (IllegalMoveError, IllegalShotError):
        return False
    return True


class WhatNext(Question):
    """A moment in either game. An answer is the code of one of its choices."""

    kind = Kind.NEXT
    prompt = "What happens next?"

    def __init__(
        self,
        text: str,
        rule: str,
        *,
        setting: str,
        piles: Sequence[Pile],
        options: Sequence[Option],
        explanation: str,
        prompt: str = prompt,
        rules: AnyRules = DEFAULT_RULES,
        ruling: str = "",
    ) -> None:
        self._set_line(text, rules)
        self.rule, self.setting, self.prompt, self.piles = rule, setting, prompt, tuple(piles)
        self._options = self._shuffled(options)
        self.choices = tuple(Choice(option.code, option.words) for option in self._options)
        self._explanation, self._ruling = explanation, ruling

    def _mark(self, code: str) -> Mark:
        _, words, happens, why_not = self._options[self._place(code)]
        explanation = self._explanation if happens else f"{why_not} {self._explanation}"
        return Mark(code, words, happens, explanation, ruling=self._ruling)

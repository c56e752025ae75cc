"""How a learner is doing, rule by rule."""

from collections.abc import Iterable
from typing import NamedTuple

from cardwidgets.quiz.topics import RULES, Topic

RIGHT_IN_A_ROW = 2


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
        return RULES[self.rule]

    @property
    def missed(self) -> int:
        """How many answers were wrong."""
        return self.answered - self.right


def by_rule(answers: Iterable[tuple[str, bool]]) -> list[RuleScore]:
    """Tally each `(rule, is_right)` in turn. The rules come in the order first met."""
    scores: dict[str, RuleScore] = {}
    for rule, is_right in answers:
        _, right, answered, to_master = scores.get(rule, RuleScore(rule))
        to_master = max(0, to_master - 1) if is_right else RIGHT_IN_A_ROW
        scores[rule] = RuleScore(rule, right + is_right, answered + 1, to_master)
    return list(scores.values())

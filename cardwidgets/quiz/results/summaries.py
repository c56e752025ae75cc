"""How a learner is doing, rule by rule."""

from typing import NamedTuple

from cardwidgets.quiz.questions.topics import Topic, topic_named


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

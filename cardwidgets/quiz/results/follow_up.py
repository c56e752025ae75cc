"""A new quiz on what a class missed."""

from collections.abc import Iterator
from itertools import chain, islice

from cardwidgets.core import limits, seeds
from cardwidgets.core.errors import CardError
from cardwidgets.quiz.questions.again import another, must_come_back, rules_of
from cardwidgets.quiz.questions.own import OwnMove
from cardwidgets.quiz.questions.question import Question
from cardwidgets.quiz.questions.sets import MOST_QUESTIONS, QuestionSet
from cardwidgets.quiz.results.merging import ClassResults

_USUAL_LENGTH, _EACH_RULE = 10, 3
Missed = dict[Question, bool]  # Each with whether it must come back as it was.


def follow_up(merged: ClassResults, count: int | None) -> QuestionSet:
    """Everything that was missed, the most missed first. The same class gets the same.

    With no `count` it is as long as that takes, and a short one is filled up towards ten.
    """
    topics = _topics(merged)
    if not topics:
        raise CardError("Nobody gave a wrong answer, so there is nothing to follow up.")
    asked = dict.fromkeys(each for results in merged.learners for each in results.questions)
    made: dict[Question, None] = {}

    def fresh(turn: int, place: int) -> Question | None:
        rule, missed = topics[place]
        seed = seeds.derived_seed(next(iter(asked)).line, turn * len(topics) + place)
        return another(rule, next(iter(missed)), seed, turn, {*asked, *made})

    def more() -> Iterator[Question]:
        for turn in range(1, _EACH_RULE):
            for place in range(len(topics)):
                if (new := fresh(turn, place)) and new not in made:
                    made[new] = None
                    yield new

    for place, (_, missed) in enumerate(topics):
        needed = [each for each, comes_back in missed.items() if comes_back]
        if not needed and (new := fresh(0, place)):
            needed = [new]
        made |= dict.fromkeys(needed or (q for q in missed if not isinstance(q, OwnMove)))
    length = count or min(max(len(made), _USUAL_LENGTH), MOST_QUESTIONS)
    if not (questions := list(islice(chain([*made], more()), length))):
        raise CardError(
            "The class missed only moves under house rules that their files do not spell out. "
            "Play the walkthrough again instead."
        )
    title = f"Follow-up: {merged.learners[0].questions.title}"
    return QuestionSet(questions, title[: limits.NAME_CHARACTERS])


def _topics(merged: ClassResults) -> list[tuple[str, Missed]]:
    """Each rule with the questions in which it was missed, once for each set of house rules."""
    found: dict[str, dict[object, Missed]] = {row.rule: {} for row in merged.rules}
    entries = (e for results in merged.learners for e in results.entries if not e.is_practice)
    wrong = {
        (entry.question, entry.mark.code): (entry.rule, entry.mark)
        for entry in entries
        if entry.mark and not entry.mark.is_right
    }
    for (question, _), (rule, mark) in wrong.items():
        missed = found[rule].setdefault(rules_of(question), {})
        missed[question] = missed.get(question) or must_come_back(question, mark)
    return [(rule, missed) for rule, by_rules in found.items() for missed in by_rules.values()]

"""Asking again about a question that was missed, under the rules that it was set by."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice

from cardwidgets.core import seeds
from cardwidgets.core.errors import CardError
from cardwidgets.quiz.questions import house_rules
from cardwidgets.quiz.questions.generating import kinds_for, lines_on, question_on
from cardwidgets.quiz.questions.house_rules import AnyRules
from cardwidgets.quiz.questions.lines import question
from cardwidgets.quiz.questions.own import OwnMove
from cardwidgets.quiz.questions.question import Kind, Mark, Question
from cardwidgets.quiz.questions.random_lines import SHOT_RULES, Difficulty
from cardwidgets.quiz.questions.topics import POOR_MOVE, RULES
from cardwidgets.tennis.rules.house_rules import Rules

_MOST_TRIES = 300  # A house rule may leave no such question to find.


def rules_of(missed: Question) -> AnyRules | None:
    """The rules that it was set by. A walkthrough's results may not say."""
    return missed.rules if isinstance(missed, OwnMove) else missed._rules


def must_come_back(missed: Question, mark: Mark) -> bool:
    """Whether no fresh question is sure to test it: it is a teacher's own, or a house rule's."""
    if isinstance(missed, OwnMove):
        return False  # Its hand is not in the results.
    if (mark.broken_rule or missed.rule) not in RULES:
        return True
    if not missed.house_rules:
        return False
    try:
        usual = question(house_rules.split_off(missed.line)[0])
        return usual.mark(mark.code).is_right or not usual.mark(missed.solution.code).is_right
    except CardError:
        return True


def another(
    rule: str, missed: Question, seed: seeds.Seed, turn: int, avoid: Collection[Question]
) -> Question | None:
    """A fresh question on the `rule` that was `missed`, if one can be made. Kinds go by `turn`."""
    rules, is_move = rules_of(missed), isinstance(missed, OwnMove)
    if rule == POOR_MOVE:  # No quiz asks which move is best, so it asks what that move was about.
        rule = missed.rule
    if rules is None or not (rule in RULES or is_move):
        return None
    if rule not in RULES:
        each_rule = (lines_on(each, Kind.WINS, Difficulty.MEDIUM, seed) for each in SHOT_RULES)
        return _under(rules, rule, chain.from_iterable(zip(*each_rule, strict=True)), avoid, True)
    kind = kinds_for(rule)[turn % len(kinds_for(rule))]
    if house_rules.in_words(rules):
        made = _under(rules, rule, lines_on(rule, kind, Difficulty.MEDIUM, seed), avoid, is_move)
        # A let, say, is asked about only under the usual rules, which these leave as it was.
        if made or not is_move or rule in SHOT_RULES:
            return made
    return question_on(rule, kind, Difficulty.MEDIUM, seed, avoid)


def _under(
    rules: AnyRules, rule: str, lines: Iterable[str], avoid: Collection[Question], or_any: bool
) -> Question | None:
    nearest = None
    for made in _questions(islice(lines, _MOST_TRIES), rules):
        if made not in avoid:
            if made.rule == rule:
                return made
            nearest = nearest or made
    return nearest if or_any else None


def _questions(lines: Iterable[str], rules: AnyRules) -> Iterator[Question]:
    given = rules if isinstance(rules, Rules) else None
    for line in lines:
        with suppress(CardError):  # These rules may forbid the cards that were dealt.
            yield question(house_rules.split_off(line)[0] + house_rules.written(rules), given)

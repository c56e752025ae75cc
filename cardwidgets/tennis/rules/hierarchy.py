"""Which shot wins: the questions, asked in order. Everything else in the project asks `decide`."""

from collections.abc import Iterable
from functools import lru_cache

from cardwidgets.core.enums import Word
from cardwidgets.tennis.rules.cards import Card, Cards
from cardwidgets.tennis.rules.house_questions import measured
from cardwidgets.tennis.rules.house_rules import Number, Rules, questions_of
from cardwidgets.tennis.rules.questions import BUILT_IN, Criterion, ExtraCards
from cardwidgets.tennis.rules.questions import Figures as Figures
from cardwidgets.tennis.rules.questions import Rule as Rule

_USUAL_ORDER = tuple(BUILT_IN)


class Result(Word):
    """Which of two shots wins."""

    FIRST = "first"
    SECOND = "second"
    MATCH = "match"


def figures(cards: Iterable[Card], rules: Rules) -> Figures:
    """Count up a shot. A house question's measure is someone's own code, so it is never cached."""
    cards = tuple(cards)
    counts = count_up(cards, rules.number)
    if not rules._own:
        return counts
    size, aces, faces, number, _ = counts
    return Figures(size, aces, faces, number, tuple([measured(own, cards) for own in rules._own]))


@lru_cache(maxsize=2**12)
def count_up(cards: Cards, number: Number | str) -> Figures:
    """The figures that the built-in questions ask for. Games meet the same few shots again."""
    aces = faces = total = highest = 0
    for card in cards:
        aces += card.is_ace
        faces += card.is_face
        total += card.number
        if card.number > highest:
            highest = card.number
    return Figures(len(cards), aces, faces, total if number == "sum" else highest)


def decide(first: Figures, second: Figures, rules: Rules) -> tuple[Criterion | None, int]:
    """The question that decides, and the first shot's lead: above 0 it wins, below 0 it loses."""
    for question in rules._asked:
        if lead := question.lead(first, second):
            return question, lead
    return None, 0


def returns(shot: Figures, table: Figures, rules: Rules) -> bool:
    """Whether `shot` is good enough to return the one on the table."""
    question, lead = decide(shot, table, rules)
    return rules.allow_match if question is None else lead > 0


def cards_return(shot: Cards, table: Cards, rules: Rules) -> bool:
    """`returns` for cards. Nearly every move asks this, so the usual case takes a short cut."""
    if rules._own:
        return returns(figures(shot, rules), figures(table, rules), rules)
    return returns(count_up(shot, rules.number), count_up(table, rules.number), rules)


def winning_margin(rules: Rules) -> int | None:
    """How many more cards win whatever the cards are. `None` unless size is asked first."""
    first = next(iter(questions_of(rules)), None)
    return first.enough if isinstance(first, ExtraCards) else None


def longest_minimal(held: int, table: int, rules: Rules) -> int:
    """The size past which every legal shot holds a smaller one. `table` is 0 for a serve."""
    margin = winning_margin(rules)
    return min(held, 1 if table == 0 else held if margin is None else table + margin)


def in_usual_order(rules: Rules) -> bool:
    """Whether just the four built-in questions are asked, in the order that we ruled."""
    return rules.questions == _USUAL_ORDER


def result_of(lead: int) -> Result:
    """The word for a lead that `decide` gave."""
    return Result.MATCH if lead == 0 else Result.FIRST if lead > 0 else Result.SECOND


def rule_of(question: Criterion | None, winner: Figures, loser: Figures) -> Rule:
    """The name of the rule, given the question that decided."""
    return question.rule(winner, loser) if question else Rule.MATCH


def rule_words(rule: Rule, rules: Rules) -> str:
    """A built-in rule as a player would say it, under these house rules."""
    return (
        ExtraCards(rules.extra_cards).words(rule) if rule is Rule.THREE_MORE_CARDS else rule.words
    )

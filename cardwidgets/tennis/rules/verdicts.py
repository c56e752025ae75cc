"""`compare`, and the verdict that it gives: the decision together with its trace."""

from dataclasses import dataclass, replace
from functools import lru_cache

from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.enums import Word
from cardwidgets.tennis.rules import explanations, hierarchy
from cardwidgets.tennis.rules.cards import Cards, CardsLike, in_words
from cardwidgets.tennis.rules.hierarchy import Result, Rule, decide, figures, result_of
from cardwidgets.tennis.rules.house_rules import (
    DEFAULT_RULES,
    Number,
    Rules,
    check_rules,
    parse_shot,
    questions_of,
)
from cardwidgets.tennis.rules.questions import AceAgainstFace, Criterion, ExtraCards
from cardwidgets.tennis.rules.shots import Shot


class Ruling(Word):
    """Something that a verdict owes to us, where the printed rules are silent."""

    NUMBER = "number"
    ACE_WITH_NUMBERS = "ace-with-numbers"
    COUNT_BEFORE_ACE = "count-before-ace"


class Answer(Word):
    """How one of the questions was answered."""

    NO = "no"
    DECIDES = "decides"
    NOT_REACHED = "not-reached"


@dataclass(frozen=True, slots=True)
class Question:
    """One of the questions, with each shot's figure for it, in words."""

    text: str
    first: str
    second: str
    answer: Answer


@dataclass(frozen=True, slots=True, repr=False)
class Verdict:
    """Which of two shots wins, and why.

    Attributes:
        first: The first shot.
        second: The second shot.
        rules: The house rules in force.
        result: `"first"`, `"second"` or `"match"`.
        rule: The rule that decided.
        rulings: What the verdict owes to our rulings. Empty when the printed rules settle it.
        questions: The questions in force, as they were asked.
        deciding_cards: The cards that decided, of the first shot and of the second.
        reason: Why, as a clause in which "it" is the winner.
        other_reading: What was ruled or changed by house rule, and what the result would be
            otherwise. Empty when the printed rules settle it.
    """

    first: Shot
    second: Shot
    rules: Rules
    result: Result
    rule: Rule
    rulings: tuple[Ruling, ...]
    questions: tuple[Question, ...]
    deciding_cards: tuple[Cards, Cards]
    reason: str
    other_reading: str

    @property
    def headline(self) -> str:
        """`J Q beats K 6`, or `K matches J`."""
        return explanations.outcome(self.first, self.second, self.result)

    @property
    def explanation(self) -> str:
        """A plain sentence about these very cards."""
        return f"{self.headline}: {self.reason}."

    @property
    def source(self) -> str:
        """`printed rule`, `our ruling`, or `house rule` where one of those changed the outcome."""
        by_highest = Ruling.NUMBER in self.rulings and self.rules.number is Number.HIGHEST
        no_return = self.result is Result.MATCH and not self.rules.allow_match
        if by_highest or no_return or _is_changed((self.first, self.second), self.rules):
            return "house rule"
        return "our ruling" if self.rulings else "printed rule"

    @property
    def is_return(self) -> bool:
        """Whether the second shot is a legal return of the first."""
        is_match = self.result is Result.MATCH
        return self.rules.allow_match if is_match else self.result is Result.SECOND

    def __str__(self) -> str:
        return f"{self.explanation} {self.other_reading}".rstrip()

    def __repr__(self) -> str:
        return f"<Verdict: {self.explanation}>"

    _repr_html_ = drawn_by("tennis.verdict_picture")


def compare(first: CardsLike, second: CardsLike, rules: Rules | None = None) -> Verdict:
    """Which of two shots wins, and why. It is a what-if: both may hold the same cards."""
    rules = check_rules(rules)
    shots = parse_shot(first, rules), parse_shot(second, rules)
    one, other = counts = [figures(shot, rules) for shot in shots]
    question, lead = decide(one, other, rules)
    won, lost = (1, 0) if lead < 0 else (0, 1)
    rule = hierarchy.rule_of(question, counts[won], counts[lost])
    ruling, other_reading = _ruling(question, shots, won, rules)
    trace, answer = [], Answer.NO
    for asked in questions_of(rules):
        shown = asked.shows(shots[0].cards, one), asked.shows(shots[1].cards, other)
        trace.append(Question(asked.text, *shown, Answer.DECIDES if asked is question else answer))
        answer = Answer.NOT_REACHED if asked is question else answer
    marks = question.marks if question else lambda _cards, _shot: ()
    return Verdict(
        first=shots[0],
        second=shots[1],
        rules=rules,
        result=result_of(lead),
        rule=rule,
        rulings=(ruling,) if ruling else (),
        questions=tuple(trace),
        deciding_cards=(marks(shots[0].cards, one), marks(shots[1].cards, other)),
        reason=explanations.reason(question, shots[won], shots[lost], rules),
        other_reading=other_reading,
    )


def deciding_question(verdict: Verdict) -> Criterion | None:
    """The question that decided. A match has none."""
    asked = zip(questions_of(verdict.rules), verdict.questions, strict=True)
    return next((question for question, row in asked if row.answer is Answer.DECIDES), None)


def rule_in_words(verdict: Verdict) -> str:
    """The rule that decided, as a player would say it under the rules in force."""
    question = deciding_question(verdict)
    return question.words(verdict.rule) if question else verdict.rule.words


def _decision(shots: tuple[Shot, Shot], rules: Rules) -> tuple[str, Result]:
    question, lead = decide(figures(shots[0], rules), figures(shots[1], rules), rules)
    return question.name if question else "", result_of(lead)


def _is_changed(shots: tuple[Shot, Shot], rules: Rules) -> bool:
    """Whether the usual rules give another result, or give it by another question."""
    return rules != DEFAULT_RULES and _decision(shots, rules) != _decision(shots, DEFAULT_RULES)


def _ruling(
    question: Criterion | None, shots: tuple[Shot, Shot], won: int, rules: Rules
) -> tuple[Ruling | None, str]:
    """Each ruling belongs to another question, so a verdict rests on one at most."""
    ours, other = _decision(shots, rules), _other_number(rules)
    # The highest card is one reading of the printed rules, and is explained as such below.
    reading = _HIGHEST if rules.number is Number.HIGHEST else DEFAULT_RULES
    if _is_changed(shots, rules) and ours != _decision(shots, reading):
        return None, _as_usual(shots, ours[1])
    winner, loser = shots[won], shots[1 - won]
    has_face, has_ace = any(c.is_face for c in winner), any(c.is_ace for c in loser)
    if isinstance(question, ExtraCards) and has_face and has_ace and "ace" in rules.questions:
        return Ruling.COUNT_BEFORE_ACE, (
            "Two printed rules clash here, and we count the cards first. "
            f"If the Ace rule came first, {in_words(loser)} would win."
        )
    if isinstance(question, AceAgainstFace) and not all(card.is_ace for card in winner):
        return Ruling.ACE_WITH_NUMBERS, (
            "The printed rules never show an Ace with number cards, and we allow it. "
            f"If Aces went only with Aces, {in_words(winner)} would be no shot at all."
        )
    if (result := _decision(shots, other)[1]) is ours[1]:
        return None, _as_usual(shots, result)
    here, there = "we add them up", "only the highest card counted"
    if rules.number is Number.HIGHEST:
        here, there = "here the highest card counts", "they were added up"
    return Ruling.NUMBER, (
        f"The printed rules do not say how several cards make a number, and {here}. "
        f"If {there}, {explanations.outcome(*shots, result, would=True)}."
    )


def _as_usual(shots: tuple[Shot, Shot], result: Result) -> str:
    if (usual := _decision(shots, DEFAULT_RULES)[1]) is result:
        return ""
    otherwise = explanations.outcome(*shots, usual, would=True)
    return f"A house rule changed this. Under the usual rules, {otherwise}."


@lru_cache(maxsize=64)
def _other_number(rules: Rules) -> Rules:
    return replace(rules, number=Number.SUM if rules.number is Number.HIGHEST else Number.HIGHEST)


_HIGHEST = _other_number(DEFAULT_RULES)

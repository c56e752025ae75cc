"""Which shot wins, and why?"""

from collections.abc import Iterator

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import capitalised, counted, quoted, spelled, suggestion
from cardwidgets.quiz.questions.misconceptions import (
    Misconception,
    beliefs_for,
    beliefs_under,
    misled_by,
)
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Pile, Question
from cardwidgets.quiz.questions.topics import HOUSE_RULE
from cardwidgets.tennis.rules.cards import CardsLike, in_words, spell_plainly
from cardwidgets.tennis.rules.hierarchy import Result, Rule, figures, in_usual_order, rule_words
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules
from cardwidgets.tennis.rules.verdicts import Verdict, compare, rule_in_words

REASONS_OFFERED = 4
Reason = Rule | Misconception
_REASONS: dict[str, Reason] = {str(reason): reason for reason in (*Rule, *Misconception)}

# A narrow rule is a case of a wider one, so the wider one is a right reason too.
_ALSO_RIGHT = {
    Rule.FACE_BEATS_NUMBERS: (Rule.MORE_FACES,),
    Rule.FACE_WITH_NUMBER: (Rule.HIGHER_NUMBER_WITH_FACES, Rule.HIGHER_NUMBER),
    Rule.HIGHER_NUMBER_WITH_FACES: (Rule.HIGHER_NUMBER,),
    Rule.ACE_IS_LOW: (Rule.HIGHER_NUMBER,),
}


def topic_of(verdict: Verdict) -> str:
    """The rule that a verdict tests: our ruling if it rests on one, else the printed rule."""
    rules = verdict.rules
    by_size = (
        verdict.rule is Rule.THREE_MORE_CARDS and rules.extra_cards != DEFAULT_RULES.extra_cards
    )
    if by_size or not in_usual_order(rules):
        return HOUSE_RULE
    return str(verdict.rulings[0] if verdict.rulings else verdict.rule)


class WhichWins(Question):
    """Two shots. An answer is the winner and a reason, as in `second because more-faces`."""

    kind = Kind.WINS
    prompt = "Which shot wins?"

    def __init__(self, first: CardsLike, second: CardsLike, rules: Rules) -> None:
        self.verdict = compare(first, second, rules)
        self.shots = one, other = self.verdict.first, self.verdict.second
        self._set_line(f"{spell_plainly(one)} against {spell_plainly(other)}", rules)
        self.rule = topic_of(self.verdict)
        self.setting = f"{in_words(one)} against {in_words(other)}."
        self.piles = Pile("First shot", one.cards), Pile("Second shot", other.cards)
        self.choices = (
            Choice("first", f"{in_words(one)} wins"),
            Choice("match", "They match"),
            Choice("second", f"{in_words(other)} wins"),
        )
        self.reasons = self._shuffled(Choice(str(r), self._said(r)) for r in self._offered())

    def answers(self) -> Iterator[str]:
        yield "match"
        for result in ("first", "second"):
            yield from (f"{result} because {reason.code}" for reason in self.reasons)

    def _offered(self) -> list[Reason]:
        """The true reason among tempting ones. None of those is even arguably true."""
        verdict, (one, other) = self.verdict, self.shots
        rules = verdict.rules
        tempting = [*beliefs_for(one, other, rules), *beliefs_for(other, one, rules)]
        winner, loser = (other, one) if verdict.result is Result.SECOND else (one, other)
        size, aces, faces, number, _ = figures(winner, rules)
        other_size, _, other_faces, other_number, _ = figures(loser, rules)
        by_faces = Rule.MORE_FACES if bool(faces) == bool(other_faces) else Rule.FACE_BEATS_NUMBERS
        arguable = {
            Rule.HIGHER_NUMBER: number > other_number,
            by_faces: faces > other_faces,
            Rule.ACE_IS_LOW: not aces,
            Rule.THREE_MORE_CARDS: size - other_size >= rules.extra_cards,
            Rule.ACE_BEATS_FACES: bool(aces and other_faces),
            Rule.FACE_WITH_NUMBER: bool(faces and number and not other_number),
        }
        true = [] if verdict.rule is Rule.MATCH else [verdict.rule]
        false = [rule for rule, might_be in arguable.items() if not might_be]
        offered: list[Reason] = [*true, *tempting[:2], *false, *beliefs_under(rules)]
        return list(dict.fromkeys(offered))[:REASONS_OFFERED]

    def _mark(self, code: str) -> Mark:
        picked, _, named = code.partition(" because ")
        choice = self.choices[self._place(picked)]
        if named and named not in _REASONS:
            raise CardError(f"{quoted(named)} is not a reason.{suggestion(named, _REASONS)}")
        verdict, reason = self.verdict, _REASONS.get(named)
        right_shot = picked == verdict.result
        right_reason = reason in (None, verdict.rule, *_ALSO_RIGHT.get(verdict.rule, ()))
        return Mark(
            code=code,
            words=f"{choice.words}: {self._said(reason)}" if reason else choice.words,
            is_right=right_shot and right_reason,
            explanation=self._explain(picked, None if right_reason else reason),
            misconception=self._misconception(picked, reason),
            ruling=verdict.other_reading,
            verdict=verdict,
        )

    def _explain(self, picked: str, wrong_reason: Reason | None) -> str:
        verdict = self.verdict
        flaw = self._flaw(wrong_reason) if isinstance(wrong_reason, Rule) else ""
        if picked == verdict.result:
            lead = "That is the right result, but not the reason" if wrong_reason else ""
        elif picked == Result.MATCH:
            lead = "These two are not equal"
        else:
            lead = f"{in_words(self.shots[picked == Result.SECOND])} does not win"
        lead = ": ".join(filter(None, (lead, flaw)))
        return f"{capitalised(lead)}. {verdict.explanation}" if lead else verdict.explanation

    def _flaw(self, rule: Rule) -> str:
        """Why a real rule is not the one that decides here."""
        rules = self.verdict.rules
        both = (figures(shot, rules) for shot in self.shots)
        sizes, aces, faces, numbers, _ = zip(*both, strict=True)
        extra = max(sizes) - min(sizes)
        flaws = {
            Rule.THREE_MORE_CARDS: (
                extra < rules.extra_cards,
                f"the difference is {counted(extra, 'card')}, not {spelled(rules.extra_cards)}"
                if extra
                else "neither shot has extra cards",
            ),
            Rule.ACE_BEATS_FACES: (not (any(aces) and any(faces)), "no Ace meets a face card here"),
            Rule.ACE_IS_LOW: (not any(aces), "there is no Ace here"),
            Rule.MORE_FACES: (faces[0] == faces[1], "neither shot has more face cards"),
            Rule.FACE_BEATS_NUMBERS: (not any(faces), "there is no face card here"),
            Rule.FACE_WITH_NUMBER: (not any(faces), "there is no face card here"),
            Rule.HIGHER_NUMBER: (numbers[0] == numbers[1], "neither number is higher"),
        }
        applies, flaw = flaws.get(rule, (False, ""))
        return flaw if applies else f"“{self._said(rule)}” does not decide here"

    def _misconception(self, picked: str, reason: Reason | None) -> Misconception | None:
        if isinstance(reason, Misconception):
            return reason if reason in beliefs_under(self.verdict.rules) else None
        if picked in (self.verdict.result, Result.MATCH):
            return None
        favourite, other = self.shots if picked == Result.FIRST else self.shots[::-1]
        return misled_by(favourite, other, self.verdict.rules)

    def _said(self, reason: Reason) -> str:
        if isinstance(reason, Misconception):
            return reason.belief
        verdict = self.verdict
        return (
            rule_in_words(verdict) if reason is verdict.rule else rule_words(reason, verdict.rules)
        )

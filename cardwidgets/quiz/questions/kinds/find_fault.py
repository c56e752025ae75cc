"""Find the fault in this rally."""

from itertools import pairwise

from cardwidgets.core.errors import NotationError
from cardwidgets.core.players import DEFAULT_PLAYERS
from cardwidgets.quiz.questions.kinds.which_wins import topic_of
from cardwidgets.quiz.questions.misconceptions import misled_by
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Pile, Question
from cardwidgets.tennis.play.rallies import Rally
from cardwidgets.tennis.rules.cards import in_words, spell_plainly
from cardwidgets.tennis.rules.verdicts import compare

LONGEST_RALLY = 8
NO_FAULT = "no fault"


def refuse_long_rally(rally: Rally) -> None:
    """A question's rally has to fit on a projector."""
    if len(rally.shots) > LONGEST_RALLY:
        raise NotationError(
            f"A question's rally holds at most {LONGEST_RALLY} shots, not {len(rally.shots)}."
        )


def written(rally: Rally, *, passing: bool) -> str:
    """A rally on one line, with its players' names unless they are the usual ones."""
    turns = [spell_plainly(shot) for shot in rally.shots]
    if passing:
        turns.append("pass")
    if rally.players == DEFAULT_PLAYERS:
        return ", ".join(turns)
    named = [f"{rally.players[index % 2]}: {turn}" for index, turn in enumerate(turns)]
    # Behind real numbering, a name's first character is not taken for numbering or punctuation.
    if not all(name[0].isalpha() for name in rally.players):
        named = [f"{number}. {turn}" for number, turn in enumerate(named, start=1)]
    return "; ".join(named)


def piles_of(rally: Rally) -> tuple[Pile, ...]:
    """Each shot, under its place and its player."""
    return tuple(
        Pile(f"{index + 1}. {rally.players[index % 2]}", shot.cards)
        for index, shot in enumerate(rally.shots)
    )


class FindFault(Question):
    """A rally. An answer is a shot by its place, as in `shot 3`, or `no fault`."""

    kind = Kind.FAULT
    prompt = "Find the fault: a shot that does not return the one before it."

    def __init__(self, rally: Rally) -> None:
        refuse_long_rally(rally)
        if len(rally.shots) < 2:
            raise NotationError("A rally needs at least two shots before one can be a fault.")
        self.rally = rally
        self.verdicts = [compare(*pair, rally.rules) for pair in pairwise(rally.shots)]
        self._set_line(written(rally, passing=False), rally.rules)
        self.setting = f"The rally goes {', '.join(map(in_words, rally.shots))}."
        self.piles = piles_of(rally)
        self.choices = (
            *(
                Choice(f"shot {n}", f"Shot {n}: {in_words(s)}")
                for n, s in enumerate(rally.shots[1:], 2)
            ),
            Choice(NO_FAULT, "There is no fault"),
        )
        # With no fault, what is tested is the return that looks most like one.
        misleading = [
            verdict
            for verdict in self.verdicts
            if misled_by(verdict.first, verdict.second, verdict.rules)
        ]
        fault = rally.fault
        self._key = self.verdicts[fault - 1] if fault else (misleading or self.verdicts)[-1]
        self.rule = topic_of(self._key)

    def _mark(self, code: str) -> Mark:
        index = self._place(code)
        words = self.choices[index].words
        if code == NO_FAULT:
            return self._no_fault(words)
        verdict = self.verdicts[index]
        ruling = verdict.other_reading
        if not verdict.is_return:
            said = f"Shot {index + 2} is a fault. {verdict.explanation}"
            return Mark(code, words, True, said, None, ruling, verdict)
        said = f"Shot {index + 2} is a good return. {verdict.explanation} {self._the_fault()}"
        belief = misled_by(verdict.first, verdict.second, verdict.rules)
        return Mark(code, words, False, said, belief, ruling, verdict, topic_of(verdict))

    def _the_fault(self) -> str:
        """What someone who picked a good return still needs to hear."""
        if self.rally.fault is None:
            return "This rally has no fault at all."
        return f"The fault is shot {self.rally.fault + 1}. {self._key.explanation}"

    def _no_fault(self, words: str) -> Mark:
        verdict, fault = self._key, self.rally.fault
        if fault is None:
            lead, belief = "Every shot returns the one before it. For example,", None
        else:
            lead, belief = (
                f"Shot {fault + 1} is a fault.",
                misled_by(verdict.second, verdict.first, verdict.rules),
            )
        explanation = f"{lead} {verdict.explanation}"
        right = fault is None
        return Mark(NO_FAULT, words, right, explanation, belief, verdict.other_reading, verdict)

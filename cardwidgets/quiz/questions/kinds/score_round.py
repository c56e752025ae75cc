"""Score this 4 Card! round."""

import re
from collections.abc import Iterator

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted
from cardwidgets.fourcard.rules.cards import parse_cards, written
from cardwidgets.fourcard.rules.house_rules import Rules
from cardwidgets.fourcard.rules.notation import split_round
from cardwidgets.fourcard.rules.scoring import Outcome, Points, ScoredRound, score_round, worth
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Pile, Question

SCORES_OFFERED = 4
_SCORE = re.compile(r"(?:score )?([0-9]{1,4}) ?(?:to|[-–:]) ?([0-9]{1,4})")


def topic_of(scored: ScoredRound) -> str:
    """The rule that a round tests: a ruling if it rests on one, else the printed rule."""
    if ruled := [note.name for note in scored.notes if note.name != "look"]:
        return ruled[0]
    return "wild" if any(side[0].is_wild for side in scored.sides) else str(scored.outcome)


class ScoreRound(Question):
    """Both players' cards. An answer is their points, as in `score 4 to 0`."""

    kind = Kind.SCORE
    prompt = "What does each player score?"

    def __init__(self, text: str, rules: Rules) -> None:
        self.scored = scored = score_round(text, rules=rules)
        # As typed: cards that the round never needs are part of the puzzle.
        self.sides = [parse_cards(side, rules.deck) for side in split_round(text)]
        self._set_line(" against ".join(map(written, self.sides)), rules)
        self.rule = topic_of(scored)
        self.setting = " ".join(
            f"{name} turns up {side[0]}."
            if len(side) == 1
            else f"{name} turns up {side[0]}, and has {written(side[1:])} left, in that order."
            for name, side in zip(scored.players, self.sides, strict=True)
        )
        self.piles = tuple(map(Pile, scored.players, self.sides))
        self._mistakes: dict[Points, str] = {scored.points: ""}
        for points, mistake in self._likely_mistakes():
            self._mistakes.setdefault(points, mistake)
        self.choices = self._shuffled(map(self._choice, list(self._mistakes)[:SCORES_OFFERED]))

    def _choice(self, points: Points) -> Choice:
        (one, other), (ours, theirs) = self.scored.players, points
        return Choice(f"score {ours} to {theirs}", f"{one} {ours}, {other} {theirs}")

    def _likely_mistakes(self) -> Iterator[tuple[Points, str]]:
        """Scores that a misread rule would give, each with what was misread."""
        deck, (ours, theirs) = self.scored.rules.deck, self.sides
        firsts = ours[0].number, theirs[0].number
        lasts = worth(ours[-1], deck), worth(theirs[-1], deck)
        high, low = max(firsts), min(firsts)
        if self.scored.outcome is Outcome.FOLLOW_UP:
            totals = sum(worth(c, deck) for c in ours), sum(worth(c, deck) for c in theirs)
            yield _to_higher(lasts, max(lasts)), "In a follow-up the lower card scores too."
            yield _to_higher(firsts, high), "The first cards score only on the same shape."
            yield firsts, "Those are the first cards' numbers."
            yield totals, "That adds up all four cards, but only one counts."
            yield (0, 0), "These first cards do not end the round."
        elif self.scored.outcome is Outcome.SAME_SHAPE:
            yield firsts, "That gives points to both cards, but only one scores."
            if len(ours) > 1 and len(theirs) > 1:
                yield lasts, "Those are the last cards, but this round has no follow-up."
            yield _to_higher(firsts, high - low), "That is the gap between the two numbers."
            yield _to_higher(firsts, high + low), "That adds the two numbers together."
        else:
            yield firsts, "That gives each player their first card's number."
            yield lasts, "Those are the last cards, but this round has no follow-up."
            yield (high, 0), "Neither first card is higher."
            yield (0, high), "Neither first card is higher."
        yield (self.scored.points[1], self.scored.points[0]), "That is the wrong way round."
        yield (0, 0), "Somebody does score here."
        yield (lasts[0], 0), "That leaves out the second player."
        yield (0, lasts[1]), "That leaves out the first player."

    def _mark(self, code: str) -> Mark:
        match = _SCORE.fullmatch(code)
        if not match:
            raise CardError(f'Cannot read {quoted(code)} as a score, such as "score 4 to 0".')
        points, scored = (int(match[1]), int(match[2])), self.scored
        mistake = self._mistakes.get(points, f"It is not {points[0]} to {points[1]}.")
        explanation = f"{mistake} {scored.explanation}".lstrip()
        ruling = " ".join(map(str, scored.notes))
        return Mark(*self._choice(points), points == scored.points, explanation, ruling=ruling)


def _to_higher(numbers: Points, points: int) -> Points:
    """`points` for whoever has the higher number, and nothing for the other."""
    first, second = numbers
    return points if first > second else 0, points if second > first else 0

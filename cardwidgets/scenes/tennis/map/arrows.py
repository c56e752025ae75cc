"""A map's arrows: the verdict on each pair of its shots, and what a house rule does to it."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from cardwidgets.core.errors import IllegalShotError
from cardwidgets.tennis.rules.hierarchy import Result
from cardwidgets.tennis.rules.house_rules import Rules, parse_shot
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import Verdict, compare


class Arrow(NamedTuple):
    """Two shots, the winner first. `change` says what the house rules changed, if anything."""

    verdict: Verdict
    change: str

    @property
    def key(self) -> str:
        """Its name, whichever way it points."""
        return key(self.verdict.first, self.verdict.second)


class Arrows:
    """Every arrow among some shots, under one set of rules.

    Attributes:
        rules: The house rules.
        shots: The shots that they allow.
        barred: For each of the others, why it is no shot.
        all: An arrow for each pair of `shots`.
    """

    def __init__(self, shots: Sequence[Shot], rules: Rules) -> None:
        self.rules = rules
        self.barred = {shot: why for shot in shots if (why := _refusal(shot, rules))}
        self.shots = [shot for shot in shots if shot not in self.barred]
        self.all = [_arrow(*pair, rules) for pair in combinations(self.shots, 2)]

    def around(self, shot: Shot) -> tuple[list[Shot], list[Shot], list[Shot]]:
        """The shots that this one beats, those that beat it, and those that match it."""
        beaten, winners, equals = list[Shot](), list[Shot](), list[Shot]()
        for verdict in (arrow.verdict for arrow in self.all):
            is_match = verdict.result is Result.MATCH
            if verdict.first == shot:
                (equals if is_match else beaten).append(verdict.second)
            elif verdict.second == shot:
                (equals if is_match else winners).append(verdict.first)
        return beaten, winners, equals


def key(first: Shot, second: Shot) -> str:
    """Names a pair. It goes by the alphabet, so that it tells nothing of who wins."""
    return "|".join(sorted((str(first), str(second))))


def _refusal(shot: Shot, rules: Rules) -> str:
    try:
        parse_shot(shot, rules)
    except IllegalShotError as error:
        return str(error)
    return ""


def _arrow(first: Shot, second: Shot, rules: Rules) -> Arrow:
    verdict = compare(first, second, rules)
    if verdict.result is Result.SECOND:
        verdict = compare(second, first, rules)
    standard = compare(verdict.first, verdict.second)
    if standard.result is not verdict.result:
        return Arrow(verdict, f"With no house rule, {standard.headline}.")
    if standard.is_return != verdict.is_return:
        return Arrow(verdict, "With no house rule, either returns the other.")
    return Arrow(verdict, "")

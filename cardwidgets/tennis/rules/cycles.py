"""Where "beats" runs in a circle among a few shots. It only reads the engine's verdicts."""

from collections.abc import Sequence
from itertools import permutations
from typing import TypeAlias

from cardwidgets.tennis.rules.hierarchy import Result, Rule
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import Verdict, compare

# Three verdicts that the first shot wins. Each one's loser is the next one's winner.
Cycle: TypeAlias = tuple[Verdict, ...]


def wins(shots: Sequence[Shot], rules: Rules | None = None) -> dict[tuple[Shot, Shot], Verdict]:
    """The verdict for each `(winner, loser)` among the shots."""
    verdicts = (compare(first, second, rules) for first, second in permutations(shots, 2))
    return {(v.first, v.second): v for v in verdicts if v.result is Result.FIRST}


def cycles(shots: Sequence[Shot], rules: Rules | None = None) -> list[Cycle]:
    """Every cycle of three, the plainest first. Printed rules are plainer than rulings."""
    won = wins(shots, rules)
    found = [
        (won[a, b], won[b, c], won[c, a])
        for index, a in enumerate(shots)
        for b, c in permutations(shots[index + 1 :], 2)
        if (a, b) in won and (b, c) in won and (c, a) in won
    ]
    return sorted(found, key=_difficulty)


def counts_cards(cycle: Cycle) -> bool:
    """Whether it goes through extra cards."""
    return any(verdict.rule is Rule.THREE_MORE_CARDS for verdict in cycle)


def ring(shots: Sequence[Shot]) -> list[Shot]:
    """The shots in a circle, each put where it loses to the one before and beats the next.

    Such a place may not exist, and then the best is taken. Adding a shot moves no other.
    """
    won = wins(shots)
    circle: list[Shot] = []
    for shot in shots:
        neighbours = zip(circle, circle[1:] + circle[:1], strict=True)
        gains = [((a, shot) in won) + ((shot, b) in won) - ((a, b) in won) for a, b in neighbours]
        best = max(reversed(range(len(gains))), key=gains.__getitem__, default=0)
        circle.insert(best + 1, shot)
    return circle


def _difficulty(cycle: Cycle) -> tuple[int, int, int]:
    # With an Ace against a face as well as three more cards, it would teach two things at once.
    twists = {v.rule for v in cycle} & {Rule.THREE_MORE_CARDS, Rule.ACE_BEATS_FACES}
    return sum(len(v.rulings) for v in cycle), len(twists), sum(len(v.first) for v in cycle)

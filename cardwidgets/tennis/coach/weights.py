"""How much each factor of a move counts. That varies: a point is dearer near the end, for one."""

import json
from functools import cache
from math import inf
from operator import add, mul
from pathlib import Path
from typing import NamedTuple

from cardwidgets.tennis.coach.factors import Factors, Unseen, hand_worth
from cardwidgets.tennis.coach.forecasts import FARTHEST, Setting, Stage

WEIGHTS = Path(__file__).with_name("weights.json")
_LARGE_HAND, _ENOUGH_GUARDS = 12, 3
# However the rest add up, it is better to keep a card than not, and a high one than a low one.
LEAST = Factors(*[-inf] * len(Factors._fields))._replace(
    first_ace=0.05,
    more_aces=0.05,
    faces=0.05,
    highest_number=0.02,
    next_number=0.02,
    other_numbers=0.02,
    own_cards=0.1,
)
# Usually it pays to attack with a second card, to let and to give up points, all to win the fight
# over faces. Where two numbers return a face there is no such fight, and these are added.
# `benchmarks/other_rules.py` shows what they are for.
_CAUTION = Factors(*[0] * len(Factors._fields))._replace(
    first_card_lost=-0.45, let=-0.7, point=-0.4
)


class Situation(NamedTuple):
    """What holds before the move. Each is near 0 in a usual position, and none is ever large."""

    always: float
    their_win_near: float
    own_cards: float
    their_cards: float
    unseen_faces: float
    points_behind: float
    guards: float  # Faces and Aces in hand.


class Weights(NamedTuple):
    """A row for each of the `Factors`, and one for each term of the forecast's `Setting`."""

    merit: tuple[Situation, ...]
    forecast: tuple[Stage, ...]

    def in_situation(self, situation: Situation, *, cautious: bool = False) -> Factors:
        """The weight of each factor."""
        sums = [sum(map(mul, row, situation)) for row in self.merit]
        if cautious:
            sums = list(map(add, sums, _CAUTION))
        return Factors(*map(max, sums, LEAST))


def situation_of(cards: int, guards: int, unseen: Unseen, needs: tuple[int, int]) -> Situation:
    """For a hand of so many `cards`. Each part is kept to the range in which it was fitted."""
    mine, theirs = min(needs[0], FARTHEST), min(needs[1], FARTHEST)
    return Situation(
        1,
        1 / theirs - 0.4,
        hand_worth(min(cards, _LARGE_HAND)) / 3,
        hand_worth(min(unseen.held, _LARGE_HAND)) / 3,
        min(1, 4 * unseen.faces / max(1, unseen.total) - 1),
        (mine - theirs) / 3,
        min(guards, _ENOUGH_GUARDS) / 2 - 0.75,
    )


@cache
def shipped_weights() -> Weights:
    """Those in `weights.json`."""
    saved = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    merit = tuple(Situation(*saved["merit"][name]) for name in Factors._fields)
    return Weights(merit, tuple(Stage(*saved["forecast"][name]) for name in Setting._fields))

"""All that the coach weighs about a move. Its merit is the sum of these, each times its weight.

They come from a view alone. Aces, faces and numbers are roles here, which `worth.py` gives to
cards by the rules in force. `weights.json` was fitted to exactly these.
"""

from functools import lru_cache
from math import log
from typing import NamedTuple

from cardwidgets.tennis.coach.replies import Cost
from cardwidgets.tennis.coach.worth import Holding
from cardwidgets.tennis.rules.hierarchy import Figures

_COMFORTABLE = 6  # Two hands larger than this nearly always hold a one-card return.
_HOARD = 30  # With more than this in the hands, the same few cards go round for ever.
_AVERAGE_NUMBER = 6


class Factors(NamedTuple):
    """One move: the hands that it leaves, the move itself, and what a reply would be."""

    first_ace: float
    more_aces: float
    faces: float
    highest_number: float
    next_number: float
    other_numbers: float
    own_cards: float
    their_cards: float
    card_lead: float
    glut: float  # Counting it against a move keeps rallies from going on and on.
    let: float = 0
    point: float = 0
    face_shot: float = 0
    ace_shot: float = 0
    cards_lost: float = 0
    first_card_lost: float = 0
    number_shot: float = 0
    costs_a_face: float = 0
    costs_several_cards: float = 0
    costs_many_cards: float = 0
    takes_the_point: float = 0
    free_point: float = 0
    face_comes_back: float = 0  # Looking one reply ahead: to a hand with no face or Ace left.
    higher_comes_back: float = 0  # The same for a number card above all those left.


class Unseen(NamedTuple):
    """How many cards the other player holds, and what those may be."""

    held: int
    total: int
    aces: float
    faces: float
    plain: tuple[float, ...]


@lru_cache(maxsize=2**14)
def kept_factors(kept: Holding, draws: int, theirs: int) -> tuple[float, ...]:
    """The hands after a move and its `draws`. Each further card or face adds less than the last."""
    cards, aces, faces, plain = kept
    highest, following = (*plain, 0, 0)[:2]
    others = sum(plain[2:]) - _AVERAGE_NUMBER * len(plain[2:])
    mine = cards + draws
    return (
        min(aces, 1),
        max(aces - 1, 0),
        3 * log(1 + faces / 3),
        highest / 8,
        following / 8,
        others / 8,
        hand_worth(mine),
        hand_worth(theirs),
        max(0, mine - theirs),
        max(0, min(mine, theirs) - _COMFORTABLE) + 4 * max(0, mine + theirs - _HOARD),
    )


def hand_worth(cards: int) -> float:
    """0 for five cards, and about 1 more for the sixth."""
    return 7 * log((cards + 2) / 7)


def shape_factors(shot: Figures, lost: int) -> tuple[float, ...]:
    """From `let` to `number_shot`, for a shot that leaves the hand `lost` cards smaller."""
    plain = not (shot.faces or shot.aces)
    return 0, 0, shot.faces > 0, shot.aces > 0, lost, lost > 0, plain * shot.number / 10


def reply_factors(
    shot: Figures, cost: Cost, higher: float, need: int, *, free: bool, unguarded: bool
) -> tuple[float, ...]:
    """From `costs_a_face` on. Taking the last point is no factor, because it wins the game."""
    takes = cost.stuck if need > 1 else 0
    comes_back = unguarded * (cost.face + cost.several * (shot.faces > 0))
    return cost.face, cost.several, cost.many, takes, takes == 1 and free, comes_back, higher


def most_gain(weights: Factors) -> float:
    """The most that `reply_factors` can add to a shot that loses cards. Their shares add to 1."""
    comes_back = max(0, weights.face_comes_back)
    costs = weights.costs_a_face, weights.costs_several_cards, weights.costs_many_cards
    return comes_back + max(0, *costs, weights.takes_the_point, weights.higher_comes_back)

"""From the merit of a move to the chance of winning the game."""

from functools import cache
from math import comb, exp, inf, log, sqrt
from operator import mul
from typing import NamedTuple

from cardwidgets.tennis.coach.factors import Unseen, hand_worth
from cardwidgets.tennis.positions import Phase
from cardwidgets.tennis.views import View

FARTHEST = 5  # The weights were fitted on games to five points.


class Setting(NamedTuple):
    """What bears on the chance of winning besides the move. Only `merit` varies with that."""

    merit: float
    even: float
    race: float
    far_to_go: float
    their_cards_late: float
    their_cards: float
    their_faces: float
    their_aces: float
    discarding: float
    serving: float
    waiting: float
    waiting_for_serve: float
    own_last_point: float
    their_last_point: float


def setting_of(view: View, unseen: Unseen, merit: float) -> Setting:
    """The terms of the forecast. A good hand counts for more as the end comes near."""
    mine, theirs = (min(need, FARTHEST) for need in needs_of(view))
    nearness = sqrt(6 / (mine + theirs))
    held, phase, waiting = unseen.held, view.phase, view.turn != view.seat
    share = held / max(1, unseen.total)
    return Setting(
        merit * nearness,
        1,
        _race(mine, theirs),
        nearness,
        hand_worth(held) * nearness,
        hand_worth(held),
        log(1 + share * unseen.faces),
        share * unseen.aces,
        phase is Phase.DISCARD and not waiting,
        phase is Phase.SERVE and not waiting,
        waiting,
        waiting and phase is not Phase.RETURN,
        mine == 1,
        theirs == 1,
    )


def chance_of(view: View, unseen: Unseen, merit: float, weights: Setting) -> float:
    """The chance of winning after a move of this merit. An infinite merit is a certainty."""
    if abs(merit) == inf:
        return float(merit > 0)
    log_odds: float = sum(map(mul, setting_of(view, unseen, merit), weights))
    if max(needs := needs_of(view)) > FARTHEST:
        # In a longer game, one position counts for less.
        near = [min(need, FARTHEST) for need in needs]
        log_odds = _race(*needs) + (log_odds - _race(*near)) * sqrt(sum(near) / sum(needs))
    return 1 / (1 + exp(-max(-30, min(30, log_odds))))


def needs_of(view: View) -> tuple[int, int]:
    """The points that the player still needs, and those that the other does."""
    goal = view.rules.points_to_win
    return goal - view.score[view.seat], goal - view.score[1 - view.seat]


@cache
def _race(mine: int, theirs: int) -> float:
    """The log odds of getting `mine` points before they get `theirs`, if each is a coin flip."""
    flips = mine + theirs - 1
    wins = sum(comb(flips, heads) for heads in range(mine, flips + 1))
    return log(wins) - log(2**flips - wins)

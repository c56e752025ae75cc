"""From the merit of a move to the chance of winning the game."""

from collections.abc import Callable, Sequence
from functools import cache
from math import comb, exp, inf, log, log1p, sqrt
from operator import mul
from typing import NamedTuple

from cardwidgets.tennis.coach.factors import Factors, Unseen
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.views import View

FARTHEST = 5  # The weights were fitted on games to five points.
_FEW = 3


class Setting(NamedTuple):
    """What bears on the chance of winning. Only the first varies with the move."""

    gain: float  # The move's merit, less that of the hand as it stands.
    even: float
    race: float
    far_to_go: float
    own_aces: float
    own_faces: float
    own_numbers: float
    own_cards: float
    own_cards_late: float
    own_few: float  # One concession refills a tiny hand, so it is less bad than it looks.
    their_aces: float
    their_faces: float
    their_cards: float
    their_cards_late: float
    their_few: float
    opening: float
    discarding: float
    serving: float
    waiting: float
    waiting_for_serve: float


class Stage(NamedTuple):
    """A match point is another kind of game, so each adds its own part to every weight."""

    always: float
    own_last_point: float
    their_last_point: float
    deciding_point: float


def setting_of(view: View, unseen: Unseen, hand: Factors, gain: float) -> Setting:
    """The terms of the forecast. A good move counts for more as the end comes near."""
    mine, theirs = (min(need, FARTHEST) for need in needs_of(view))
    nearness = sqrt(6 / (mine + theirs))
    phase, waiting = view.phase, view.turn != view.seat
    share = unseen.held / max(1, unseen.total)
    return Setting(
        gain * nearness,
        1,
        _race(mine, theirs),
        nearness,
        hand.first_ace + hand.more_aces,
        hand.faces,
        hand.highest_number + hand.next_number + hand.other_numbers,
        hand.own_cards,
        hand.own_cards * nearness,
        max(0, _FEW - len(view.hand)),
        share * unseen.aces,
        log(1 + share * unseen.faces),
        hand.their_cards,
        hand.their_cards * nearness,
        max(0, _FEW - unseen.held),
        phase is Phase.OPENING,
        phase is Phase.DISCARD and not waiting,
        phase is Phase.SERVE and not waiting,
        waiting,
        waiting and phase is not Phase.RETURN,
    )


class Forecast:
    """The chance of winning in one view. Its log odds rise in step with a move's merit."""

    def __init__(
        self, view: View, setting: Callable[[float], Setting], rows: Sequence[Stage]
    ) -> None:
        """`setting` takes a merit, and `rows` has a row for each term of that."""
        mine, theirs = needs_of(view)
        stage = Stage(1, mine == 1, theirs == 1, mine == theirs == 1)
        weights = Setting(*[sum(map(mul, row, stage)) for row in rows])
        self._base = _log_odds(view, setting(0), weights)
        self._slope = _log_odds(view, setting(1), weights) - self._base

    def chance(self, merit: float) -> float:
        """The chance after a move of this merit. An infinite merit is a certainty."""
        if abs(merit) == inf:
            return float(merit > 0)
        return 1 / (1 + exp(-max(-700, min(35, self._base + self._slope * merit))))

    def with_outright_win(self, merit: float, outright: float) -> float:
        """The merit of a shot that may win at once, and otherwise leads on with `merit`."""
        if outright in (0, 1):
            return inf if outright else merit
        # The odds of `outright + (1 - outright) * chance`, in a form that keeps its digits.
        odds = exp(max(-20, min(600, self._base + self._slope * merit)))
        return (log(odds + outright) - log1p(-outright) - self._base) / self._slope


def _log_odds(view: View, setting: Setting, weights: Setting) -> float:
    log_odds: float = sum(map(mul, setting, weights))
    if max(needs := needs_of(view)) > FARTHEST:
        # In a longer game, one position counts for less.
        near = [min(need, FARTHEST) for need in needs]
        log_odds = _race(*needs) + (log_odds - _race(*near)) * sqrt(sum(near) / sum(needs))
    return log_odds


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

"""The bot `strong`: it makes a move that the coach rates best, or equally good."""

from collections.abc import Sequence

from cardwidgets.tennis.cards import Cards
from cardwidgets.tennis.coach.evaluation import Scales, Weighed, alike, ranked
from cardwidgets.tennis.history import Action
from cardwidgets.tennis.positions import LET_DRAWS, LOSER_DRAWS, SHOT_DRAWS, WINNER_DRAWS
from cardwidgets.tennis.shots import Shot, known_shot
from cardwidgets.tennis.views import View

# Two large hands nearly always hold a one-card return, and their rally goes on and on. So each
# card past a comfortable size in the smaller hand counts a little against a move, in log odds.
_COMFORTABLE, _IMPATIENCE = 6, 0.04


def shot(view: View) -> Shot | Action:
    """Its serve or return, or `CONCEDE`."""
    best = choose(view, [move for move in Scales(view).sensible() if move.action is not Action.LET])
    return known_shot(best.cards) if best.action is Action.PLAY else best.action


def discard(view: View) -> Cards:
    """The cards that it can best spare."""
    return choose(view, Scales(view).sensible()).cards


def wants_let(view: View) -> bool:
    """Whether a let is better than any serve."""
    return choose(view, Scales(view).sensible()).action is Action.LET


def choose(view: View, moves: Sequence[Weighed]) -> Weighed:
    """The best move or, if an equally good one makes for shorter rallies, that one."""
    order = ranked(moves)
    good = (move for move in order if alike(move, order[0]))
    return max(good, key=lambda move: move.log_odds - _IMPATIENCE * _glut(view, move))


def _glut(view: View, move: Weighed) -> int:
    mine, theirs = len(view.hand), view.opponent_cards
    if move.action is Action.LET:
        mine, theirs = mine + LET_DRAWS, theirs + LET_DRAWS
    elif move.action is Action.CONCEDE:
        mine, theirs = mine + LOSER_DRAWS - 1, theirs + WINNER_DRAWS
    else:
        mine += SHOT_DRAWS - len(move.kinds)
    return max(0, min(mine, theirs) - _COMFORTABLE)

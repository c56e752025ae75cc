"""The bot `strong`: it makes the move that the coach rates highest."""

from cardwidgets.tennis.coach.evaluation import Evaluator, best_of
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.cards import Cards
from cardwidgets.tennis.rules.shots import Shot, known_shot


def shot(view: View) -> Shot | Action:
    """Its serve or return, or `CONCEDE`."""
    moves = Evaluator(view).sensible(hurried=True)
    best = best_of([move for move in moves if move.action is not Action.LET])
    return known_shot(best.cards) if best.action is Action.PLAY else best.action


def discard(view: View) -> Cards:
    """The cards that it can best spare."""
    return best_of(Evaluator(view).sensible()).cards


def wants_let(view: View) -> bool:
    """Whether a let is better than any serve."""
    return best_of(Evaluator(view).sensible(hurried=True)).action is Action.LET

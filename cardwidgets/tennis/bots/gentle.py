"""A bot for a first game: its rallies are short, and a newcomer usually beats it."""

from itertools import takewhile

from cardwidgets.tennis.bots.steady import cheapest_shot
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules.shots import Shot


def gentle_shot(view: View) -> Shot | None:
    """Its cheapest serve, or the highest single card that returns. `None` gives up the round.

    Rallies are long when both players return as cheaply as they can, so this one returns high.
    """
    if view.table is None:
        return cheapest_shot(view)
    singles = takewhile(lambda shot: len(shot) == 1, view.legal_shots())
    return max(singles, key=lambda shot: shot.cards[0].kind, default=None)

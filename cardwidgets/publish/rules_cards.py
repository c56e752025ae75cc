"""`rules_card`: either game's rules on one page."""

from cardwidgets import fourcard, tennis
from cardwidgets.core.checks import one_of
from cardwidgets.publish.fourcard_rules import fourcard_card
from cardwidgets.publish.paper import Printable
from cardwidgets.publish.tennis_rules import tennis_card


def rules_card(game: str | tennis.Rules | fourcard.Rules) -> Printable:
    """A game's rules on one page, with the printed rules apart from our rulings.

    `game` is `"tennis"` or `"fourcard"`, or either game's `Rules` for a card with house rules.
    The engine works out every example.
    """
    if isinstance(game, tennis.Rules):
        return tennis_card(game)
    if isinstance(game, fourcard.Rules):
        return fourcard_card(game)
    is_tennis = one_of("game", game, ("tennis", "fourcard")) == "tennis"
    return tennis_card(tennis.Rules()) if is_tennis else fourcard_card(fourcard.Rules())

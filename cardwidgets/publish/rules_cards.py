"""`rules_card`: either game's rules on one page."""

from cardwidgets import fourcard, tennis
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted, suggestion
from cardwidgets.publish.fourcard_rules import fourcard_card
from cardwidgets.publish.paper import Printable
from cardwidgets.publish.tennis_rules import tennis_card

_GAMES: dict[str, tennis.Rules | fourcard.Rules] = {
    **dict.fromkeys(("tennis", "catgirltennis"), tennis.Rules()),
    **dict.fromkeys(("fourcard", "4card"), fourcard.Rules()),
}


def rules_card(game: str | tennis.Rules | fourcard.Rules) -> Printable:
    """A game's rules on one page, with the printed rules apart from our rulings.

    `game` is `"tennis"` or `"fourcard"`, or either game's `Rules` for a card with house rules.
    The engine works out every example.
    """
    name = "".join(filter(str.isalnum, game[:40].lower())) if isinstance(game, str) else ""
    rules = _GAMES.get(name, game)
    if isinstance(rules, tennis.Rules):
        return tennis_card(rules)
    if isinstance(rules, fourcard.Rules):
        return fourcard_card(rules)
    hint = suggestion(name, ("tennis", "fourcard"))
    raise CardError(
        f'game must be "tennis", "fourcard" or the Rules of either, not {quoted(game)}.{hint}'
    )

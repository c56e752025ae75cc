"""`rules_card`: either game's rules on one page."""

from cardwidgets import fourcard, tennis
from cardwidgets.core.checks import one_of
from cardwidgets.core.house_rules import changes
from cardwidgets.core.words import plural
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.markup import tag
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.publish.paper import Printable, document, sheet

# Many house rules, or a deck of long names, make many more lines. The card must stay one page.
_WORDY_DECK = 150
_STYLES = "html{{font-size:{}pt}}.sheet .cardwidgets-rules{{columns:1;--card:{}mm}}"


def rules_card(game: str | tennis.Rules | fourcard.Rules) -> Printable:
    """A game's rules on one page, as the Rules button shows them. Our rulings are marked.

    `game` is `"tennis"` or `"fourcard"`, or either game's `Rules` for a card with house rules.
    The engine works out every example.
    """
    if not isinstance(game, tennis.Rules | fourcard.Rules):
        is_tennis = one_of("game", game, ("tennis", "fourcard")) == "tennis"
        game = tennis.Rules() if is_tennis else fourcard.Rules()
    if isinstance(game, tennis.Rules):
        chips = 2 * game.points_to_win - 1
        title, rules = "Catgirl Tennis", tennis_sheet(game)
        needs = f"2 players, 52 cards, {chips} {plural(chips, 'point chip')} and a server chip"
        is_long = len(changes(game)) > 1 or "questions" in changes(game)
    else:
        title, rules, needs = "4 Card!", fourcard_sheet(game), "2 players"
        is_long = len(str(game.deck)) > _WORDY_DECK
    styles = _STYLES.format(*((9, 10) if is_long else (12, 14)))
    return document(
        f"{title}: the rules", sheet(title, tag("div", rules), aside=needs), styles=styles
    )

"""Still pictures of the 4 Card! widgets, for wherever widgets cannot run."""

from collections.abc import Iterable, Sequence

from cardwidgets.fourcard import Odds, Rules
from cardwidgets.fourcard.rules.cards import HAND_SIZE
from cardwidgets.pictures.fourcard import deck_picture, named_card, odds_picture, sides_picture
from cardwidgets.pictures.markup import Html, joined, sentence, still


def played_picture(
    players: Sequence[str], played: Iterable[list[str]], headline: str, reason: str
) -> Html:
    """Each player's four cards, face up as far as they have been played."""
    sides = [[*map(named_card, cards), *[None] * HAND_SIZE][:HAND_SIZE] for cards in played]
    return still(sides_picture(players, sides), sentence(headline, reason))


def lab_picture(rules: Rules, question: str, shown: Odds | None) -> Html:
    """The deck and the question, with the exact odds only if they have been asked for."""
    answer = odds_picture(shown) if shown else ""
    return joined([deck_picture(rules.deck), still(sentence("Guess first.", question)), answer])

"""What newcomers bring along from other card games, and when a wrong answer shows it."""

from cardwidgets.core.enums import Word
from cardwidgets.tennis.rules.hierarchy import in_usual_order
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules
from cardwidgets.tennis.rules.notation import RANKS
from cardwidgets.tennis.rules.shots import Shot


class Misconception(Word):
    """A belief that is true in many card games, but not in Catgirl Tennis."""

    KING_OVER_JACK = "king-over-jack"
    ACE_ALWAYS_HIGH = "ace-always-high"
    MORE_CARDS_ALWAYS_WIN = "more-cards-always-win"

    @property
    def words(self) -> str:
        """Its name: `King over Jack`."""
        return _TEXTS[self][0]

    @property
    def belief(self) -> str:
        """The belief, as someone who holds it would say it."""
        return _TEXTS[self][1]

    @property
    def correction(self) -> str:
        """What is true instead."""
        return _TEXTS[self][2]


_TEXTS = {
    Misconception.KING_OVER_JACK: (
        "King over Jack",
        "A higher face card wins",
        "In this game a Jack, a Queen and a King are all worth the same.",
    ),
    Misconception.ACE_ALWAYS_HIGH: (
        "Ace always high",
        "An Ace is always the best card",
        "An Ace beats face cards, but as a number it is just 1, and three extra cards beat it.",
    ),
    Misconception.MORE_CARDS_ALWAYS_WIN: (
        "More cards always win",
        "More cards always win",
        "It takes three extra cards to win that way. One or two are not enough.",
    ),
}


def beliefs_under(rules: Rules) -> list[Misconception]:
    """Those whose corrections are true under these rules."""
    if not in_usual_order(rules):
        return []
    usual_size = rules.extra_cards == DEFAULT_RULES.extra_cards
    return list(Misconception) if usual_size else [Misconception.KING_OVER_JACK]


def beliefs_for(favourite: Shot, other: Shot, rules: Rules = DEFAULT_RULES) -> list[Misconception]:
    """Each misconception by which `favourite` would seem to beat `other`, the likeliest first."""
    ranks = _top_face(favourite), _top_face(other)
    aces = [any(card.is_ace for card in shot) for shot in (favourite, other)]
    fits = {
        Misconception.ACE_ALWAYS_HIGH: aces == [True, False],
        Misconception.KING_OVER_JACK: ranks[0] > ranks[1] > 0,
        Misconception.MORE_CARDS_ALWAYS_WIN: len(favourite) > len(other),
    }
    return [belief for belief, fit in fits.items() if fit and belief in beliefs_under(rules)]


def misled_by(favourite: Shot, other: Shot, rules: Rules = DEFAULT_RULES) -> Misconception | None:
    """The misconception behind wrongly taking `favourite` to beat `other`, if one fits."""
    beliefs = beliefs_for(favourite, other, rules)
    # Whoever ranks a King over a Jack would still lose to the extra cards.
    by_size = len(other) - len(favourite) >= rules.extra_cards
    return next((b for b in beliefs if not (by_size and b is Misconception.KING_OVER_JACK)), None)


def _top_face(shot: Shot) -> int:
    return max((RANKS.index(card.rank) for card in shot if card.is_face), default=0)

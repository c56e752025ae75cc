"""House rules: the deck, and each question that the printed rules leave open."""

from dataclasses import dataclass

from cardwidgets.core.enums import Word
from cardwidgets.core.errors import CardError
from cardwidgets.core.house_rules import Choice, HouseRules, house_rule
from cardwidgets.core.words import quoted
from cardwidgets.fourcard.rules.cards import not_rules
from cardwidgets.fourcard.rules.deck import Deck

# The rows of the rules card that a house rule can change.
SAME_SHAPE, EQUAL_CARDS = "Same shape", "Equal cards"
FOLLOW_UP, SAME_NUMBER = "Nothing matches", "Same number"


class Tie(Word):
    """What happens when the first cards have the same shape and the same number."""

    NOBODY = "nobody"
    BOTH = "both"
    FOLLOW_UP = "follow-up"


class SameNumber(Word):
    """What happens when the first cards have the same number on different shapes."""

    FOLLOW_UP = "follow-up"
    NOBODY = "nobody"


class Leftovers(Word):
    """What happens to the cards that a round did not need."""

    DISCARD = "discard"
    KEEP = "keep"


@dataclass(frozen=True, eq=False, repr=False)
class Rules(HouseRules):
    """How to play. The defaults are our rulings; anything else is a house rule.

    Attributes:
        deck: The cards to play with.
        tie: After two equal first cards `"nobody"` scores, `"both"` do, or a `"follow-up"` comes.
        same_number: One number on two shapes brings a `"follow-up"`, or `"nobody"` scores.
        look: Whether each player sees their three cards in a follow-up, and chooses the last.
        leftovers: Whether to `"discard"` unplayed cards, or `"keep"` them and draw up to four.
    """

    deck: Deck = None  # type: ignore[assignment]  # The standard deck takes its place.
    tie: Tie | str = house_rule(
        Tie.NOBODY,
        Choice(
            {
                Tie.NOBODY: "nobody scores",
                Tie.BOTH: "two equal first cards both score",
                Tie.FOLLOW_UP: "two equal first cards bring a follow-up",
            },
            label="Two equal cards",
            part=EQUAL_CARDS,
        ),
    )
    same_number: SameNumber | str = house_rule(
        SameNumber.FOLLOW_UP,
        Choice(
            {
                SameNumber.FOLLOW_UP: "one number on two shapes brings a follow-up",
                SameNumber.NOBODY: "nobody scores when only the numbers match",
            },
            part=SAME_NUMBER,
        ),
    )
    look: bool = house_rule(
        False,
        Choice(
            {
                False: "nobody looks",
                True: "players look at their follow-up cards, and secretly choose the last",
            },
            part=FOLLOW_UP,
        ),
    )
    leftovers: Leftovers | str = house_rule(
        Leftovers.DISCARD,
        Choice(
            {
                Leftovers.DISCARD: "unplayed cards are discarded",
                Leftovers.KEEP: "unplayed cards are kept, and hands are filled up to four",
            },
            part=SAME_SHAPE,
        ),
    )

    def __post_init__(self) -> None:
        if not isinstance(self.deck, Deck | None):
            raise CardError(f"deck takes a fourcard.Deck(…), not {quoted(self.deck)}.")
        object.__setattr__(self, "deck", self.deck or Deck())
        super().__post_init__()


DEFAULT_RULES = Rules()


def check_rules(rules: object) -> Rules:
    """`rules`, or the default ones for `None`."""
    if rules is None:
        return DEFAULT_RULES
    if not isinstance(rules, Rules):
        raise not_rules(rules)
    return rules

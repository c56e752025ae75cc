"""The eight examples on the rule sheet."""

from cardwidgets.tennis.rules.house_rules import Rules, forbidden
from cardwidgets.tennis.rules.shots import Shot

# In each, the first shot loses and the second wins.
EXAMPLES: tuple[tuple[str, str], ...] = (
    ("2♣ 3♣", "6♣ 7♣"),
    ("9♣ 10♣", "Q♣"),
    ("K♣", "Q♣ 3♣"),
    ("K♣ 2♣", "J♣ 8♣"),
    ("K♣ 6♣", "J♣ Q♣"),
    ("K♣ Q♣ J♣", "A♣"),
    ("A♣", "2♣"),
    ("K♣", "2♣ 3♣ 4♣ 5♣"),
)


def is_allowed(example: tuple[str, str], rules: Rules) -> bool:
    """Whether these house rules leave both of an example's shots legal."""
    return not any(forbidden(Shot(cards).cards, rules) for cards in example)

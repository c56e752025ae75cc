"""The eight examples on the rule sheet."""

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

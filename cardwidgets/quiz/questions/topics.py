"""The rules that a quiz can ask about. Their names are in saved results, so they never change."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cardwidgets.core.house_rules import changes
from cardwidgets.tennis.rules.hierarchy import Rule
from cardwidgets.tennis.rules.house_rules import Rules

TENNIS, FOUR_CARD = "Catgirl Tennis", "4 Card!"
# What a question counts for when a house rule makes its topic's words untrue. It is not in RULES.
POOR_MOVE = "poor-move"  # What a legal move counts for, if it is not the one to find.
HOUSE_RULE = "house-rule"


class Topic(NamedTuple):
    """One rule of either game.

    Attributes:
        name: What `generate(rule=…)` and results files call it.
        game: `"Catgirl Tennis"` or `"4 Card!"`.
        words: The rule as a player would say it.
        is_printed: Whether the rule sheet says it. If not, it is our ruling.
    """

    name: str
    game: str
    words: str
    is_printed: bool = True

    @property
    def label(self) -> str:
        """Its words, marked if it is only our ruling."""
        return self.words if self.is_printed else f"{self.words} (our ruling)"


_TOPICS = (
    *(Topic(str(rule), TENNIS, rule.words) for rule in Rule if rule is not Rule.HOUSE_QUESTION),
    Topic("no-ace-with-face", TENNIS, "An Ace never goes with a face"),
    Topic("opening", TENNIS, "Draw seven, discard two"),
    Topic("coin", TENNIS, "A coin picks the first server"),
    Topic("serve", TENNIS, "The server has to play"),
    Topic("let", TENNIS, "A let gives both players two cards"),
    Topic("draw", TENNIS, "Every shot draws one card"),
    Topic("empty-deck", TENNIS, "The discards become the new deck"),
    Topic("conceding", TENNIS, "You may concede even with a return"),
    Topic("round-end", TENNIS, "The point and the draws after a round"),
    Topic("next-server", TENNIS, "The serve changes every round"),
    Topic("game-end", TENNIS, "Five points win the game"),
    Topic("quick-game", TENNIS, "Three points win a Quick Game"),
    Topic("number", TENNIS, "How several cards make one number", is_printed=False),
    Topic("ace-with-numbers", TENNIS, "An Ace with numbers still beats faces", is_printed=False),
    Topic("count-before-ace", TENNIS, "Extra cards come before the Ace", is_printed=False),
    Topic("deal", FOUR_CARD, "Four cards each, face down"),
    Topic("pick", FOUR_CARD, "Both pick blind and turn up together"),
    Topic("same-shape", FOUR_CARD, "Same shape: the higher number scores"),
    Topic("follow-up", FOUR_CARD, "In a follow-up, the last cards score"),
    Topic("wild", FOUR_CARD, "A wild or blank is any card you like"),
    Topic("next-round", FOUR_CARD, "Four new cards every round"),
    Topic("highest-total", FOUR_CARD, "When the deck is used up, the higher total wins"),
    Topic("tie", FOUR_CARD, "Two equal first cards", is_printed=False),
    Topic("same-number", FOUR_CARD, "One number on two shapes", is_printed=False),
    Topic("wild-last", FOUR_CARD, "A wild that comes last counts highest", is_printed=False),
    Topic("match-on-the-way", FOUR_CARD, "Matches in a follow-up do not count", is_printed=False),
)

RULES: Mapping[str, Topic] = MappingProxyType({topic.name: topic for topic in _TOPICS})
"""Every rule that a quiz can ask about, by name."""


def own_rule(question: str) -> str:
    """What a teacher's own question counts for. It is its own rule, and is not in `RULES`."""
    return f"“{question}”"


def topic_named(rule: str) -> Topic:
    """A rule of either game, `HOUSE_RULE`, `POOR_MOVE` or an `own_rule`."""
    if rule == POOR_MOVE:
        return Topic(rule, TENNIS, "Finding the best of the legal moves")
    if rule == HOUSE_RULE:
        return Topic(rule, TENNIS, "Your house rules")
    return RULES.get(rule) or Topic(rule, "Teacher's question", rule)


# The house rules that make a topic's words untrue.
_OVERRULED_BY = {
    "opening": ("opening_cards", "opening_discards"),
    "let": ("let_draws",),
    "draw": ("shot_draws",),
    "game-end": ("points_to_win",),
}


def topic_under(rule: str, rules: Rules) -> str:
    """The name of a printed rule, or `HOUSE_RULE` if these rules have changed it."""
    return rule if changes(rules).keys().isdisjoint(_OVERRULED_BY.get(rule, ())) else HOUSE_RULE

"""House rules at the end of a question's line: `wins: 5 6 against 9 with number=highest`."""

import re

from cardwidgets.core.errors import NotationError
from cardwidgets.core.house_rules import changes_in_words, parse_rules, split_settings, write_rules
from cardwidgets.core.words import listed, plural
from cardwidgets.fourcard.rules import house_rules as fourcard_rules
from cardwidgets.tennis.rules import house_rules as tennis_rules

QUICK_GAME = 3
_WITH = re.compile(r"\bwith\s+(?=[a-z_]+\s*=)(?!(?:wild|blank)\s*=)", re.IGNORECASE)
Settings = dict[str, str]
AnyRules = tennis_rules.Rules | fourcard_rules.Rules


def split_off(text: str) -> tuple[str, Settings]:
    """A line without its house rules, and those rules, not yet checked."""
    cards, *settings = _WITH.split(text, maxsplit=1)
    return cards.strip(" ,"), split_settings("".join(settings))


def for_four_card(settings: Settings) -> fourcard_rules.Rules:
    """4 Card! under these settings."""
    if "deck" in settings:
        raise NotationError("A question uses the standard 4 Card! deck.")
    return fourcard_rules.Rules(**parse_rules(settings, fourcard_rules.DEFAULT_RULES))


def written(rules: AnyRules) -> str:
    """` with number=highest`, or nothing for the default rules."""
    changes = write_rules(rules)
    return f" with {changes}" if changes else ""


def in_words(rules: AnyRules) -> str:
    """`House rule: a return must win outright.`, or nothing for the default rules."""
    # The Quick Game is printed on the sheet.
    is_quick = isinstance(rules, tennis_rules.Rules) and rules.points_to_win == QUICK_GAME
    words = changes_in_words(rules, lambda name, _: not (is_quick and name == "points_to_win"))
    joined = "; ".join(words) if any("," in clause for clause in words) else listed(words)
    return f"{plural(len(words), 'House rule')}: {joined}." if words else ""

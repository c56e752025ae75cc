"""A `rules-card` block: a game's rules, as the Rules button shows them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from cardwidgets import fourcard, tennis
from cardwidgets.core.checks import one_of
from cardwidgets.walkthrough.headers import fourcard_rules, one_line, tennis_rules
from cardwidgets.walkthrough.lines import Fenced, Headers
from cardwidgets.walkthrough.model import Block, Example
from cardwidgets.walkthrough.slips import Slips


@dataclass(frozen=True)
class RulesCard(Block):
    """A `rules-card` block."""

    rules: tennis.Rules | fourcard.Rules

    examples = (Example("The rules", "The rules", ("tennis",)),)

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        headers = Headers(block.lines, ("rules", "deck"), slips)
        line = one_line(headers.body, "tennis", slips)
        with slips.at(line.number):
            if one_of("The game", line.text.lower(), ("tennis", "fourcard")) == "fourcard":
                return cls(block.line, fourcard_rules(headers))
            return cls(block.line, tennis_rules(headers, block))
        return None

    def told(self) -> Iterator[str]:
        is_tennis = isinstance(self.rules, tennis.Rules)
        yield f"The rules of {'Catgirl Tennis' if is_tennis else '4 Card!'}."


BLOCK = RulesCard

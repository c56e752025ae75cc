"""An `odds` block: the odds lab."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from cardwidgets import fourcard
from cardwidgets.core.errors import NotationError
from cardwidgets.fourcard.text import records as fourcard_records
from cardwidgets.walkthrough.headers import fourcard_rules, one_line
from cardwidgets.walkthrough.lines import Fenced, Headers
from cardwidgets.walkthrough.model import Block, Example, Guest
from cardwidgets.walkthrough.slips import Slips


@dataclass(frozen=True)
class Odds(Block):
    """An `odds` block. The rules hold the deck."""

    rules: fourcard.Rules

    examples = (Example("The odds lab", "What are the odds?", ("wilds=0, blanks=0",)),)

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        headers = Headers(block.lines, ("rules", "deck"), slips)
        deck = None
        if headers.body:
            line = one_line(headers.body, "wilds=4, blanks=0", slips)
            with slips.at(line.number):
                if "deck" in headers:
                    raise NotationError("This block has a deck already.")
                deck = fourcard_records.parse_deck(line.text)
        return cls(block.line, fourcard_rules(headers, deck))

    def told(self) -> Iterator[str]:
        yield f"The odds lab, with {self.rules.deck}."

    def guest(self) -> Guest:
        return "OddsLab", {"rules": self.rules}


BLOCK = Odds

"""A `fourcard` block: rounds of 4 Card!."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

from cardwidgets import fourcard
from cardwidgets.core.errors import NotationError
from cardwidgets.core.players import DEFAULT_PLAYERS, Players
from cardwidgets.core.words import YOU
from cardwidgets.fourcard.text import records as fourcard_records
from cardwidgets.walkthrough.headers import fourcard_rules
from cardwidgets.walkthrough.lines import Fenced, Headers, parse_players
from cardwidgets.walkthrough.model import Block, Example, captioned
from cardwidgets.walkthrough.slips import Slips

_ASKS_WILD = re.compile(r"\?[^,]*?(?:wild|blank)", re.IGNORECASE)


@dataclass(frozen=True)
class Round:
    """One round of 4 Card!, which the learner plays if it is `asked`."""

    scored: fourcard.ScoredRound
    asked: bool
    caption: str
    line: int = field(compare=False)


@dataclass(frozen=True)
class Rounds(Block):
    """A `fourcard` block."""

    rounds: tuple[Round, ...]
    rules: fourcard.Rules
    players: Players

    has_captions = True
    examples = (
        Example(
            "4 Card! rounds",
            "Turn up a card",
            ("square 4 against square 2", "? circle 3 against circle 1  # Now you try."),
        ),
    )

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        known = len(slips)
        headers = Headers(block.lines, ("rules", "deck", "players"), slips)
        if not headers.body:
            raise NotationError('This block needs a round, such as "square 4 against square 2".')
        rules = fourcard_rules(headers)
        if len(slips) > known:
            return None  # Every card of a misread deck would be a slip too.
        asks = any(line.text.startswith("?") for line in headers.body)
        usual = (YOU, DEFAULT_PLAYERS[1]) if asks else DEFAULT_PLAYERS
        players = headers.read("players", parse_players, usual)
        rounds = []
        for line in headers.body:
            with slips.at(line.number):
                scored = fourcard.score_round(line.text.lstrip("? "), rules=rules, players=players)
                rounds.append(Round(scored, line.text[:1] == "?", line.caption, line.number))
        return cls(block.line, tuple(rounds), rules, players)

    @staticmethod
    def heavy_lines(block: Fenced) -> int:
        """Its lines, and each way that its wilds can be declared."""
        headers = Headers(block.lines, ("deck",), Slips())
        deck = headers.read("deck", fourcard_records.parse_deck, fourcard.Deck())
        wilds = sum(bool(_ASKS_WILD.match(line.text)) for line in headers.body)
        return len(block.lines) + wilds * (len(deck.faces) - 1)

    def told(self) -> Iterator[str]:
        for each in self.rounds:
            asking = "? " if each.asked else ""
            yield captioned(asking + each.scored.explanation, each.caption)


BLOCK = Rounds

"""A `play` block: a free game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, Self

from cardwidgets import fourcard, tennis
from cardwidgets.core.errors import NotationError
from cardwidgets.core.players import CAT_NAMES
from cardwidgets.core.words import YOU, quoted
from cardwidgets.fourcard import bots as fourcard_bots
from cardwidgets.tennis.bots import bot as tennis_bots
from cardwidgets.walkthrough.headers import fourcard_rules, one_line, tennis_rules
from cardwidgets.walkthrough.lines import Fenced, Headers
from cardwidgets.walkthrough.model import Block, Example, Guest
from cardwidgets.walkthrough.slips import Slips

_PLAY = re.compile(r"(?:catgirl )?(tennis|(?:four|4)[ -]?card)!?(?: (?:against|vs?\.?) (.+?))?\.?")


@dataclass(frozen=True)
class Play(Block):
    """A `play` block. The `opponent` is a built-in bot's name, or `None` for a friend."""

    game: Literal["tennis", "fourcard"]
    opponent: str | None
    rules: tennis.Rules | fourcard.Rules

    examples = (
        Example("A free game", "Play", ("Rules: points_to_win=3", "tennis against gentle")),
    )

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        headers, example = Headers(block.lines, ("rules", "deck"), slips), "tennis against gentle"
        line = one_line(headers.body, example, slips)
        with slips.at(line.number):
            match = _PLAY.fullmatch(line.text.lower())
            if not match:
                raise NotationError(f'Write "{example}" or "fourcard", not {quoted(line.text)}.')
            friend = match[2] in ("friend", "a friend")
            if match[1] != "tennis":
                bot = None if friend else match[2] or "standard"
                fourcard_bots.check_bot(bot or "standard")
                return cls(block.line, "fourcard", bot, fourcard_rules(headers))
            bot = None if friend else tennis_bots.check_bot(match[2] or "gentle").name
            return cls(block.line, "tennis", bot, tennis_rules(headers, block))
        return None

    def told(self) -> Iterator[str]:
        game = "Catgirl Tennis" if self.game == "tennis" else "4 Card!"
        yield f"A game of {game} against {self.opponent or 'a friend'}."

    def guest(self) -> Guest:
        given = {"opponent": self.opponent, "rules": self.rules}
        if self.game == "fourcard":
            return "FourCardTable", given
        players = (YOU, CAT_NAMES[self.opponent]) if self.opponent else None
        return "TennisTable", {**given, "players": players}


BLOCK = Play

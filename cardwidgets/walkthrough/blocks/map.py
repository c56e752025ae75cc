"""A `map` block: the map of shots."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from cardwidgets import tennis
from cardwidgets.core.words import listed, quoted
from cardwidgets.tennis.play.rally_notation import split_rally
from cardwidgets.tennis.text.map_shots import MOST_SHOTS, check_map_shots
from cardwidgets.walkthrough.headers import tennis_rules
from cardwidgets.walkthrough.lines import Fenced, Headers
from cardwidgets.walkthrough.model import Block, Example, Guest
from cardwidgets.walkthrough.slips import Slips


@dataclass(frozen=True)
class Map(Block):
    """A `map` block. With no `shots` it shows the usual ones."""

    shots: tuple[tennis.Shot, ...] | None
    rules: tennis.Rules

    examples = (Example("The map of shots", "No best shot", ("A, K, 10 9",)),)

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        known = len(slips)
        headers = Headers(block.lines, ("rules",), slips)
        rules = tennis_rules(headers, block)
        shots: list[tennis.Shot] = []
        for line in headers.body[: MOST_SHOTS + 1]:
            with slips.at(line.number):
                turns = split_rally(line.text)
                shots += [tennis.Shot(turn.cards) for turn in turns]
                if label := next((turn.label for turn in turns if turn.label), ""):
                    slips.mark(
                        line.number, f"A map shows no names. Take out {quoted(label + ':')}."
                    )
        if len(slips) == known:
            with slips.at(headers.body[-1].number if headers.body else block.line):
                chosen = check_map_shots("A map", shots) if headers.body else None
                return cls(block.line, chosen, rules)
        return None

    def told(self) -> Iterator[str]:
        yield f"The map of {listed(self.shots or ['shots'])}."

    def guest(self) -> Guest:
        return "HierarchyMap", {"shots": self.shots, "rules": self.rules}


BLOCK = Map

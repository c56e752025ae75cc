"""The lines inside a block, and the headers among them."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from cardwidgets.core.errors import NotationError
from cardwidgets.core.players import Players, check_players
from cardwidgets.core.text import INVISIBLE, check_caption, plain, without_bullet
from cardwidgets.core.words import quoted
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules
from cardwidgets.walkthrough.slips import Slips

T = TypeVar("T")
U = TypeVar("U")

_PLAYERS = re.compile(r"\W*players\s*:(.*)", re.IGNORECASE)  # A name may start with anything.
_LETTERING = re.compile(r"^(?:\(\w+\)|[a-z]\))\s+(?=[^#:]+:)")
_ROUND = re.compile(r"[○●■□▪▫◆◇] *[0-9]")  # That is a card, whatever shapes the deck has.


class Line(NamedTuple):
    """A line that is not blank. `whole` is what follows its indent."""

    number: int
    indent: int
    whole: str

    @property
    def text(self) -> str:
        """What comes before any `#`, with single spaces."""
        return " ".join(plain(self.whole.partition("#")[0]).split())

    @property
    def caption(self) -> str:
        """What follows the `#`."""
        return check_caption(self.whole.partition("#")[2])

    @property
    def label(self) -> str:
        """What comes before the first colon, or else all the text, in small letters."""
        return self.text.partition(":")[0].strip().lower()


@dataclass
class Fenced:
    """A block before it is read.

    Attributes:
        is_certain: Whether it was fenced and labelled as the manual says.
        given: They supply the house questions that it names.
        earlier: The blocks of this kind before it. One with a slip is `None`.
    """

    kind: str
    line: int
    lines: list[Line]
    is_certain: bool
    given: Rules = DEFAULT_RULES
    earlier: Sequence[object] = ()


def lines_in(kind: str, typed: Sequence[str], first: int) -> list[Line]:
    """A block's lines, from the line numbered `first`. Only a `choice` keeps its bullets."""
    declared = (found[1] for found in map(_PLAYERS.match, typed) if found)
    names = {name.strip() for name in re.split("[,;/#]", next(declared, ""))}
    lines = []
    for number, line in enumerate(typed, start=first):
        bare, whole = INVISIBLE.sub("", line).expandtabs(4), line.strip()
        is_round = kind in ("fourcard", "odds") and _ROUND.match(whole)
        if kind != "choice" and not is_round and whole.partition(":")[0] not in names:
            whole = _LETTERING.sub("", without_bullet(whole) or whole)
        if bare.strip():
            lines.append(Line(number, len(bare) - len(bare.lstrip()), whole.expandtabs(4)))
    return lines


class Headers:
    """A block's lines such as `Rules: …`. The others are its `body`."""

    def __init__(self, lines: Iterable[Line], names: Collection[str], slips: Slips) -> None:
        self.lines: dict[str, Line] = {}
        self.body: list[Line] = []
        self._slips = slips
        for line in lines:
            if line.label not in names:
                self.body.append(line)
            elif line.label in self.lines:
                slips.note(line.number, f'This block has "{line.label.capitalize()}" already.')
            else:
                self.lines[line.label] = line

    def __contains__(self, name: str) -> bool:
        return name in self.lines

    def read(self, name: str, parse: Callable[[str], T], otherwise: U) -> T | U:
        """A header's value. It is `otherwise` if the header is left out, or has a slip."""
        if line := self.lines.get(name):
            with self._slips.at(line.number):
                return parse(line.text.partition(":")[2].strip())
        return otherwise


def parse_players(text: str) -> Players:
    """Two names, from `You, Ben`."""
    names = re.split("[,;/]", text)
    if len(names) == 1:
        names = re.split(r" (?:and|against|vs?\.?) ", text)
    if len(names) != 2:
        raise NotationError(f'Name two players, as in "Players: You, Ben", not {quoted(text)}.')
    first, second = check_players(names)
    if first.casefold() == second.casefold():
        raise NotationError("The players need different names.")
    return first, second

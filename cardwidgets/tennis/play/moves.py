"""The moves of Catgirl Tennis."""

from typing import NamedTuple

from cardwidgets.core.enums import Word
from cardwidgets.tennis.rules.cards import Cards, spell


class Action(Word):
    """What a player can do."""

    DISCARD = "discard"
    LET = "let"
    PLAY = "play"
    CONCEDE = "concede"


class Move(NamedTuple):
    """One move: who made it, what they did, with which cards, and a teacher's caption."""

    seat: int
    action: Action
    cards: Cards = ()
    caption: str = ""

    def __str__(self) -> str:
        return f"{self.action} {spell(self.cards)}".rstrip()

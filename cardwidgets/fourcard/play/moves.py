"""The moves of 4 Card!."""

from typing import NamedTuple

from cardwidgets.core.enums import Word
from cardwidgets.fourcard.rules.cards import PLACES, Card


class Action(Word):
    """The three kinds of move, as a record spells them."""

    PICK = "pick"
    DECLARE = "declare"
    LAST = "last"


class Move(NamedTuple):
    """One seat's choice: a place from 0 to 3, a declaration, or the card to turn up last."""

    seat: int
    action: Action
    choice: int | Card
    caption: str = ""

    @property
    def details(self) -> str:
        """The choice in words: `third` or `circle 4`."""
        return PLACES[self.choice] if isinstance(self.choice, int) else str(self.choice)

    def __str__(self) -> str:
        return f"{self.action} {self.details}"

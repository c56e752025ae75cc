"""What two people keep from each other."""

from typing import Any, TypedDict

from cardwidgets.core import limits
from cardwidgets.core.players import Players
from cardwidgets.core.words import YOU, isolated


class Uncovered(TypedDict):
    """Traits as the one `view` that lifted the cover has them. The state stays covered."""

    view: str
    traits: dict[str, Any]


class CoverScene(TypedDict):
    """What stands in place of a secret, and the button that lifts it."""

    words: str
    button: str


def cover_scene(player: str) -> CoverScene:
    """The device is wanted by this player."""
    return {
        "words": f"Pass the device to {isolated(player)}. No peeking!",
        "button": f"I am {player}",
    }


def told_apart(players: Players, *, two_people: bool) -> Players:
    """Names that a cover can use: two people are not "You", and no two players share one."""
    first, second = players
    if two_people:
        first = "Player 1" if first.casefold() == YOU.casefold() else first
        second = "Player 2" if second.casefold() == YOU.casefold() else second
    if first.casefold() != second.casefold():
        return first, second
    room = limits.NAME_CHARACTERS - 2
    return f"{first[:room]} 1", f"{second[:room]} 2"

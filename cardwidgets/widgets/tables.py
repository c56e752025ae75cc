"""What the two games' tables do alike: opening a download, and exporting a stepper."""

from typing import TypeVar

from cardwidgets.core.errors import RecordError
from cardwidgets.core.records import is_record
from cardwidgets.files import loads
from cardwidgets.widgets.base import Widget

Game = TypeVar("Game")

# A download ends in a comment that says who was playing. `cardwidgets.load` passes over it.
TWO_PEOPLE = "# Two people are playing."
CHANGED_FROM_PYTHON = "The game was changed from Python. This is how it stands now."


def opened_game(text: str, kind: type[Game], name: str) -> Game:
    """The game in an opened file, if it is of the table's kind."""
    game = loads(text) if is_record(text) else None
    if not isinstance(game, kind):
        raise RecordError(f"This file is not a game of {name}, so your game stays as it was.")
    return game


def page_of(stepper: Widget) -> str:
    """The exported page of a stepper that was made only for that."""
    try:
        return stepper._page()
    finally:
        stepper.close()

"""What a person has done in a widget, which the browser keeps for them."""

from typing import TypedDict


class Work(TypedDict):
    """Texts by name, of which "main" is what Download saves, and one line to offer them back by.

    The `summary` is empty while nothing is worth keeping.
    """

    files: dict[str, str]
    summary: str

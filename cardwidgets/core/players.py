"""The two seats, and the names of those who sit in them."""

from cardwidgets.core import limits
from cardwidgets.core.checks import pair, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.text import check_text

Players = tuple[str, str]
# Each built-in bot of either game is a cat.
CAT_NAMES = {
    "random": "Pip",
    "gentle": "Mochi",
    "steady": "Biscuit",
    "standard": "Biscuit",
    "strong": "Shadow",
}
SEATS = (0, 1)
DEFAULT_PLAYERS: Players = ("Ana", "Ben")


def check_name(name: object) -> str:
    """A player's name: any text on one line."""
    text = check_text("A player's name", name, limits.NAME_CHARACTERS, one_line=True)
    if not text:
        raise CardError("A player's name cannot be empty.")
    return text


def check_players(players: object) -> Players:
    """Two names, by seat. `None` gives the default pair."""
    if players is None:
        return DEFAULT_PLAYERS
    first, second = pair('players takes two names, as in ("Ana", "Ben")', players)
    return check_name(first), check_name(second)


def check_seat(seat: object, name: str = "A seat") -> int:
    """0 or 1."""
    return seat if type(seat) is int and seat in SEATS else whole_number(name, seat, 0, 1)

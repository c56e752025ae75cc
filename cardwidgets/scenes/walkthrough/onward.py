"""What a first game offers at its end."""

from typing import TypedDict


class Onward(TypedDict):
    """A site has it at an `address`. Anywhere else, `how` says how to get it."""

    label: str
    about: str
    address: str
    how: str


def after_first_game(game: str) -> list[Onward]:
    """A referee for this game, and Practice."""
    address, given = ("#referee", "") if game == "tennis" else (f"#referee-{game}", f'"{game}"')
    return [
        {
            "label": "Referee",
            "about": "Play with real cards, and have the score kept.",
            "address": address,
            "how": f"In a notebook, run cw.Referee({given}).",
        },
        {
            "label": "Practice",
            "about": "Puzzles, the rules that you missed, and cats to beat.",
            "address": "#practice",
            "how": "In a notebook, run cw.Practice().",
        },
    ]

"""The shots that one map can hold."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from cardwidgets.core.errors import CardError
from cardwidgets.core.text import refuse_long
from cardwidgets.core.words import quoted
from cardwidgets.tennis.play.rally_notation import split_rally
from cardwidgets.tennis.rules.shots import Shot

FEWEST_SHOTS, MOST_SHOTS = 2, 12


def check_map_shots(name: str, given: Any) -> tuple[Shot, ...]:
    """Different shots, from a list or from text such as `A, K, 10 9`."""
    if isinstance(given, str):
        refuse_long(given, "A map's text")
        given = [turn.cards for turn in split_rally(given)]
    if isinstance(given, Shot | bytes | Mapping) or not isinstance(given, Iterable):
        raise CardError(f'{name} takes several shots, as in "A, K, 10 9", not {quoted(given)}.')
    shots = [Shot(cards) for cards in islice(given, MOST_SHOTS + 1)]
    for shot in shots:
        if shots.count(shot) > 1:
            raise CardError(f"{shot} is on the map already.")
    if len(shots) > MOST_SHOTS:
        raise CardError(f"A map holds at most {MOST_SHOTS} shots. Take one off first.")
    if len(shots) < FEWEST_SHOTS:
        raise CardError("A map needs at least two shots. Put a comma between one and the next.")
    # A set's order changes from run to run.
    return tuple(sorted(shots, key=str) if isinstance(given, set | frozenset) else shots)

"""All that the coach weighs, as named factors, and each factor as inputs to the network.

Factors describe the moment just after a move, before any card is drawn. They come from a view
alone. After changing anything here, make the weights again with `tools/tune_coach.py`.
"""

from collections.abc import Callable
from enum import IntEnum
from math import comb
from typing import Any, NamedTuple

from cardwidgets.tennis.hierarchy import EXTRA_CARDS_TO_WIN, Figures
from cardwidgets.tennis.returns import Kinds

INPUT_UNIT = 32
FARTHEST = 5  # The network tells scores apart up to this many points from the end.
NO_SHOT: Figures = (0, 0, 0, 0)


class Moment(IntEnum):
    """What the player has just done or, for the last four, is waiting for."""

    SHOT = 0
    CONCESSION = 1
    LET = 2
    DISCARD = 3
    OPENING = 4
    THEIR_RETURN = 5
    THEIR_SERVE = 6
    THEIR_DISCARD = 7
    THEIR_OPENING = 8


class Unseen(NamedTuple):
    """How many cards the other player holds, and what the player has not seen."""

    held: int
    total: int
    aces: int
    faces: int


class Factors(NamedTuple):
    """One outlook. The first four are the same for every move in a position."""

    score: tuple[int, int, bool]  # The points that each still needs, and who serves this round.
    house: tuple[bool, bool, bool, bool]
    piles: tuple[Unseen, int, int]  # Then the unseen high numbers, and the size of the deck.
    table: Figures  # Their last shot hints at what they hold.
    aces: int
    faces: int
    numbers: Kinds
    cards: tuple[int, int]
    move: tuple[Moment, Figures]
    answers: tuple[int, bool, int, Unseen] | None  # The shot's size, Ace and faces.


def _steps(value: int, *levels: int) -> list[float]:
    return [value >= level for level in levels]


def _score(score: tuple[int, int, bool]) -> list[float]:
    mine, theirs, serving = score
    lead = (theirs - mine) / (mine + theirs) ** 0.5
    # The constant 1 carries the first layer's biases.
    return [1, serving, lead / 2 + 1, *_steps(mine, 2, 3, 4, 5), *_steps(theirs, 2, 3, 4, 5)]


def _piles(piles: tuple[Unseen, int, int]) -> list[float]:
    (held, total, aces, faces), high, deck = piles
    pool = max(total, 1)
    shares = [8 * aces / pool, 4 * faces / pool, 4 * high / pool]
    expected = [held * aces / pool, held * faces / pool / 2]
    return [*shares, *expected, aces == 0, deck / 30, held / pool, *_held(held)]


def _held(count: int) -> list[float]:
    return [count / 8, *_steps(count, 2, 3, 4, 5, 6, 7, 9, 12)]


def _shot(shot: Figures) -> list[float]:
    size, aces, faces, number = shot
    bare = number if not faces else 0
    numbers = [min(bare, 11) / 8, bare / 20, (number - bare) / 10, *_steps(bare, 3, 9, 11)]
    return [size / 4, *_steps(size, 2, 3, 4), aces > 0, faces / 2, *_steps(faces, 1, 2), *numbers]


def _numbers(plain: Kinds) -> list[float]:
    first, second, third = (*plain, 0, 0, 0)[:3]
    high, low = sum(kind >= 8 for kind in plain), sum(kind <= 4 for kind in plain)
    return [first / 8, second / 8, third / 8, first >= 9, first == 10, high / 3, low / 3]


def _cards(cards: tuple[int, int]) -> list[float]:
    mine, theirs = cards
    return [*_held(mine), max(0, min(8, mine - theirs + 4)) / 4]


def _move(move: tuple[Moment, Figures]) -> list[float]:
    return [*(move[0] is moment for moment in Moment), *_shot(move[1])]


def _answers(answers: tuple[int, bool, int, Unseen] | None) -> list[float]:
    """Rough signs of how easily they can answer. The exact chance is too slow to ask so often."""
    if answers is None:
        return [0] * 8
    size, has_ace, faces, (held, total, all_aces, all_faces) = answers
    hands = comb(total, held)

    def exactly(count: int, among: int) -> float:
        return comb(among, count) * comb(total - among, held - count) / hands

    no_ace = exactly(0, all_aces) if faces else 0
    fewer = sum(exactly(count, all_faces) for count in range(min(faces, held + 1)))
    level = exactly(faces, all_faces) if faces <= held and not has_ace else 0
    room = held - size
    outnumbered = _steps(-room, 1 - EXTRA_CARDS_TO_WIN, -1, 0, EXTRA_CARDS_TO_WIN)
    return [no_ace, level, no_ace * fewer, no_ace * (fewer + level), *outnumbered]


ENCODERS: dict[str, Callable[[Any], list[float]]] = {
    "score": _score,
    "house": list,
    "piles": _piles,
    "table": _shot,
    "aces": lambda aces: _steps(aces, 1, 2, 3),
    "faces": lambda faces: [faces / 3, *_steps(faces, 1, 2, 3)],
    "numbers": _numbers,
    "cards": _cards,
    "move": _move,
    "answers": _answers,
}


def inputs(name: str, value: object) -> bytes:
    """One factor as the network's inputs, in `INPUT_UNIT`s."""
    return bytes([min(255, round(number * INPUT_UNIT)) for number in ENCODERS[name](value)])

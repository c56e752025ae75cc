"""How long it takes to refuse what is past a limit, or as awkward as a limit allows."""

import itertools
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import cardwidgets as cw
from benchmarks.ratios import report
from cardwidgets import fourcard, quiz, tennis
from cardwidgets.walkthrough.reading import parse_walkthrough

_ENDLESS: Any = range(1, 10**12)


def _huge_file() -> object:
    with tempfile.TemporaryDirectory() as folder:
        with (path := Path(folder, "huge")).open("wb") as file:
            file.truncate(4 * 10**9)  # Sparse, so it takes no room.
        return cw.load(path)


def _long_record() -> object:
    return cw.loads(tennis.Game(seed=1).to_text().replace("End", "1. Ana: let\n" * 150_000 + "End"))


# What is tried, the words that its refusal must hold, and how to try it.
PAST_THE_LIMITS: dict[str, tuple[str, Callable[[], object]]] = {
    "a shot of 20 MB": ("1,000 characters", lambda: tennis.Shot("K " * 10**7)),
    "an endless shot": ("1,000 characters", lambda: tennis.Shot(itertools.count())),
    "a name of 20 MB": ("100 characters", lambda: tennis.Game(players=("x" * 2 * 10**7, "Ben"))),
    "a file of 4 GB": ("2 MB", _huge_file),
    "a rally of 20 MB": ("2 MB", lambda: tennis.rally("2," * 10**7)),
    "a million shots on a line": ("20,000 moves", lambda: cw.loads("2," * 10**6)),
    "a million shots, one a line": ("20,000 moves", lambda: cw.loads("2\n" * 10**6)),
    "two million empty lines": ("cannot be read", lambda: cw.loads("\n" * 1_999_999 + "x")),
    "a million lines of commas": ("20,000 moves", lambda: cw.loads(",\n" * 10**6)),
    "an endless rally": ("20,000 moves", lambda: tennis.rally(itertools.repeat("2"))),
    "a record of 150,000 moves": ("20,000 moves", _long_record),
    "nine shapes": ("8 shapes", lambda: fourcard.Deck(shapes=tuple("abcdefghi"))),
    "a trillion numbers": ("20 numbers", lambda: fourcard.Deck(numbers=_ENDLESS)),
    "a trillion copies": ("1,000", lambda: fourcard.Deck(copies=10**12)),
    "too much tennis": ("1,000,000", lambda: tennis.simulate("steady", "steady", 10**6 + 1)),
    "too much 4 Card!": ("1,000,000", lambda: fourcard.simulate(games=10**6 + 1)),
    "an endless quiz": ("200 questions", lambda: quiz.read(itertools.repeat("K vs A"))),
    "a walkthrough of 20 MB": ("200 kB", lambda: parse_walkthrough("# T\n" + "x" * 2 * 10**7)),
    "40,000 pages": ("200 pages", lambda: parse_walkthrough("# T\n" + "## P\n" * 39_999)),
    "a script of 48,000 moves": (
        "5,000 lines",
        lambda: parse_walkthrough("# T\n```tennis\n" + "A:2\nB:2\n" * 24_000 + "```"),
    ),
}


def refusals() -> Iterator[tuple[str, str, float]]:
    """What was tried, the refusal, and the seconds that it took."""
    for what, (_, attempt) in PAST_THE_LIMITS.items():
        start = time.process_time()
        try:
            attempt()
        except cw.CardError as refusal:
            yield what, str(refusal), time.process_time() - start
        else:
            raise AssertionError(f"{what} was accepted")


def main() -> None:
    what, _, seconds = max(refusals(), key=lambda refusal: refusal[2])
    report(f"The slowest refusal, of {what}", 1000 * seconds, "the wait", 1000, "ms", "at most 0.5")

"""How long the most awkward walkthroughs take to open, and the memory that it takes.

Each opens in a new process. The figures are its processor time and its whole size.
"""

import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable

import cardwidgets as cw
from benchmarks.ratios import report
from cardwidgets import tennis
from cardwidgets.core.games import node_of
from cardwidgets.tennis.play.tree import Tree
from cardwidgets.walkthrough.writing import write_tree

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_random = random.Random(1)


def _shot(size: int) -> str:
    return " ".join(sorted(_random.sample(_RANKS, size)))


def _pages(count: int, kind: str, body: Callable[[], str]) -> str:
    return "".join(f"## Page\n```{kind}\n{body()}\n```\n" for _ in range(count))


def _quizzes(line: Callable[[], str], pages: int = 3, each: int = 165) -> str:
    return _pages(pages, "quiz", lambda: "\n".join(line() for _ in range(each)))


def _large_hand() -> str:
    return f"return: {_shot(3)} from {_shot(12)} A A A"


def _maps(count: int) -> str:
    return _pages(count, "map", lambda: ", ".join([*{_shot(4) for _ in range(30)}][:12]))


def _filled(unit: str) -> str:
    return unit * (199_000 // len(unit))


def _long_game(moves: int, side_lines: int) -> str:
    game = tennis.play_out(tennis.Game(1, rules=tennis.Rules(points_to_win=99))).at(moves)
    end = node_of(game)
    _, *lines = write_tree(Tree(end.at(0), (end,)), show_both=True).splitlines()
    lines[-1:-1] = [f"  or {lines[-2].partition(':')[2]}"] * side_lines
    return "\n".join(lines)


_PROSE = "*a* " * 6_500 + "\n"
_HANDS = "Hands: 2 3 4 5 6 7 8 9 / 7 K\nBen: 7\nYou: ? 8"
TEXTS: dict[str, Callable[[], str]] = {
    "3,200 quiz lines": lambda: _quizzes(lambda: f"{_shot(2)} against {_shot(2)}", 16, 200),
    "495 comparisons in quizzes": lambda: _quizzes(lambda: f"{_shot(4)} against {_shot(5)}"),
    "495 hands of six": lambda: _quizzes(lambda: f"return: {_shot(1)} from {_shot(6)}"),
    "495 hands of 15": lambda: _quizzes(_large_hand),
    "495 rallies": lambda: _quizzes(lambda: f"fault: 2, 3, 4, 5, 6, 7, 8, {_shot(1)}"),
    "495 dealt games": lambda: _quizzes(
        lambda: f"next: 4 card game {_random.randrange(9999)}, round 5"
    ),
    "200 maps": lambda: _maps(200),
    "200 comparers": lambda: _pages(200, "compare", lambda: f"{_shot(4)} against {_shot(5)}"),
    "200 odds labs": lambda: _pages(200, "odds", lambda: f"copies={_random.randrange(1, 50)}"),
    "200 tables": lambda: _pages(200, "play", lambda: "tennis against strong"),
    "200 moves to find": lambda: _pages(200, "tennis", lambda: _HANDS),
    "4,980 moves": lambda: _pages(1, "tennis", lambda: "A: 5 6\nB: 7 4\n" * 2_490),
    "498 moves to find": lambda: _pages(1, "tennis", lambda: "A: ? 5 6\nB: ? 7 4\n" * 249),
    "a game of 4,200 moves": lambda: _long_game(4_200, 0),
    "a game of 2,400 moves and 250 side lines": lambda: _long_game(2_400, 250),
    "250 late side lines": lambda: _pages(
        1, "tennis", lambda: "A: 5\nB: 5\n" * 1_100 + "A: 5\n or 6\nB: 5\n or 7\n" * 125
    ),
    "498 follow-ups": lambda: _pages(
        1, "fourcard", lambda: "x 1, x 2, x 3, x 4 against square 2, x 1, x 2, x 3\n" * 498
    ),
    "33 wilds": lambda: _pages(1, "fourcard", lambda: "? wild as x 1 against x 2\n" * 33),
    "maps and moves": lambda: _maps(99) + _pages(1, "tennis", lambda: "A: 5\nB: 5\n" * 2_290),
    "prose, maps and moves": lambda: (
        _PROSE + _maps(9) + _pages(1, "tennis", lambda: "A: 5 6\nB: 7 4\n" * 2_470)
    ),
    "prose, maps and hands": lambda: _PROSE + _maps(9) + _quizzes(_large_hand, each=164),
    "7,500 links": lambda: f"[a]: https://e.org/{'x' * 30_000}\n\n" + "[a] " * 7_500,
    "empty cells": lambda: ("|a" * 400 + "\n" + "|-" * 400 + "\n" + "a\n" * 160 + "\n") * 25,
    "one wide table": lambda: "|a" * 49_000 + "\n" + "|-" * 49_000,
    "nested lists": lambda: "- - - - - - - - - a\n" * 4_990,
    "nested quotations": lambda: (">" * 30 + "a\n") * 4_990,
    "blank lines in lists": lambda: "- - - - - - - - - a" + "\n" * 199_000 + "b",
    "comments in code": lambda: f"```html\n{_filled('<!--')}\n```",
    "labels": lambda: "```label\n```\n" * 2_490,
    "fences in a sentence": lambda: "a\n" + "'''x\n" * 4_990,
    **{
        f"200 kB of {u!r}": (lambda u=u: _filled(u)) for u in ("*a", "[", "&a", "`a ``", "![a", "<")
    },
}


def _open(name: str) -> None:
    cw.demo().close()  # So that no import is timed.
    text = f"# Title\n{TEXTS[name]()}"
    start, outcome = time.process_time(), "plays"
    try:
        cw.Walkthrough(text)
    except cw.CardError:
        outcome = "refused"
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
    print(time.process_time() - start, peak, outcome)


def main() -> None:
    figures = []
    for name in TEXTS:  # Each in a process of its own, so that the peak is its own.
        command = [sys.executable, "-m", "benchmarks.reading", name]
        seconds, peak, outcome = subprocess.check_output(command, text=True).split()
        print(f"{name}: {outcome}, {float(seconds):.2f} s, {float(peak):.0f} MB", flush=True)
        figures.append((1000 * float(seconds), float(peak), name))
    slowest, largest = max(figures), max(figures, key=lambda each: each[1])
    report(f"The slowest, {slowest[2]}", slowest[0], "the wait", 2000, "ms", "at most 1")
    report(f"The largest, {largest[2]}", largest[1], "the limit", 150, "MB", "at most 1")


if __name__ == "__main__":
    _open(sys.argv[1])

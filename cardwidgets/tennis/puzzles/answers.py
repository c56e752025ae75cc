"""A puzzle's answer in words, for a printed key or a transcript."""

from cardwidgets.core.words import listed
from cardwidgets.tennis.puzzles.playing import Umpire
from cardwidgets.tennis.puzzles.puzzle import Puzzle
from cardwidgets.tennis.rules.shots import Shot


def first_shots(puzzle: Puzzle) -> str:
    """Every way to start."""
    return f"{'Play' if puzzle.shots == 1 else 'Start with'} {listed(puzzle.solutions, 'or')}."


def best_lines(puzzle: Puzzle) -> list[str]:
    """How each solution wins against the best defence. One shot needs no more said."""
    umpire = Umpire(puzzle)
    return [_line(umpire, first) for first in puzzle.solutions if puzzle.shots > 1]


def _line(umpire: Umpire, first: Shot) -> str:
    _, *shots = (node.position.table for node in umpire.solution(first).line(1))
    turns = [
        f"Shadow returns with {reply}, and you play {answer}."
        for reply, answer in zip(shots[::2], shots[1::2], strict=True)
    ]
    return f"After {first}, {' Then '.join(turns)} Shadow cannot return that."

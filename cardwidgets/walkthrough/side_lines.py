"""A rally or a game with its side lines. Each line is just another game from the same start."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from cardwidgets.core import limits
from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.games import history_of
from cardwidgets.core.seeds import derived_seed
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.history import Action, Move
from cardwidgets.tennis.play.rallies import Rally
from cardwidgets.tennis.rules.verdicts import compare
from cardwidgets.walkthrough.model import Script, Step
from cardwidgets.walkthrough.moments import Moment, starting

# `line[n]` is the moment after `n` moves.
Line: TypeAlias = tuple[Moment, ...]
_WRITABLE_SEED = re.compile(r"[\w.-]+(?: [\w.-]+)*", re.ASCII)


@dataclass(frozen=True)
class Lines:
    """The main line, and then the side lines. None is the beginning of another."""

    each: tuple[Line, ...]

    @property
    def start(self) -> Moment:
        """Where they all begin."""
        return self.each[0][0]

    def with_line(self, line: Line) -> tuple[Self, int]:
        """With one more line, which may only follow or lengthen another, and its place."""
        for place, other in enumerate(self.each):
            common = shared(line, other)
            if common == len(line):
                return self, place
            if common == len(other):
                longer = other + line[common:]
                return replace(
                    self, each=(*self.each[:place], longer, *self.each[place + 1 :])
                ), place
        each = (*self.each, line)
        if _depth(each) > limits.SIDE_LINE_DEPTH:
            raise IllegalMoveError(f"Side lines go at most {limits.SIDE_LINE_DEPTH} deep.")
        return replace(self, each=each), len(self.each)

    def without(self, place: int) -> Self:
        """The lines that branched from this one stay."""
        return replace(self, each=self.each[:place] + self.each[place + 1 :])

    def fork(self, place: int) -> int:
        """The step at which a side line leaves those before it."""
        return max(shared(self.each[place], other) for other in self.each[:place])


def lines_of(source: Game | Rally) -> Lines:
    """A main line alone."""
    return Lines((_replayed(_start_of(source), _moves_of(source)),))


def lines_in(script: Script, start: Moment | None = None) -> Lines:
    """A script's lines, played from its own start or else from one that is written alike."""
    start = start or _start_of(script.start.state)
    lines = Lines(((start,),))
    for end in (script.end, *_ends(script.steps)):
        lines, _ = lines.with_line(_replayed(start, _moves_of(end.state)))
    return lines


def shared(line: Line, other: Line) -> int:
    """How many moments two lines have in common. That is the first step at which they differ."""
    pairs = enumerate(zip(line, other, strict=False))
    differing = (step for step, (a, b) in pairs if a is not b and _key(a) != _key(b))
    return next(differing, min(len(line), len(other)))


def branches(lines: Sequence[Line]) -> dict[int, list[list[Line]]]:
    """The lines that leave the first, by the step at which they do, and then by their move."""
    found: dict[int, dict[object, list[Line]]] = {}
    for line in lines[1:]:
        step = shared(lines[0], line)
        found.setdefault(step, {}).setdefault(_key(line[step]), []).append(line)
    return {step: list(by_move.values()) for step, by_move in found.items()}


def is_fault(before: Moment, move: Move) -> bool:
    """Whether a move is a shot that is no return, which only a rally with no hands can hold."""
    if before.position or not before.move or not move.cards:
        return False
    return not compare(before.move.cards, move.cards, before.origin.rules).is_return


def _key(moment: Moment) -> object:
    return moment.move and (moment.move.action, *sorted(map(str, moment.move.cards)))


def _depth(lines: Sequence[Line]) -> int:
    groups = (group for at_step in branches(lines).values() for group in at_step)
    return max((1 + _depth(group) for group in groups), default=0)


def _ends(steps: Iterable[Step]) -> Iterator[Moment]:
    for step in steps:
        for side_line in step.side_lines:
            yield side_line.steps[-1].after
            yield from _ends(side_line.steps)


def _start_of(source: Game | Rally) -> Moment:
    if isinstance(source, Rally):
        return starting(replace(source, shots=(), conceded=False, captions=()))
    game = source.at(0)
    # The game's own reshuffles are kept. A side line's come from a seed that a text can hold.
    if not _WRITABLE_SEED.fullmatch(str(game.seed)):
        history_of(game).seed = derived_seed(game.seed, "side lines")
    return starting(game)


def _moves_of(source: Game | Rally) -> Sequence[Move]:
    if isinstance(source, Game):
        return source.moves
    turns = [(Action.PLAY, shot.cards) for shot in source.shots]
    turns += [(Action.CONCEDE, ())] * source.conceded
    return [Move(at % 2, *turn, source.captions[at]) for at, turn in enumerate(turns)]


def _replayed(start: Moment, moves: Iterable[Move]) -> Line:
    line = [start]
    for move in moves:
        fault = is_fault(line[-1], move)
        line.append(line[-1].then(move.action, move.cards, move.caption, fault=fault))
    return tuple(line)

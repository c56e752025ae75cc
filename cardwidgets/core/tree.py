"""The tree of moves. A game is a place in it, and a side line is another way from the start."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from cardwidgets.core import limits
from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.players import Players

R = TypeVar("R")
_BETWEEN_WAYPOINTS = 32


@dataclass(slots=True)
class Setup(Generic[R]):
    """What all the nodes of one tree share."""

    players: Players
    rules: R
    seed: int | str


S = TypeVar("S", bound=Setup[Any])
P = TypeVar("P")  # A position. It has a `score`, and the seats that it is `waiting` for.
M = TypeVar("M", bound=tuple[Any, ...])  # A named tuple with a `seat` and a `caption`.


class Node(Generic[S, P, M]):
    """The position after `step` moves, the last of which was `move`, made at `parent`.

    A node never changes, so any number of games and side lines can share their past. The start
    has no `move` or `parent`.

    It also holds every 32nd node before it, in `waypoints`. Python clears that slot last, and so
    frees a long game a stretch at a time. In one go it would overflow Pyodide's stack.
    """

    __slots__ = ("move", "parent", "position", "setup", "step", "waypoints")
    move: M
    parent: Self
    waypoints: tuple[Self, ...]

    def __init__(self, setup: S, position: P) -> None:
        self.setup, self.position, self.step, self.waypoints = setup, position, 0, ()

    def child(self, move: M, position: P) -> Self:
        """The node after a move that the referee has allowed."""
        if self.step >= limits.RECORD_MOVES:
            raise IllegalMoveError(f"A game holds at most {limits.RECORD_MOVES:,} moves.")
        node = object.__new__(type(self))
        node.setup, node.position, node.step = self.setup, position, self.step + 1
        node.move, node.parent = move, self
        is_waypoint = not self.step % _BETWEEN_WAYPOINTS
        node.waypoints = (*self.waypoints, self) if is_waypoint else self.waypoints
        return node

    def repeat(self, move: M) -> Self:
        """The node after a move that was made in a tree like this one."""
        raise NotImplementedError

    def at(self, step: int) -> Self:
        """The node on the way here after `step` moves."""
        later = -(-step // _BETWEEN_WAYPOINTS)
        node = self.waypoints[later] if 0 <= later < len(self.waypoints) else self
        while node.step > step:
            node = node.parent
        return node

    def line(self, first: int = 0) -> list[Self]:
        """The nodes from step `first` to this one."""
        nodes, node = [self], self
        while node.step > first:
            nodes.append(node := node.parent)
        return nodes[::-1] if first <= self.step else []

    def replayed(self, **changes: Any) -> Self:
        """The same moves in a tree of their own, with these changes to its setup."""
        start, *rest = self.line()
        node = type(self)(replace(self.setup, **changes), start.position)
        for each in rest:
            node = node.repeat(each.move)
        return node

    def __reduce__(self) -> tuple[Any, ...]:
        """Flat, since a long game is deeper than pickle can go."""
        start, *rest = self.line()
        steps = [(node.move, node.position) for node in rest]
        return _unpickled, (type(self), self.setup, start.position, steps)


N = TypeVar("N", bound=Node[Any, Any, Any])


def _unpickled(kind: type[N], setup: S, start: P, steps: Iterable[tuple[M, P]]) -> N:
    node = kind(setup, start)
    for move, position in steps:
        node = node.child(move, position)
    return node


@dataclass(frozen=True)
class Tree(Generic[N]):
    """Lines from one `start`, each known by its last node. The main line comes first."""

    start: N
    ends: tuple[N, ...]

    @cached_property
    def _children(self) -> dict[N, list[N]]:
        children: dict[N, list[N]] = {self.start: []}
        for end in self.ends:
            for node in self._beyond(end, children):
                children[node.parent].append(node)
                children[node] = []
        return children

    def _beyond(self, end: N, known: dict[N, list[N]]) -> list[N]:
        nodes = []
        while end not in known:
            nodes.append(end)
            end = end.parent
        return nodes[::-1]

    def __iter__(self) -> Iterator[N]:
        """Every node, each after its parent."""
        return iter(self._children)

    def after(self, node: N) -> list[N]:
        """The moves from a node. The first goes on with its line, and the rest begin side lines."""
        return self._children[node]

    def side_lines(self, node: N) -> list[N]:
        """The moves that stand in for this one. A move that begins a side line has none."""
        first, *others = self._children[node.parent]
        return others if node is first else []

    def line_from(self, node: N) -> list[N]:
        """A node, and the rest of its line."""
        line = [node]
        while following := self._children[line[-1]]:
            line.append(following[0])
        return line

    def fork(self, end: N) -> N:
        """The first node of a side line that no earlier line has."""
        return [node for node in end.line(self.start.step + 1) if self._is_aside(node)][-1]

    def with_line(self, end: N) -> Self:
        """With one more line, unless `end` is in one already or only makes one longer."""
        if end in self._children:
            return self
        last = self._beyond(end, self._children)[0].parent
        if last in self.ends:
            return replace(self, ends=tuple(end if each is last else each for each in self.ends))
        tree = replace(self, ends=(*self.ends, end))
        if sum(map(tree._is_aside, end.line(self.start.step + 1))) > limits.SIDE_LINE_DEPTH:
            raise IllegalMoveError(f"Side lines go at most {limits.SIDE_LINE_DEPTH} deep.")
        return tree

    def without(self, end: N) -> Self:
        """The lines that branched from this one stay."""
        return replace(self, ends=tuple(each for each in self.ends if each is not end))

    def _is_aside(self, node: N) -> bool:
        return node is not self._children[node.parent][0]


def shared(one: N, other: N) -> int:
    """How many moves two lines have in common."""
    one, other = one.at(other.step), other.at(one.step)
    while one is not other and one.step:
        one, other = one.parent, other.parent
    return one.step

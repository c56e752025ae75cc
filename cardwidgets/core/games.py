"""What both games do alike. A game is a place in a tree of moves, which it moves on from."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.players import Players
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.core.text import check_caption
from cardwidgets.core.tree import M, N

R = TypeVar("R")


class Played(ABC, Generic[N, R]):
    """A game or a rally, with its kinds of node and rules."""

    _node: N

    @classmethod
    def _from_node(cls, node: N) -> Self:
        played = object.__new__(cls)
        played._node = node
        return played

    @property
    def players(self) -> Players:
        """The names, by seat."""
        names: Players = self._node.setup.players
        return names

    @property
    def rules(self) -> R:
        """The house rules."""
        rules: R = self._node.setup.rules
        return rules

    @abstractmethod
    def to_text(self) -> str:
        """The record, which `cardwidgets.loads` opens."""

    def save(self, path: FilePath) -> Path:
        """Write the record to a file, whole or not at all. `cardwidgets.load` opens it."""
        return write_file(path, self.to_text())


class Game(Played[N, R], Generic[N, M, R]):
    """A game between seats 0 and 1."""

    @property
    def seed(self) -> int | str:
        """The seed: the one given, or the one that was drawn."""
        seed: int | str = self._node.setup.seed
        return seed

    @property
    def moves(self) -> tuple[M, ...]:
        """The moves so far."""
        return tuple(node.move for node in self._node.line(1))

    @property
    def score(self) -> tuple[int, int]:
        """The points, by seat."""
        points: tuple[int, int] = self._node.position.score
        return points

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return not self._node.position.waiting

    @property
    def winner(self) -> int | None:
        """The seat that won. `None` until the game is over, and after a draw."""
        first, second = self.score
        return int(second > first) if self.is_over and first != second else None

    def undo(self) -> None:
        """Take back the last move."""
        if not self._node.step:
            raise IllegalMoveError("There is no move to undo.")
        self._node = self._node.parent

    def at(self, step: int) -> Self:
        """An independent copy of the game as it stood after `step` moves."""
        return self._from_node(self._node.at(whole_number("step", step, 0, self._node.step)))

    def caption(self, step: int, text: str) -> None:
        """Give move number `step`, counted from 1, a caption that the stepper shows."""
        if not self._node.step:
            raise CardError("There is no move to put a caption on yet.")
        old, *rest = self._node.line(whole_number("step", step, 1, self._node.step))
        node = old.parent.child(old.move._replace(caption=check_caption(text)), old.position)
        for each in rest:
            node = node.child(each.move, each.position)
        self._node = node


def node_of(played: Played[N, Any]) -> N:
    """Where a game or a rally stands, for the project's own records, scenes and coach."""
    return played._node


def move_to(game: Game[N, Any, Any], node: N) -> None:
    """Have a game stand at another node."""
    game._node = node


def bots_seat(game: Game[Any, Any, Any], seat: int | None) -> int:
    """The seat that a bot is to move for: the one given, or else the first that must move."""
    waiting: tuple[int, ...] = game._node.position.waiting
    if not waiting:
        raise CardError("No bot can move: the game is over.")
    if seat is not None and seat not in waiting:
        raise CardError(f"No bot can move for seat {seat}: it is not that seat's turn.")
    return waiting[0] if seat is None else seat

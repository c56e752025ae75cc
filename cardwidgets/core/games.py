"""What both games do alike, on top of a history."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.history import History, M
from cardwidgets.core.players import Players
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.core.text import check_caption

H = TypeVar("H", bound=History[Any, Any])
R = TypeVar("R")


class Game(ABC, Generic[H, M, R]):
    """A game between seats 0 and 1, with its kinds of history, move and rules."""

    _history: H
    _players: Players
    _rules: R

    @property
    def players(self) -> Players:
        """The names, by seat."""
        return self._players

    @property
    def rules(self) -> R:
        """The house rules."""
        return self._rules

    @property
    def seed(self) -> int | str:
        """The seed: the one given, or the one that was drawn."""
        return self._history.seed

    @property
    def moves(self) -> tuple[M, ...]:
        """The moves so far."""
        return tuple(self._history.moves)

    @property
    def score(self) -> tuple[int, int]:
        """The points, by seat."""
        points: tuple[int, int] = self._history.now.score
        return points

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return not self._history.now.waiting

    @property
    def winner(self) -> int | None:
        """The seat that won. `None` until the game is over, and after a draw."""
        first, second = self.score
        return int(second > first) if self.is_over and first != second else None

    def undo(self) -> None:
        """Take back the last move."""
        self._history.undo()

    def at(self, step: int) -> Self:
        """An independent copy of the game as it stood after `step` moves."""
        game = object.__new__(type(self))
        vars(game).update(vars(self))
        game._history = self._history.up_to(whole_number("step", step, 0, len(self._history.moves)))
        return game

    def __copy__(self) -> Self:
        return self.at(len(self._history.moves))

    def caption(self, step: int, text: str) -> None:
        """Give move number `step`, counted from 1, a caption that the stepper shows."""
        moves = self._history.moves
        if not moves:
            raise CardError("There is no move to put a caption on yet.")
        index = whole_number("step", step, 1, len(moves)) - 1
        moves[index] = moves[index]._replace(caption=check_caption(text))

    @abstractmethod
    def to_text(self) -> str:
        """The game's record, which `cardwidgets.loads` opens."""

    def save(self, path: FilePath) -> Path:
        """Write the record to a file, whole or not at all. `cardwidgets.load` opens it."""
        return write_file(path, self.to_text())


def history_of(game: Game[H, Any, Any]) -> H:
    """Every position of a game, for the project's own records, scenes, tables and coach."""
    return game._history


def bots_seat(game: Game[Any, Any, Any], seat: int | None) -> int:
    """The seat that a bot is to move for: the one given, or else the first that must move."""
    waiting: tuple[int, ...] = game._history.now.waiting
    if not waiting:
        raise CardError("No bot can move: the game is over.")
    if seat is not None and seat not in waiting:
        raise CardError(f"No bot can move for seat {seat}: it is not that seat's turn.")
    return waiting[0] if seat is None else seat

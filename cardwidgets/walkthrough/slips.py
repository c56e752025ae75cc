"""An author's slips. Reading goes on past each, so that the editor can mark them all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cardwidgets.core.errors import CardError


class Slip(NamedTuple):
    """What is wrong, and on which line, counted from 1."""

    line: int
    cause: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.cause}"


class Slips(list[Slip]):
    """The slips found so far that stop a walkthrough from playing.

    Attributes:
        marked: Those that it plays in spite of. A class may hold its link already.
    """

    def __init__(self) -> None:
        self.marked: list[Slip] = []

    def note(self, line: int, cause: str) -> None:
        """Add one."""
        self.append(Slip(line, cause))

    def mark(self, line: int, cause: str) -> None:
        """Add one that does not stop it."""
        self.marked.append(Slip(line, cause))

    @contextmanager
    def at(self, line: int) -> Iterator[None]:
        """A refusal inside the `with` block ends that block, and is noted as a slip."""
        try:
            yield
        except CardError as error:
            self.note(line, str(error))


def in_order(slips: Iterable[Slip]) -> tuple[Slip, ...]:
    """By their lines, and each once."""
    return tuple(sorted(dict.fromkeys(slips), key=lambda slip: slip.line))

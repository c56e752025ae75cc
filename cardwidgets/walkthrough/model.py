"""A walkthrough that has been read and checked. Nothing in it changes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, Self

from cardwidgets.walkthrough.lines import Fenced
from cardwidgets.walkthrough.prose import Prose
from cardwidgets.walkthrough.slips import Slip, Slips

Guest = tuple[str, dict[str, Any]]  # The name of a widget's class, and its arguments.


class Example(NamedTuple):
    """A page that the editor offers to insert."""

    label: str
    heading: str
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Block:
    """What a page plays. Each kind has a file in `blocks/`.

    Attributes:
        has_captions: Whether what follows a `#` is for learners, and not the author's note.
    """

    line: int = field(compare=False)
    has_captions: ClassVar[bool] = False
    examples: ClassVar[tuple[Example, ...]]

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        """The block, or `None` after a slip. A refusal is noted at the block's first line."""
        raise NotImplementedError

    @staticmethod
    def heavy_lines(block: Fenced) -> int:
        """Before it is read: how many of its lines will be much work to check."""
        return 0

    def told(self) -> Iterator[str]:
        """As plain text, with every answer."""
        raise NotImplementedError

    def guest(self) -> Guest | None:
        """The widget that its page shows, if any."""
        return None


def captioned(line: str, words: str) -> str:
    """A block's line, with any words after its `#`."""
    return f"{line}  # {' '.join(words.split())}" if words else line


@dataclass(frozen=True)
class Page:
    """A heading and at most one block, with the prose `before` and `after` it."""

    heading: str
    line: int = field(compare=False)
    before: Prose
    block: Block | None
    after: Prose


@dataclass(frozen=True)
class Document:
    """A whole walkthrough. Two are equal if they play alike, however they were typed.

    It plays in spite of its `slips`. A link holds it `without_notes`, since anyone can press Edit.
    """

    title: str
    pages: tuple[Page, ...]
    source: str = field(compare=False, repr=False)
    without_notes: str = field(compare=False, repr=False)
    slips: tuple[Slip, ...] = field(compare=False)

    def transcript(self) -> str:
        """Every page as plain text, with every answer and side line told."""
        lines = [self.title]
        for number, page in enumerate(self.pages, start=1):
            block = [f"    {line}" for line in page.block.told()] if page.block else []
            lines += ["", f"{number}. {page.heading}"]
            lines += filter(None, [page.before.source, *block, page.after.source])
        return "\n".join(lines)

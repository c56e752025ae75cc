"""Which kind of block a fence holds, however it was typed or labelled."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardwidgets.core.text import INVISIBLE, plain
from cardwidgets.core.words import quoted, suggestion
from cardwidgets.walkthrough.blocks import FIRST_KINDS
from cardwidgets.walkthrough.puzzle_lines import names_a_puzzle
from cardwidgets.walkthrough.ticks import KEY, MARKED_RIGHT, OPTION, ticks_in

_OTHER_NAMES = {"4card": "fourcard", "catgirltennis": "tennis"}
# Many keyboards have no backtick, so its look-alikes make a fence too.
_FENCE = re.compile(r"""(``++|~~++|['‘’´]{2,}+|["“”]{3,}+|:{3,}+)([^`]*)""")
_CERTAIN = re.compile(r"```|~~~|['‘’´]{3}")
_SCRIPT = re.compile(
    r"[^#:]{1,100}: *\? *(?:only|let|pass|discard|play|[0-9]|[akqj]\b)"
    r"|\W*hands *:[ 0-9akqjtcdhs♣♦♥♠]+/",
    re.IGNORECASE,
)


class Fence(NamedTuple):
    """A line that opens a block or, if it has no `name`, may close one."""

    mark: str
    label: str

    @property
    def name(self) -> str:
        """Its label, spelt as a kind would be."""
        return _name(self.label)

    @property
    def is_certain(self) -> bool:
        """Whether it is a block's first line just as the manual writes it."""
        return self.name in FIRST_KINDS and bool(_CERTAIN.match(self.mark))

    def ends(self, opening: "Fence") -> bool:
        """Whether the block that began with `opening` goes no further."""
        is_fence = bool(_CERTAIN.match(self.mark)) or self.mark == opening.mark
        return is_fence and (not self.name or self.name in FIRST_KINDS)

    @property
    def near_miss(self) -> str:
        """What to say of a label that is nearly a kind. Mostly nothing."""
        first = _name("".join(self.label.split()[:1]))
        hint = suggestion(self.name, FIRST_KINDS, 0.72)
        if first in FIRST_KINDS:
            hint = f' Put what follows "{first}" on the next line.'
        return hint and f"There is no block {quoted(self.label.strip())}.{hint}"


def fence_on(line: str) -> Fence | None:
    """The fence that is all of this line."""
    match = _FENCE.fullmatch(INVISIBLE.sub("", line).strip())
    return Fence(*match.groups()) if match else None


def has_fence(text: str) -> bool:
    """Whether `text` has a fenced block, as no record, rally or quiz does."""
    return any(_CERTAIN.match(line.strip()) and fence_on(line) for line in text.splitlines())


def kind_in(fence: Fence, lines: Sequence[str]) -> tuple[str, int]:
    """The kind of block, or "" for code, and how many of its first `lines` are only its label.

    Whatever holds an answer is a block under any label, or a class would be shown it.
    """
    if fence.name in FIRST_KINDS:
        return fence.name, 0
    first = next((place for place, line in enumerate(lines) if line.strip()), 0)
    if not fence.name and lines and _name(lines[first].rstrip(": ")) in FIRST_KINDS:
        return _name(lines[first].rstrip(": ")), first + 1
    bare = [line.strip() for line in lines]
    is_listed = sum(bool(OPTION.match(line)) for line in bare) > 1
    has_key = is_listed and any(KEY.match(line) or MARKED_RIGHT.search(line) for line in bare)
    if has_key or any(ticks_in(lines)):
        return "choice", 0
    if fence.name == "puzzle" and names_a_puzzle(lines):
        return "puzzle", 0
    return "tennis" if is_script(lines) else "", 0


def is_script(lines: Sequence[str]) -> bool:
    """Whether one of these asks for a move or deals the hands, as no sentence would."""
    return any(map(_SCRIPT.match, lines))


def _name(label: str) -> str:
    name = re.sub(r"[\s{}.!_-]", "", plain(label).lower())
    return _OTHER_NAMES.get(name, name)

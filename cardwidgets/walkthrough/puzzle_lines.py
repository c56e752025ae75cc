"""The line that names a puzzle, such as `2 shots, seed 7`."""

import re
from collections.abc import Sequence

from cardwidgets.walkthrough.lines import lines_in

PUZZLE_LINE = re.compile(
    r"(?:(?:win (?:in|within) )?(?P<shots>[^ ,;]{1,20}?)[ -]?shots?\b[,;.]? ?)?"
    r"(?:seed\b ?[:=]? ?(?P<seed>.*))?",
    re.IGNORECASE,
)


def names_a_puzzle(lines: Sequence[str]) -> bool:
    """Whether, beside any rules and notes, they say only how many shots, or which seed."""
    texts = (line.text for line in lines_in("puzzle", lines, 1) if line.label != "rules")
    said = [*filter(None, texts)]
    return bool(said) and all(map(PUZZLE_LINE.fullmatch, said))

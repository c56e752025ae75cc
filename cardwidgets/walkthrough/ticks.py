"""How a question's answers are ticked, in a `choice` block or wherever else they turn up."""

import re
from collections.abc import Sequence

# An answer, after any bullet or numbering. A chat escapes its brackets, or adds an emoji's mark.
ANSWER = re.compile(
    r"(?:[^\w\s\[(\\☐☑☒✅]|o(?=\s)|\(?(?:[0-9]+|[a-z]|[ivx]+)[.):])?\s*+(?:- )?"
    r"(?:\\?\[\s*+(?P<tick>[x×*✓✔✅☑√]?)\ufe0f?\s*+\\?\]|☐|(?P<box>[☑☒✅])\ufe0f?)(?P<words>.*)",
    re.IGNORECASE,
)
# A worksheet has no boxes. It marks the right answer at its end, or names it below.
OPTION = re.compile(r"(?:[-*+•]|\(?([0-9]|[a-z])[.)])\s+(.+)", re.IGNORECASE)
MARKED_RIGHT = re.compile(
    r" ?(?:[✓✔✅☑]\ufe0f?|\[x\]|\((?:correct|right)\))(?= #|$)", re.IGNORECASE
)
KEY = re.compile(r"\W{0,4}(?:correct |right )?answer[* ]*+:[* ]*+(.+)", re.IGNORECASE)


def ticks_in(lines: Sequence[str]) -> list[bool]:
    """For each answer among these lines, whether it is ticked."""
    answers = filter(None, (ANSWER.fullmatch(line.strip()) for line in lines))
    return [bool(answer["tick"] or answer["box"]) for answer in answers]

"""What kind of file someone has given us, so that a mix-up can be named and nothing is lost."""

import re
from itertools import islice

from cardwidgets.core.enums import Word
from cardwidgets.core.text import SOFT_BREAK, filled_lines, plain, without_list_mark

_START = 20_000  # The characters that tell a file's kind.
_RECORD = re.compile(r"format\s*:\s*cardwidgets(?!\s+[a-z])|game\s*:\s*(catgirl|4 card)", re.I)
_QUIZ_LINE = re.compile(
    r"(format|title|wins?|which wins|compare|return|fault|next|score|choice)\s*:", re.I
)
_TWO_SIDES = re.compile(r"(\w+\s*:)?[^#:]{1,200}\s(against|versus|vs?)\b[^#:]*(#|$)", re.I)


class FileKind(Word):
    """Each as a sentence names it."""

    PAGE = "a web page"
    RESULTS = "a quiz's results"
    COUNTS = "a class's counts"
    CLASS_TABLE = "a table of a class's results"
    WALKTHROUGH = "a walkthrough"
    RECORD = "a saved game"
    QUESTIONS = "a quiz's questions"
    PROGRESS = "a learner's progress in Practice"


_BLOCKS = "tennis|fourcard|compare|quiz|choice|map|odds|play"
# Bounded, since a file of nothing but commas would match the start of these at every place.
_SIGNS = {
    FileKind.PAGE: r"\A\W*<!doctype html",
    FileKind.RESULTS: r"(^|[,;\t|])\W{0,8}cardwidgets\s+results\s+\d",
    FileKind.COUNTS: r"(^|[,;\t|])\W{0,8}cardwidgets\s+counts\s+\d",
    FileKind.PROGRESS: r"\A\W*format\s*:\s*cardwidgets\s+practice",
    FileKind.CLASS_TABLE: r"\bmissed\W+answered\W+percent missed\b|^\W{0,8}name\W+right\W+out of\b",
    FileKind.WALKTHROUGH: rf"^ *(```|~~~)[`~]* {{0,8}}({_BLOCKS}) *\r?$",
}
_WHAT_TO_DO = {
    FileKind.PAGE: "Open it in a browser.",
    FileKind.RESULTS: "Open it in a Quiz or a Markbook, or with cw.quiz.load_results.",
    FileKind.COUNTS: "Open it in an OddsLab.",
    FileKind.PROGRESS: "Open it in Practice.",
    FileKind.CLASS_TABLE: "Open it in a spreadsheet.",
    FileKind.WALKTHROUGH: "Open it with cw.Walkthrough(Path(…)).",
    FileKind.RECORD: "Open it at a table, or with cw.load.",
    FileKind.QUESTIONS: "Open it with cw.quiz.load.",
}


def is_record(text: str) -> bool:
    """Whether `text` is meant as a record, sound or not."""
    return any(_RECORD.match(line) for _, line in islice(filled_lines(text[:_START]), 100))


def kind_of(text: str, *, is_no_rally: bool = False) -> FileKind | None:
    """What `text` is meant as, sound or not. A typed rally has no sign, and gives `None`.

    Players may be called Next or Score, so one such line makes a quiz only if it `is_no_rally`.
    """
    start = text[:_START]
    for kind, sign in _SIGNS.items():
        if re.search(sign, start, re.IGNORECASE | re.MULTILINE):
            return FileKind.RECORD if kind is FileKind.WALKTHROUGH and is_record(start) else kind
    if is_record(start):
        return FileKind.RECORD
    lines = [
        without_list_mark(plain(line)) for _, line in filled_lines(SOFT_BREAK.sub("\n", start))
    ]
    asks = [bool(_QUIZ_LINE.match(line)) for line in lines]
    if any(map(_TWO_SIDES.match, lines)) or (any(asks) and (is_no_rally or all(asks))):
        return FileKind.QUESTIONS
    return None


def mixed_up(kind: FileKind, wanted: str) -> str:
    """The sentences for a file of one kind, where another was `wanted`."""
    return f"This is {kind}, not {wanted}. {_WHAT_TO_DO[kind]}"

"""How walkthroughs and links of format 1 are played where their cards have two readings.

Such text is refused when it is typed, but a class may hold a link that has it.
"""

import re

from cardwidgets.core.text import filled_lines, lines_of

_SUIT = re.compile(r"((?:[0-9]|\b[ak]+)\W?)\s+([dh])\b(?!\s*:)", re.IGNORECASE)
_ARTICLE = re.compile(r"\ba(?=\s+[0-9KQJ])")
_BRACKETS = re.compile(r"[(\[]\s*([0-9]+)\s*[)\]](?=\W*$|\W+with\b)")


def as_first_read(line: str) -> str:
    """The line with `K D` as K♦, `a 6` as an Ace and a 6, and `J (2)` as two cards."""
    cards, mark, comment = line.partition("#")
    cards = _BRACKETS.sub(r" \1", _ARTICLE.sub("A", _SUIT.sub(r"\1\2", cards)))
    return cards + mark + comment


def quiz_as_first_read(text: str) -> str:
    """The same for each question."""
    lines = lines_of(text)
    return "\n".join(line if "title" in line.lower() else as_first_read(line) for line in lines)


def rally_as_first_read(text: str) -> str:
    """In a rally with a shot a line, commas parted a shot's cards."""
    is_one_line = len(list(filled_lines(text))) == 1
    lines = []
    for line in map(as_first_read, lines_of(text)):
        shot, mark, comment = line.partition("#")
        name, colon, cards = shot.rpartition(":")
        cards = cards if is_one_line else re.sub("[,，\t]", " ", cards)
        lines.append(name + colon + cards + mark + comment)
    return "\n".join(lines)

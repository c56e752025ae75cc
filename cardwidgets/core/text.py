"""Text as people type and paste it."""

import re
import unicodedata
from collections.abc import Iterator

from cardwidgets.core import limits
from cardwidgets.core.errors import CardError, NotationError
from cardwidgets.core.words import quoted

# Emoji selectors, zero-width and direction marks, soft hyphens and byte-order marks.
INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
QUOTES = "\"'`‘’‚“”„«»‹›"
SOFT_BREAK = re.compile("[\v\f\x85\u2028\u2029]")  # Word's line breaks inside a paragraph.
# Word's own bullets are private letters, and its second level is an o.
_BULLET = re.compile(r"[•◦·‣⁃∙▪▫◆◇❖➢➤►▶✓✔○●■□–—\uf020-\uf0ff]\s*|[-*+]\s+|o\t\s*")
# Those that are also 4 Card!'s shapes are a card in "● 4 against ● 2".
_FIRST_CARD = re.compile(
    r"[○●■□▫] *(?:[0-9]+|one|two|three|four)\b(?! *(?:[■□▲△●○✕]|square|triangle|circle|x\b))"
    r".*(?:[■□▲△●○✕]|square|triangle|circle|wild|blank|\bx(?![a-z]))",
    re.IGNORECASE,
)
# A dash that touches its line, or numbering such as `1.`, `(1)`, `Q1:`, `a)` or `iv.`
_NUMBERING = re.compile(
    r"(?:[-*]|(?:q|question )?[0-9]+[.)](?![0-9])|(?:q|question )[0-9]{1,3} ?:"
    r"|q1[0-9]? (?=[a-z ]+:)|\(?(?:[a-z]|[ivx]+|[0-9]+)\)|(?:[a-z]|[ivx]+)\.\s)"
    r"\s*(?!\s|against|versus|vs?\b)",
    re.IGNORECASE,
)
_WIDE = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}


def plain(text: str) -> str:
    """`text` without what chats and word processors slip in: emoji marks and wide letters."""
    return INVISIBLE.sub("", text).translate(_WIDE)


def without_bullet(line: str) -> str:
    """A line of a pasted list, without its bullet."""
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet and not _FIRST_CARD.match(line) else line


def without_list_mark(line: str) -> str:
    """The same, and without its number."""
    line = without_bullet(line)
    return line[mark.end() :] if (mark := _NUMBERING.match(line)) else line


def same_name(name: str) -> str:
    """A name as any editor would leave it: with composed accents, and ordinary spaces."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def lines_of(text: str) -> list[str]:
    """Split at LF, CRLF or CR only, so that line numbers agree with an editor's."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def filled_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its number, trimmed, leaving out blank lines and `# comments`."""
    lines = enumerate(map(str.strip, lines_of(text.lstrip("\ufeff"))), start=1)
    return ((number, line) for number, line in lines if line and line[0] != "#")


def refuse_long(text: str, what: str) -> None:
    """Refuse typed cards past the limit. `what` is their name, such as `A shot`."""
    if len(text) > limits.SHOT_CHARACTERS:
        raise NotationError(
            f"{what} holds at most {limits.SHOT_CHARACTERS:,} characters; this has {len(text):,}."
        )


def check_text(what: str, text: object, longest: int, *, one_line: bool) -> str:
    """Someone's own words, such as a name or a caption, checked and trimmed."""
    if not isinstance(text, str):
        raise CardError(f"{what} must be text, not {quoted(text)}.")
    text = text.strip()
    if len(text) > longest:
        raise CardError(f"{what} holds at most {longest:,} characters; this has {len(text):,}.")
    for character in "" if text.isprintable() else text:
        allowed = not one_line and character in "\r\n\t"
        if not allowed and unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp"):
            raise CardError(f"{what} cannot hold the control character {quoted(character)}.")
    return str(text)


def check_caption(caption: object) -> str:
    """A teacher's words on a move."""
    return check_text("A caption", caption, limits.CAPTION_CHARACTERS, one_line=False)

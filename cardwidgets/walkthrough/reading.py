"""From a walkthrough's text to its model, or to its slips."""

from dataclasses import replace
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING

from cardwidgets.core import limits, storage
from cardwidgets.core.errors import RecordError
from cardwidgets.core.words import quoted
from cardwidgets.quiz.questions.sets import DEFAULT_TITLE
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules
from cardwidgets.tennis.text.old_readings import as_first_read
from cardwidgets.walkthrough.blocks import KINDS, block_class
from cardwidgets.walkthrough.blocks.quiz import Questions
from cardwidgets.walkthrough.lines import Fenced
from cardwidgets.walkthrough.model import Block, Document, Page
from cardwidgets.walkthrough.prose import Prose
from cardwidgets.walkthrough.slips import Slip, Slips, in_order
from cardwidgets.walkthrough.starts import HEADERS
from cardwidgets.walkthrough.tidying import tidy_lines

if TYPE_CHECKING:
    from cardwidgets.walkthrough.outline import Section

_LONGEST_LINE = 4_000
_HEAVY_LINE = 10
_LEFT_OUT = "Something is left out here, because of a slip in how it was written."


def read_walkthrough(path: storage.FilePath, given: Rules = DEFAULT_RULES) -> Document:
    """The walkthrough in a file."""
    return parse_walkthrough(storage.read_file(path), given)


def parse_walkthrough(
    text: str, given: Rules = DEFAULT_RULES, most_lines: int = limits.WALKTHROUGH_LINES
) -> Document:
    """The walkthrough in `text`. The first slip that stops it is raised, with its line."""
    document = _read(text, given, slips := Slips(), most_lines)
    if document is None:
        raise RecordError(str(in_order(slips)[0]))
    return document


def check_walkthrough(
    text: str, given: Rules = DEFAULT_RULES
) -> tuple[Document | None, tuple[Slip, ...]]:
    """The walkthrough in `text`, unless a slip stops it, and all its slips."""
    document = _read(text, given, slips := Slips(), limits.WALKTHROUGH_LINES)
    return document, in_order([*slips, *slips.marked])


def _read(text: str, given: Rules, slips: Slips, most_lines: int) -> Document | None:
    from cardwidgets.walkthrough.outline import outline  # markdown-it is slow to import.

    if not isinstance(text, str):
        raise RecordError(f"A walkthrough is text, not {quoted(text)}.")
    most = limits.WALKTHROUGH_BYTES
    if len(text[: most + 1].encode(errors="surrogatepass")) > most:
        slips.note(1, f"A walkthrough holds at most {most // 1000} kB of text.")
        return None
    lines = tidy_lines(text)
    filled = [number for number, line in enumerate(lines) if line.strip()]
    end = next(iter(filled[most_lines:]), len(lines))
    title, sections, bare = "", list["Section"](), lines
    with slips.at(1):
        title, sections, bare = outline(lines[:end], slips)
    if too_much := _past_a_limit(sections, len(filled), most_lines, end + 1):
        slips[:], slips.marked = [too_much], []
        return None
    earlier: dict[str, list[Block | None]] = {kind: [] for kind in KINDS}
    pages = tuple(_page(section, earlier, slips, given) for section in sections)
    # Something that was not written as a block may be the cause of every slip, and was once prose.
    if any(
        fenced and not fenced.is_certain and (not page.block or fenced.kind == "tennis")
        for fenced, page in zip((section.block for section in sections), pages, strict=True)
    ):
        slips[:], slips.marked = [], slips.marked + slips
    if slips:
        return None
    shared = _without_notes(bare, sections)
    is_whole = shared.split() == " ".join(lines).split()
    return Document(title, pages, text, text if is_whole else shared, in_order(slips.marked))


def _without_notes(lines: list[str], sections: list["Section"]) -> str:
    """In a block, what follows a `#` is a note unless it is a caption or a reply."""
    kept = [*lines]
    for fenced in filter(None, (section.block for section in sections)):
        for line in () if fenced.kind == "choice" else fenced.lines:
            if (
                not line.text
                or line.label in (*HEADERS, "deck")
                or not block_class(fenced.kind).has_captions
            ):
                kept[line.number - 1] = kept[line.number - 1].partition("#")[0].rstrip()
    return "\n".join(kept).strip("\n") + "\n"


def _past_a_limit(sections: list["Section"], lines: int, most: int, unread: int) -> Slip | None:
    """A line that is much work to check counts as several."""
    if extra := sections[limits.WALKTHROUGH_PAGES :]:
        return Slip(extra[0].line, f"A walkthrough holds at most {limits.WALKTHROUGH_PAGES} pages.")
    cause = f"A walkthrough holds at most {most:,} lines that are not blank."
    if lines > most:
        return Slip(unread, cause)
    for fenced in filter(None, (section.block for section in sections)):
        lines += (_HEAVY_LINE - 1) * block_class(fenced.kind).heavy_lines(fenced)
        if lines > most:
            heavy = f"A question, a side line or a round of 4 Card! counts as {_HEAVY_LINE}."
            return Slip(fenced.line, f"{cause} {heavy}")
    return None


def _page(
    section: "Section", earlier: dict[str, list[Block | None]], slips: Slips, given: Rules
) -> Page:
    """`earlier` has the blocks so far, by kind."""
    page = Page(section.heading, section.line, section.before, None, section.after)
    if not section.block:
        return page
    alike = earlier[section.block.kind]
    fenced = replace(_without_comments(section.block, slips), given=given, earlier=alike)
    block, found = _block(fenced)
    if found and (first_read := _as_first_read(fenced, found)) != fenced:
        played, again = _block(first_read)
        if not again:
            again.marked += found
            block, found = played, again
    alike.append(block)
    slips += found
    slips.marked += found.marked
    if found or block is None:
        return replace(page, before=page.before + _sentence(_LEFT_OUT))
    if isinstance(block, Questions) and block.questions.title != DEFAULT_TITLE:
        page = replace(page, before=page.before + _sentence(block.questions.title))
    return replace(page, block=block)


def _block(fenced: Fenced) -> tuple[Block | None, Slips]:
    block, slips = None, Slips()
    for line in fenced.lines:
        if len(line.whole) > _LONGEST_LINE:
            slips.note(line.number, f"A block's line holds at most {_LONGEST_LINE:,} characters.")
    if slips:
        return None, slips
    with slips.at(fenced.line):
        block = block_class(fenced.kind).read(fenced, slips)
    return block, slips


def _without_comments(fenced: Fenced, slips: Slips) -> Fenced:
    """A line that starts with `#` is the author's own. In a `choice` it is a reply."""
    if fenced.kind == "choice":
        return fenced
    for above, line in pairwise(fenced.lines):
        is_under = above.text and not line.text and line.indent > above.indent
        if is_under and block_class(fenced.kind).has_captions:
            slips.mark(
                line.number,
                "This could be a caption or a comment. For a caption, put it on the line above. "
                'For a comment, write "<!-- comment -->".',
            )
    return replace(fenced, lines=[line for line in fenced.lines if line.text])


def _as_first_read(fenced: Fenced, slips: Slips) -> Fenced:
    refused = {slip.line for slip in slips}
    lines = [
        line._replace(whole=as_first_read(line.whole)) if line.number in refused else line
        for line in fenced.lines
    ]
    return replace(fenced, lines=lines)


def _sentence(words: str) -> Prose:
    return Prose(words, f"<p><em>{escape(words)}</em></p>\n")

"""A walkthrough's title, pages, prose and blocks, from the tokens of its Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from markdown_it.token import Token

from cardwidgets.core import limits
from cardwidgets.core.errors import NotationError
from cardwidgets.core.text import check_text
from cardwidgets.walkthrough.blocks import FIRST_KINDS
from cardwidgets.walkthrough.fences import fence_on, is_script
from cardwidgets.walkthrough.lines import Fenced, lines_in
from cardwidgets.walkthrough.markdown import Held, Parser, html_of, span
from cardwidgets.walkthrough.prose import Prose
from cardwidgets.walkthrough.prose_slips import check_prose, unclosed
from cardwidgets.walkthrough.slips import Slips
from cardwidgets.walkthrough.ticks import ticks_in
from cardwidgets.walkthrough.tidying import tidied, without_comments

_NO_PROSE = Prose()


@dataclass
class Section:
    """A page before its block is read."""

    heading: str
    line: int
    before: Prose = _NO_PROSE
    block: Fenced | None = None
    after: Prose = _NO_PROSE


@dataclass
class _Cut:
    """The tokens from `first` up to `last` are no prose. They are on the lines in `span`."""

    first: int
    last: int
    span: Sequence[int]
    what: Fenced | str  # Or a heading's tag.


class Outline(NamedTuple):
    """`lines` are the text's, each in its place, with no front matter and no comments."""

    title: str
    sections: list[Section]
    lines: list[str]


def outline(typed: Sequence[str], slips: Slips) -> Outline:
    """The title and the pages. Anything between the title and the first heading is a page too."""
    text, named = tidied(typed, slips)
    lines, tokens = _parsed(text, slips)
    check_prose(tokens, lines, slips)
    sections, title = [Section("", 1)], None
    for cut, prose in _prose_before(_cuts(tokens, lines, slips), tokens, lines):
        last = sections[-1]
        if last.block:
            last.after += prose
        else:
            last.before += prose
        number = cut.span[0] + 1
        if isinstance(cut.what, Fenced):
            if last.block:  # A page holds one block, so it goes on overleaf.
                sections.append(Section(last.heading, number, last.after))
                last.after = _NO_PROSE
            sections[-1].block = cut.what
        elif cut.what == "h2":
            sections.append(Section(_words(tokens[cut.first + 1], slips), number))
        elif cut.what and (title is not None or len(sections) > 1):
            slips.note(number, 'The title comes once, at the top. Start a page with "##".')
        elif cut.what:
            title, last.line = _words(tokens[cut.first + 1], slips), number
    if title is None and not named:
        slips.note(1, 'A walkthrough starts with its title, as in "# Save your Queen".')
    elif title is None:
        lines[next(at for at, line in enumerate(lines) if not line)] = f"# {named}"
    title = title or named[: limits.NAME_CHARACTERS]
    for section in sections:
        section.heading = section.heading or title
    opening = sections[0]
    if not opening.block and not opening.before:
        del sections[0]
    if title and not sections:
        slips.note(opening.line, 'There is no page yet. Start one with a line like "## The idea".')
    return Outline(title, sections, lines)


def _parsed(text: str, slips: Slips) -> tuple[list[str], list[Token]]:
    """Comments go first, since a fence inside one would turn the rest of the text into code."""
    parser, found = Parser(), Slips()
    bare = without_comments(text, (), found)
    tokens = parser.tokens(bare)
    if not any(token.markup == "#" and not token.level for token in tokens):
        parser.wants_title = True
        tokens = parser.tokens(bare)
    code = _code_lines(tokens)
    while (kept := without_comments(text, code, found := Slips())) != bare:
        bare, tokens = kept, parser.tokens(kept)
        code &= _code_lines(tokens)
    slips.marked += found.marked
    for line in parser.unused_links:
        slips.mark(line + 1, "No link uses this address, so it is not shown. Put it in < and >.")
    return bare.split("\n"), tokens


def _code_lines(tokens: Sequence[Token]) -> set[int]:
    shown = (token for token in tokens if token.type in ("fence", "code_block"))
    return {line for token in shown for line in range(*span(token))}


def _underlines(tokens: Sequence[Token]) -> set[str]:
    """The underlines that make a title or a page. Beside "#" or "##" they are only emphasis."""
    used = {token.markup for token in tokens if token.type == "heading_open" and not token.level}
    return used & {line for line, sign in (("=", "#"), ("-", "##")) if sign not in used}


def _cuts(tokens: Sequence[Token], lines: list[str], slips: Slips) -> Iterator[_Cut]:
    """Each heading and block, and then the end."""
    underlines, unfenced = _underlines(tokens), _unfenced(tokens, lines, slips)
    is_first, place = True, 0
    while place < len(tokens):
        token, cut = tokens[place], unfenced.get(place)
        if token.type == "block":
            cut = _Cut(place, place + 1, span(token), _fenced(token, lines, slips))
        elif token.type == "heading_open" and token.tag in ("h1", "h2"):
            words = tokens[place + 1].content
            fits = "\n" not in words and len(words) <= limits.NAME_CHARACTERS
            is_underlined = token.markup in underlines and fits and not token.level
            # One in a quotation, or after a list's marker, is prose.
            if is_underlined or (
                "#" in token.markup and re.match(" {0,3}#", lines[span(token)[0]])
            ):
                tag = "h2" if is_underlined and not is_first else token.tag
                cut, is_first = _Cut(place, place + 3, span(token), tag), False
        if cut:
            yield cut
        place = cut.last if cut else place + 1
    yield _Cut(place, place, (len(lines), len(lines)), "")


def _fenced(token: Token, lines: list[str], slips: Slips) -> Fenced:
    held: Held = token.meta["held"]
    number = span(token)[0] + 1
    is_certain = held.fence.is_certain and fence_on(lines[number - 1]) is not None
    # A comment with no end may have taken some of it.
    is_certain &= not any(number <= slip.line <= span(token)[1] for slip in slips.marked)
    if not held.is_closed:
        (slips.note if is_certain else slips.mark)(number, unclosed(held.fence.mark))
    if held.fence.name not in FIRST_KINDS and (miss := held.fence.near_miss):
        slips.note(number, miss)
    return Fenced(held.kind, number, lines_in(held.kind, held.lines, held.start + 1), is_certain)


def _unfenced(tokens: Sequence[Token], lines: list[str], slips: Slips) -> dict[int, _Cut]:
    """Each question or script that has no fence round it, by its first token."""
    tops = [place for place, token in enumerate(tokens) if not token.level and token.nesting >= 0]
    found: dict[int, _Cut] = {}
    lead, follows_choice = None, False
    for first, last in pairwise([*tops, len(tokens)]):
        (start, end), kind, inside = span(tokens[first]), "", tokens[first:last]
        cut, own = _Cut(first, last, (start, end), ""), lines[start:end]
        is_prose = all(token.type not in ("block", "fence", "heading_open") for token in inside)
        bare = [line.lstrip("> \t") for line in own] if is_prose else []
        if is_script(bare):
            kind = "tennis"
        elif set(ticks_in(bare)) == {True, False}:
            own = bare
            if ticks_in(own[:1]) and lead is not None:
                start, own = start - 1, [" ".join(tokens[lead + 1].content.split()), *own]
                if tokens[lead].type == "paragraph_open":
                    cut.first, cut.span = lead, (span(tokens[lead])[0], end)
            asks = any((" # " if ticks_in([line]) else "?") in line for line in own)
            kind = "choice" if asks or follows_choice else ""  # Or it is a checklist.
        if kind:
            cut.what = Fenced(kind, start + 1, lines_in(kind, own, start + 1), is_certain=False)
            found[cut.first] = cut
            slips.mark(start + 1, f'Put this between "```{kind}" and "```".')
        lead = first if inside[0].type in ("paragraph_open", "heading_open") and not kind else None
        follows_choice = any(t.type == "block" and t.meta["held"].kind == "choice" for t in inside)
    return found


def _prose_before(
    cuts: Iterator[_Cut], tokens: Sequence[Token], lines: list[str]
) -> Iterator[tuple[_Cut, Prose]]:
    """A cut may lie inside a list or a quotation, which is closed before it and opened again."""
    place, line, inside = 0, 0, list[Token]()
    for cut in cuts:
        whole = [*inside, *tokens[place : cut.first]]
        for token in tokens[place : cut.first]:
            inside = [*inside, token] if token.nesting > 0 else inside[: token.level]
        whole += [t.copy(type=t.type.replace("_open", "_close"), nesting=-1) for t in inside[::-1]]
        source = "\n".join(map(str.rstrip, lines[line : cut.span[0]])).strip("\n")
        yield cut, Prose(source, html_of(_filled(whole)))
        place, line = cut.last, cut.span[1]


def _filled(tokens: Sequence[Token]) -> list[Token]:
    """Without the lists and quotations that a cut has left with nothing in them."""
    kept: list[Token] = []
    for token in tokens:
        is_container = token.tag in ("ul", "ol", "li", "blockquote")
        if is_container and token.nesting < 0 and kept and kept[-1].nesting > 0:
            kept.pop()
            continue
        if token.nesting < 0:
            token = token.copy(attrs={})
        elif token.tag == "li" and kept[-1].tag == "ol" and int(token.info) != 1:
            kept[-1] = kept[-1].copy(attrs={**kept[-1].attrs, "start": int(token.info)})
        elif token.tag in ("ul", "ol", "table", "blockquote"):
            token = token.copy(attrs={"dir": "auto"})
        kept.append(token)
    return kept


def _words(inline: Token, slips: Slips) -> str:
    """A heading is shown as plain text."""
    shown = (" " if t.type == "html_inline" else t.content for t in inline.children or ())
    with slips.at(span(inline)[0] + 1):
        if not inline.content.strip("# "):
            raise NotationError('A heading needs some words after its "#".')
        words = " ".join("".join(shown).split()) or inline.content
        return check_text("A heading", words, limits.NAME_CHARACTERS, one_line=True)
    return "…"

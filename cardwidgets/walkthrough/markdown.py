"""The Markdown of a walkthrough: CommonMark with tables, and a few rules of our own.

HTML stays text, but for three bare tags, and nothing loads from elsewhere.
"""

import re
from collections.abc import Sequence
from html import escape
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from cardwidgets.core import limits
from cardwidgets.core.errors import RecordError
from cardwidgets.core.text import without_bullet
from cardwidgets.walkthrough.fences import Fence, fence_on, kind_in

_PAGE = re.compile(r" {0,3}##(?:\s|$|\w)")
_TOUCHING = re.compile(r"(##(?=\w)|#(?=[^\W\d]))(.*?)(?:\s#+)?\s*")
_TAG = re.compile(r"</?(?:details|summary)>|<br ?/?>", re.IGNORECASE)
_ENDS = {"alt": ["paragraph", "reference", "blockquote", "list"]}
DEEPEST = 30  # markdown-it drops whatever is nested deeper. A list is two levels.
_ADDRESS_CHARACTERS = 100  # So much of a link's address counts as one piece.


class Held(NamedTuple):
    """What a `block` token holds. `lines` follow the line `start`, counted from 1."""

    fence: Fence
    kind: str
    start: int
    lines: list[str]
    is_closed: bool


class Parser:
    """Reads one text, perhaps more than once, and refuses to do more than the limit in all.

    Attributes:
        wants_title: Whether a `#word` above the first heading is the title.
        unused_links: The lines, counted from 0, of the references that nothing refers to.
    """

    def __init__(self) -> None:
        self.wants_title = False
        self.unused_links: list[int] = []
        self._pieces = 0

    def tokens(self, text: str) -> list[Token]:
        """Among markdown-it's own is a `block` token for each of the games' blocks."""
        env: dict[str, Any] = {
            "parser": self,
            "wants_title": self.wants_title,
            "lines": text.split("\n"),
        }
        tokens = _MARKDOWN.parse(text, env)
        links = [child for token in tokens for child in token.children or () if child.attrs]
        # One reference may repeat a long address thousands of times.
        addresses = sum(len(str(value)) for link in links for value in link.attrs.values())
        self.count(addresses // _ADDRESS_CHARACTERS)
        used = {value for link in links for value in link.attrs.values()}
        defined = [*env.get("references", {}).values(), *env.get("duplicate_refs", ())]
        self.unused_links = [each["map"][0] for each in defined if each["href"] not in used]
        return tokens

    def count(self, pieces: int) -> None:
        """Note some more work."""
        self._pieces += pieces
        if self._pieces > limits.MARKDOWN_PIECES:
            raise RecordError(
                f"A walkthrough holds at most {limits.MARKDOWN_PIECES:,} pieces of Markdown, such "
                "as the marks, words and addresses of its lists, tables and links."
            )


def span(token: Token) -> tuple[int, int]:
    """Its first line and the one after its last, counted from 0."""
    first, last = token.map or (0, 0)
    return first, last


def html_of(tokens: Sequence[Token]) -> str:
    """HTML that is safe to put in a page, whoever wrote the source."""
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _count_tokens(state: StateBlock | StateCore, *_: object) -> bool:
    state.env["parser"].count(len(state.tokens) - state.env.get("counted", 0))
    state.env["counted"] = len(state.tokens)
    return False


def _count_inline(state: StateInline, _silent: bool) -> bool:
    state.env["parser"].count(1)
    return False


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] : state.eMarks[number]]


def _opening(state: StateBlock, number: int) -> str:
    """A line from where a block would start, which is after any list's marker."""
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A game's block. Unlike code it may be indented anyhow, and any fence closes it."""
    fence = fence_on(without_bullet(_opening(state, start)))
    if not fence:
        return False
    lines, after = list[str](), None
    for number in range(start + 1, end):
        after = fence_on(without_bullet((line := _line(state, number)).lstrip()))
        if (after and after.ends(fence)) or _PAGE.match(line):
            break
        lines.append(line)
        after = None
    state.env["parser"].count(len(lines) // 2)  # Each line above may have looked at them all too.
    kind, skipped = kind_in(fence, lines)
    if kind and not silent:
        state.line = start + 1 + len(lines)
        is_closed = bool(after and not after.name)
        # A quotation's end closes what is in it.
        ends_quote = state.line == end and _line(state, start) != state.env["lines"][start]
        state.line += is_closed
        held = Held(fence, kind, start + 1 + skipped, lines[skipped:], is_closed or ends_quote)
        token = state.push("block", "", 0)
        token.map, token.meta = [start, state.line], {"held": held}
    return bool(kind)


def _touching_heading(state: StateBlock, start: int, _end: int, silent: bool) -> bool:
    """`##Faces` can only mean a page. `#week1` is a word, unless there is no other title."""
    match = _TOUCHING.fullmatch(_opening(state, start))
    if not match or state.is_code_block(start):
        return False
    if match[1] == "#" and (not state.env["wants_title"] or _has_heading(state)):
        return False
    if not silent:
        state.line = start + 1
        tag = f"h{len(match[1])}"
        opening, words = state.push("heading_open", tag, 1), state.push("inline", "", 0)
        opening.markup, words.content, words.children = match[1], match[2], []
        opening.map = words.map = [start, state.line]
        state.push("heading_close", tag, -1)
    return True


def _has_heading(state: StateBlock) -> bool:
    state.env["wants_title"] = not any(token.markup in ("#", "##") for token in state.tokens)
    return not state.env["wants_title"]


def _tag(state: StateInline, silent: bool) -> bool:
    """As text, a folded answer would be on show. With no attributes, these can do nothing else."""
    tag = _TAG.match(state.src, state.pos, state.posMax)
    if tag and not silent:
        state.push("html_inline", "", 0).content = tag[0].lower()
    state.pos = tag.end() if tag else state.pos
    return bool(tag)


def _line_break(_renderer: Any, tokens: Sequence[Token], index: int, *_: Any) -> str:
    """A word processor's bullets are no list to Markdown, but each keeps its line."""
    following = tokens[index + 1].content if index + 1 < len(tokens) else ""
    return "\n" if without_bullet(following) == following else "<br />\n"


def _description(renderer: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    return escape(renderer.renderInlineAsText(tokens[index].children, *rest))


def _link(renderer: Any, tokens: Sequence[Token], index: int, *rest: Any) -> str:
    """A link opens beside the walkthrough, and is not told its address."""
    if not tokens[index].attrs["href"]:
        return "<a>"  # An empty address would open this very page.
    tokens[index].attrs.update(target="_blank", rel="noopener noreferrer")
    return str(renderer.renderToken(tokens, index, *rest))


class _WebLinksOnly(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://"))


_MARKDOWN = _WebLinksOnly("commonmark", {"html": False, "maxNesting": DEEPEST}).enable(
    ["table", "strikethrough"]
)
_MARKDOWN.core.ruler.after("block", "count", _count_tokens)  # type: ignore[arg-type]
_MARKDOWN.block.ruler.before("table", "count", _count_tokens)
_MARKDOWN.block.ruler.before("table", "block", _block, _ENDS)  # type: ignore[arg-type]
_MARKDOWN.block.ruler.before("table", "touching", _touching_heading, _ENDS)  # type: ignore[arg-type]
_MARKDOWN.inline.ruler.before("text", "count", _count_inline)
_MARKDOWN.inline.ruler.before("autolink", "tag", _tag)
_MARKDOWN.add_render_rule("softbreak", _line_break)
_MARKDOWN.add_render_rule("image", _description)
_MARKDOWN.add_render_rule("link_open", _link)

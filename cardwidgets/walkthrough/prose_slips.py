"""Whatever Markdown would drop from a walkthrough's prose, or swallow, without a word."""

from collections.abc import Sequence

from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from cardwidgets.core.words import quoted
from cardwidgets.walkthrough.blocks import FIRST_KINDS
from cardwidgets.walkthrough.fences import Fence, fence_on
from cardwidgets.walkthrough.markdown import DEEPEST, span
from cardwidgets.walkthrough.slips import Slips


def check_prose(tokens: Sequence[Token], lines: list[str], slips: Slips) -> None:
    """Note its slips, and take out of code any block that it has swallowed."""
    columns = 0
    for token in tokens:
        start = span(token)[0]
        if token.type == "fence":
            _check_code(token, lines, slips)
        elif token.level >= DEEPEST - 1 and token.tag in ("li", "blockquote") and token.map:
            slips.mark(start + 1, f"Lists and quotations go at most {DEEPEST // 2 - 1} deep.")
        elif token.type == "table_open":
            columns = _cells(lines[start + 1])
        elif token.type == "tr_open" and _cells(lines[start]) > columns:
            slips.mark(
                start + 1, 'This row has more cells than its table. Write a plain "|" as "\\|".'
            )
        elif any(each.type == "image" and not each.content for each in token.children or ()):
            slips.mark(start + 1, "A picture shows only its description. Put one in its brackets.")


def _cells(line: str) -> int:
    return len(escapedSplit(line.lstrip("> \t").strip().removeprefix("|").removesuffix("|")))


def _check_code(token: Token, lines: list[str], slips: Slips) -> None:
    (start, end), inner = span(token), token.content.splitlines()
    if miss := Fence(token.markup, token.info).near_miss:
        (slips.note if fence_on(lines[start]) else slips.mark)(start + 1, miss)
    if Fence(token.markup, token.info).name == "puzzle":
        slips.mark(start + 1, 'This is shown as it is. For a puzzle, write only "2 shots, seed 7".')
    if not token.level and end - start == len(inner) + 1:
        slips.note(start + 1, unclosed(token.markup))
    # A block's last line has closed it. Shown as code, that block would give its answer away.
    fences = enumerate(map(fence_on, inner))
    swallowed = (
        at for at, f in fences if f and f.name in FIRST_KINDS and f.mark.startswith(token.markup)
    )
    if (place := next(swallowed, None)) is not None and end - start > len(inner) + 1:
        slips.mark(start + 1, unclosed(token.markup))
        token.content = "\n".join([*inner[:place], ""])


def unclosed(fence: str) -> str:
    """The slip at a block's first line."""
    return f"This block is never closed. End it with a line of {quoted(fence)}."

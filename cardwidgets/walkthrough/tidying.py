"""A walkthrough's text made ready to parse, with every line still in its place."""

import re
from collections.abc import Container, Sequence

from cardwidgets.core import limits
from cardwidgets.core.text import lines_of
from cardwidgets.core.words import quoted
from cardwidgets.walkthrough.blocks import FIRST_KINDS
from cardwidgets.walkthrough.fences import fence_on
from cardwidgets.walkthrough.slips import Slips

# Word processors break lines in their own ways, and web pages indent with no-break spaces.
_TIDY = dict.fromkeys(map(ord, "\v\x85\u2028\u2029"), "\n") | {0xFEFF: "", ord("\f"): ""}
_TIDY |= dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x205F, 0x3000], " ")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
# YAML or TOML. A text may also open with a rule, which is not followed by a setting.
_FRONT_MATTER = re.compile(
    r"(---|\+\+\+) *\n(?=(?:#.*\n|\s)*+[\w\"'-]+ *[:=])(?:(?!## ).*\n)*?(?:\1|\.\.\.) *(?=\n)"
)
_NAMED = re.compile(r"""^title *[:=] *["']?(.*?)["']? *$""", re.IGNORECASE | re.MULTILINE)
_CAPTION = limits.CAPTION_CHARACTERS + len(" # ")
_RULE = re.compile(r"^(?:---|\+\+\+) *$", re.MULTILINE)
_HEADING = re.compile(r"^ {0,3}(?:#|===)", re.MULTILINE)
_TITLE = re.compile(r"^ {0,3}# ", re.MULTILINE)
# A word processor makes one long dash of two hyphens.
_OPENS, _CLOSES = "<!(?:--|[–—])", "(?:--|[–—])!?>"
_COMMENT = re.compile(
    r"`[^`\n]++`(?!`)|\\<"  # Code and escapes are passed over.
    rf"|(?P<whole><!--->|<!-->|{_OPENS}(?:(?!{_OPENS})[\s\S])*?{_CLOSES}"
    r"|^[ >]*+\[[^\]\n]*+\]: *(?:#|<>) +[(\"'].*)"
    # With no end, it runs on to the next heading or fence.
    rf"|(?P<open>{_OPENS}(?:(?!{_OPENS}|\n[ >]*+(?:##? |```|~~~|['‘’´]{{3}}))[\s\S])*+)",
    re.MULTILINE,
)


def tidy_lines(text: str) -> list[str]:
    """The lines of `text`, with plain spaces."""
    return lines_of(text.translate(_TIDY))


def tidied(typed: Sequence[str], slips: Slips) -> tuple[str, str]:
    """The text without its front matter, and any title that was in that."""
    lines = list(typed)
    for number, line in enumerate(lines):
        if control := _CONTROL.search(line):
            slips.note(number + 1, f"Take out the control character {quoted(control[0])}.")
            lines[number] = line = _CONTROL.sub("", line)
        # Markdown would take a block that is indented this far for more of the sentence above.
        if (
            line.startswith(("    ", "\t"))
            and (fence := fence_on(line))
            and fence.name in FIRST_KINDS
        ):
            lines[number] = line.lstrip()
    text = "\n".join([*_unwrapped(lines), ""])
    # It may follow a chatbot's greeting, but no heading.
    start = rule.start() if (rule := _RULE.search(text)) else 0
    is_above_title = _TITLE.search(text, start) and not _HEADING.search(text, 0, start)
    front = (is_above_title or not text[:start].strip()) and _FRONT_MATTER.match(text, start)
    if not front or (_TITLE.search(front[0]) and not _TITLE.search(text, front.end())):
        return text, ""
    named, gap = _NAMED.search(front[0]), "\n" * front[0].count("\n")
    return text[: front.start()] + gap + text[front.end() :], named[1] if named else ""


def _unwrapped(lines: list[str]) -> list[str]:
    """A chatbot puts a whole text, title and all, in a fence labelled "markdown"."""
    fences = [(place, fence) for place, line in enumerate(lines) if (fence := fence_on(line))]
    if len(fences) < 2 or fences[0][1].name not in ("markdown", "md") or fences[-1][1].name:
        return lines
    first, last = fences[0][0], fences[-1][0]
    if any(map(_HEADING.match, [*lines[:first], *lines[last:]])):
        return lines
    return ["" if place in (first, last) else line for place, line in enumerate(lines)]


def without_comments(text: str, code: Container[int], slips: Slips) -> str:
    """One that starts on a line of `code`, counted from 0, stays: it is there to be shown."""
    kept, start, look, line = list[str](), 0, 0, 0
    while comment := _COMMENT.search(text, look):
        line += text.count("\n", look, comment.start())
        if not comment.lastgroup or line in code:
            look = comment.end() if not comment.lastgroup else comment.start() + 1
            continue
        hidden = comment[0]
        if comment["open"]:
            slips.mark(line + 1, 'This comment is never closed. End it with "-->".')
            before = text[max(0, comment.start() - _CAPTION) : comment.start()]
            if " # " in before.rpartition("\n")[2]:
                hidden = hidden.partition("\n")[0]  # A caption ends with its line.
        kept += [text[start : comment.start()], *re.findall(r"\n[ >]*", hidden)]
        start = look = comment.start() + len(hidden)
        line += hidden.count("\n")
    return "".join([*kept, text[start:]])

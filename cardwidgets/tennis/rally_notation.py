"""Splitting a typed rally into turns: `2 3, 6 7, Q, pass`, or a shot a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardwidgets.core import limits
from cardwidgets.core.errors import NotationError
from cardwidgets.core.storage import refuse_large
from cardwidgets.core.typed import INVISIBLE, QUOTES, filled_lines, plain, refuse_long
from cardwidgets.core.words import quoted
from cardwidgets.tennis.notation import read_ranks_and_suits

_ARROW = re.compile(r"--?>|=>|[–—]>|[→⇒⟶➔➜➡；]")
_NUMBERING = re.compile(r"(?:[0-9]+[.)](?![0-9])|[-*•](?=\s))\s*(?=\S)")
_PASSES = ("pass", "passes", "concede", "concedes")
_WRAPPING = f"{QUOTES}[]().! "


class TypedTurn(NamedTuple):
    """One turn as typed. `line` is 0 when the whole rally is on one line."""

    cards: str
    label: str = ""
    caption: str = ""
    line: int = 0


def is_pass(text: object) -> bool:
    """Whether a turn says `pass` or `concede`."""
    return isinstance(text, str) and plain(text).strip(_WRAPPING).lower() in _PASSES


def refuse_many(turns: int) -> None:
    """Refuse a rally past the limit."""
    if turns > limits.RECORD_MOVES:
        raise NotationError(f"A rally holds at most {limits.RECORD_MOVES:,} moves.")


def split_rally(text: str) -> list[TypedTurn]:
    """Line breaks, semicolons or arrows end a shot. Only with none of those do commas."""
    refuse_large(text)
    lines = list(_lines_with_shots(text))
    by_commas = len(lines) == 1 and ";" not in lines[0][1]
    turns: list[TypedTurn] = []
    for number, line, comment in lines:
        pieces = [piece for piece in line.split("," if by_commas else ";") if piece.strip()]
        refuse_many(len(turns) + len(pieces))
        turns += [_turn(piece, number if len(lines) > 1 else 0) for piece in pieces]
        turns[-1] = turns[-1]._replace(caption=comment)
    return turns


def _lines_with_shots(text: str) -> Iterator[tuple[int, str, str]]:
    for count, (number, raw) in enumerate(filled_lines(text.strip(QUOTES)), start=1):
        refuse_many(count)
        line, _, comment = raw.partition("#")
        line = " ".join(_ARROW.sub(";", line).replace("，", ",").split()).strip(",; ")
        if INVISIBLE.sub("", line).strip(",; "):
            yield number, line, comment.strip()


def _turn(piece: str, line: int) -> TypedTurn:
    piece = piece.strip()
    numbering = _NUMBERING.match(piece)
    label, _, cards = (
        piece[numbering.end() if numbering else 0 :].replace("：", ":").rpartition(":")
    )
    return TypedTurn(cards.strip(), label.strip(), line=line)


def refuse_unclear_commas(cards: str) -> None:
    """Within a shot, commas part single cards."""
    refuse_long(cards, "A shot")
    parts = [part for part in cards.split(",") if part.strip()]
    if len(parts) > 1 and any(is_pass(p) or len(read_ranks_and_suits(p)) > 1 for p in parts):
        raise NotationError(
            f"In {quoted(cards)} the commas could part cards or shots. "
            "Put each shot on its own line, or a semicolon between shots."
        )

"""Splitting a typed rally into turns: `2 3, 6 7, Q, pass`, or a shot a line."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from cardwidgets.core import limits
from cardwidgets.core.errors import NotationError
from cardwidgets.core.storage import refuse_large
from cardwidgets.core.text import (
    INVISIBLE,
    QUOTES,
    filled_lines,
    plain,
    refuse_long,
    without_bullet,
)
from cardwidgets.core.words import quoted, suggestion
from cardwidgets.tennis.rules.cards import CardsLike
from cardwidgets.tennis.rules.notation import RANKS, parse_ranks_and_suits

# Arrows, and the line breaks that word processors put inside a paragraph.
_SHOT_END = re.compile("--?>|=>|[–—]>|[→⇒⟶➔➜➡；\v\f\x85\u2028\u2029]")
# A spreadsheet's tab is as good as a comma, except after numbering or a label.
_COMMA = re.compile(r"，|(?<![.):\t])\t")
_BETWEEN_COMMAS = re.compile(r"(?:[(\[][^()\[\]]*[)\]]|[^,])+")
_NUMBERING = re.compile(r"(?:([0-9]+)[.):](?![0-9])|([a-zA-Z])\)|[-*•●·–\uf0b7](?=\s))\s*(?=\S)")
_FIRST_NUMBER = re.compile(r"(\(?)([0-9]{1,5})([.)])\s")
_MOST_NUMBERED = 1_000
_PASSES = ("pass", "passes", "concede", "concedes")
_WRAPPING = f"{QUOTES}[]().! "


class Turn(NamedTuple):
    """A turn before it is checked. A refusal begins with `place`, such as `Line 3`."""

    place: str
    cards: CardsLike
    label: str = ""
    caption: str = ""


def is_pass(text: object) -> bool:
    """Whether a turn says `pass` or `concede`."""
    return isinstance(text, str) and plain(text).strip(_WRAPPING).lower() in _PASSES


def refuse_many(turns: int) -> None:
    """Refuse a rally past the limit."""
    if turns > limits.RECORD_MOVES:
        raise NotationError(f"A rally holds at most {limits.RECORD_MOVES:,} moves.")


def split_rally(text: str) -> list[Turn]:
    """Line breaks, semicolons or arrows end a shot. Only with none of those do commas."""
    refuse_large(text)
    lines = list(_lines_with_shots(text))
    by_commas = len(lines) == 1 and ";" not in lines[0][1]
    turns: list[Turn] = []
    for number, line, comment in lines:
        pieces = _BETWEEN_COMMAS.findall(line) if by_commas else line.split(";")
        refuse_many(len(turns) + len(pieces))
        for piece in filter(None, map(str.strip, pieces)):
            turns.append(_turn(piece, len(turns) + 1, number if len(lines) > 1 else 0))
        turns[-1] = turns[-1]._replace(caption=comment)
    by_lines = len(lines) > 1 and len(turns) == len(lines)
    paired = zip(turns, lines, strict=True) if by_lines else ()
    unnumbered = (turn for turn, (_, line, _) in paired if not _NUMBERING.match(line))
    if listed := next(filter(_has_commas, unnumbered), None):
        raise NotationError(
            f"{listed.place}: In {quoted(listed.cards)} the commas could part cards or shots. For "
            "one shot, leave them out. For several, put each on a line of its own."
        )
    labels = [turn.label for turn in turns if turn.label]
    for label in labels:
        _refuse_shot_in_name(label, alone=len(labels) == 1)
    if len(labels) == 1 and _reads_as_cards(labels[0]):
        raise NotationError(
            f"{quoted(labels[0] + ':')} could be a name or a shot. "
            "Put a semicolon between shots, or name both players."
        )
    return turns


def _lines_with_shots(text: str) -> Iterator[tuple[int, str, str]]:
    for count, (number, raw) in enumerate(filled_lines(text.strip(QUOTES)), start=1):
        refuse_many(count)
        line, _, comment = without_bullet(raw).partition("#")
        line = " ".join(_COMMA.sub(",", _SHOT_END.sub(";", line)).split()).strip(",; ")
        if INVISIBLE.sub("", line).strip(",; "):
            yield number, _split_at_numbers(line), comment.strip()


def _split_at_numbers(line: str) -> str:
    """`1) 2 3 2) 6 7` is two shots. The numbers must count up, or they could be cards."""
    first = _FIRST_NUMBER.match(line)
    if not first or (first[1] and first[2] != "1"):
        return line
    opening, number, closing = first[1], int(first[2]), first[3]
    if closing == ")" and not opening and "(" in line:
        return line
    shots, rest = list[str](), line[first.end() :]
    while (mark := f" {opening}{number + 1}{closing} ") in rest and len(shots) < _MOST_NUMBERED:
        shot, _, rest = rest.partition(mark)
        shots.append(f"{number}{closing} {shot.rstrip(',; ')}")
        number += 1
    return "; ".join([*shots, f"{number}{closing} {rest}"])


def _has_commas(turn: Turn) -> bool:
    """Brackets or a name make it plain that the cards go together."""
    parts = [part for part in _BETWEEN_COMMAS.findall(str(turn.cards)) if part.strip()]
    return len(parts) > 1 and not turn.label


def _refuse_shot_in_name(label: str, *, alone: bool) -> None:
    """In `Mika: 2 3 Sam: 6 7`, all before the last colon would pass for a name."""
    _, *afters = label.split(":")
    starts = [after.split()[0] for after in afters if after.split()]
    words = label.split()
    if alone and len(words) > 1 and label[0].isalnum() and not words[0].isalpha():
        starts.append(words[0])
    if any(is_pass(word) or _reads_as_cards(word) for word in starts):
        raise NotationError(
            f"{quoted(label + ':')} holds both cards and a name. "
            'Put a semicolon between shots, as in "Mika: 2 3; Sam: 6 7".'
        )


def _reads_as_cards(text: str) -> bool:
    try:
        return bool(parse_ranks_and_suits(text))
    except NotationError:
        return False


def _turn(piece: str, place: int, line: int) -> Turn:
    numbering = _NUMBERING.match(piece)
    mark = (numbering[1] or numbering[2] or "") if numbering else ""
    if mark.upper() in RANKS and mark.lower() not in (
        str(place),
        ascii_lowercase[place - 1 : place],
    ):
        raise NotationError(
            f"In {quoted(piece)}, the {mark} could be numbering or a card. "
            f"This is shot {place}: number it so, or leave the number out."
        )
    label, _, cards = (
        piece[numbering.end() if numbering else 0 :].replace("：", ":").rpartition(":")
    )
    return Turn(f"Line {line}" if line else f"Shot {place}", cards.strip(), label.strip())


def refuse_unclear_commas(cards: str) -> None:
    """Within a shot, commas part single cards."""
    refuse_long(cards, "A shot")
    if any(map(is_pass, cards.split())):
        raise NotationError(f"In {quoted(cards)}, the pass needs a turn of its own.")
    if len(word := cards.strip(_WRAPPING)) > 2 and (hint := suggestion(word, _PASSES, 0.75)):
        raise NotationError(f"Cannot read {quoted(word)} as a card.{hint}")
    parts = [part for part in cards.split(",") if part.strip()]
    if len(parts) > 1 and any(len(parse_ranks_and_suits(p)) > 1 for p in parts):
        raise NotationError(
            f"In {quoted(cards)} the commas could part cards or shots. "
            "Put each shot on its own line, or a semicolon between shots."
        )

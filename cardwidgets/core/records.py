"""The frame of every record: headers, a move a line, and an end marker.

Each game supplies the meaning of its headers and moves. docs/notation.md describes the format.
"""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from cardwidgets.core import limits
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.file_kinds import is_record
from cardwidgets.core.players import DEFAULT_PLAYERS, Players, check_name
from cardwidgets.core.storage import refuse_large
from cardwidgets.core.text import check_caption, filled_lines, same_name
from cardwidgets.core.words import quoted, suggestion

FORMAT_VERSION = 1

SEAT_LABELS = ("Player 1", "Player 2")
_FRAME_HEADERS = ("format", "game", "player 1", "player 2")
_FENCE = re.compile("```|~~~")
_FORMAT = re.compile(r"cardwidgets\s+([0-9]{1,9})", re.IGNORECASE)
_MOVE_NUMBER = re.compile(r"[0-9]+\.")
_SHORT_NAME = re.compile(r"\w[\w'-]*( [\w'-]+)*")
_LONGEST_LABEL = 16
_MOST_HEADERS = 100
_MOST_LINES = _MOST_HEADERS + 2 * limits.RECORD_MOVES  # Each move may cause an event.


class Entry(NamedTuple):
    """A line after the headers: a seat's move or, with no seat, an event such as a shuffle."""

    seat: int | None
    action: str
    details: str = ""
    caption: str = ""
    line: int = 0


@dataclass(frozen=True)
class Record:
    """A record whose frame is sound, before a game has replayed it."""

    headers: Mapping[str, tuple[int, str]]
    entries: tuple[Entry, ...] = ()
    players: Players = DEFAULT_PLAYERS

    @contextmanager
    def header(self, name: str) -> Iterator[str]:
        """A header's value. A refusal inside the `with` block gets that header's line number."""
        if name.lower() not in self.headers:
            last = max(line for line, _ in self.headers.values())
            raise _refusal(last, f'The header "{name.capitalize()}" is missing.')
        line, value = self.headers[name.lower()]
        with at_line(line):
            yield _parse_text(value)

    def allow_headers(self, known: Collection[str]) -> None:
        """Refuse any other header: ignoring a misspelt one would change the game in silence."""
        names = [*_FRAME_HEADERS, *(name.lower() for name in known)]
        for name, (line, _) in self.headers.items():
            hint = "" if name in names else suggestion(name, names)
            is_title = line < self.headers["format"][0] and not hint
            if name not in names and not is_title:
                raise _refusal(line, f"{quoted(name)} is not a header.{hint}")


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Turn any refusal inside the `with` block into one that names the line."""
    try:
        yield
    except CardError as error:
        raise _refusal(line, str(error)) from None


def _refusal(line: int, cause: str) -> RecordError:
    return RecordError(f"Line {line}: {cause}")


def write_record(
    game: str, players: Players, headers: Mapping[str, object], entries: Iterable[Entry]
) -> str:
    """A record's text. It is refused here if it would be too large to open again."""
    frame = {"Format": f"cardwidgets {FORMAT_VERSION}", "Game": game}
    frame |= zip(SEAT_LABELS, players, strict=True)
    lines = [f"{name}: {_write_text(str(value))}" for name, value in {**frame, **headers}.items()]
    lines.append("")
    labels, moves = _labels(players), 0
    for seat, action, details, caption, _ in entries:
        if seat is None:
            lines.append(f"* {action} {details}".rstrip())
            continue
        moves += 1
        move = f"{moves}. {labels[seat]}: {action} {details}".rstrip()
        lines.append(f"{move}  # {_write_text(caption)}" if caption else move)
    text = "\n".join([*(line.rstrip() for line in lines), "End", ""])
    refuse_large(text)
    return text


def _labels(players: Players) -> Players:
    """Moves go by name, unless the names are long, odd or could be confused."""
    distinct = len({name.casefold() for name in (*players, *SEAT_LABELS)}) == 4
    short = all(len(name) <= _LONGEST_LABEL and _SHORT_NAME.fullmatch(name) for name in players)
    return players if distinct and short else SEAT_LABELS


def _write_text(text: str) -> str:
    """Text as it is, or in JSON's quotes where an editor or the reader could change it."""
    if text.isprintable() and text == text.strip() and not text.startswith('"'):
        return text
    return json.dumps(text)


def _parse_text(text: str) -> str:
    text = text.strip()
    if text.startswith('"'):
        try:
            return str(json.loads(text))
        except ValueError:
            pass  # Someone's own words that only begin with a quotation.
    return text


def parse_record(text: str) -> Record:
    """Check a record's frame, and split it into headers and entries."""
    refuse_large(text)
    lines = _unwrapped(list(islice(filled_lines(text), _MOST_LINES + 1)))
    body = next((i for i, (_, line) in enumerate(lines) if not _is_header(line)), len(lines))
    _check_version(lines[:body])
    _check_length(lines, body)
    _check_end(lines)
    record = Record(_parse_headers(lines[:body]))
    with record.header("player 1") as name:
        first = check_name(name)
    with record.header("player 2") as name:
        players = (first, check_name(name))
    # Moves go by name only where the names were plain, so anything odd in one is an editor's.
    if not any(SEAT_LABELS[0] in line or SEAT_LABELS[1] in line for _, line in lines[body:-1]):
        players = (same_name(first), same_name(players[1])) if lines[body:-1] else players
    return Record(record.headers, _parse_entries(lines[body:-1], players), players)


def _unwrapped(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    """A record without the title above it, or the code fence around it."""
    first = next((i for i, (_, line) in enumerate(lines) if is_record(line)), 0)
    while first and _is_header(lines[first - 1][1]):
        first -= 1
    fences = (i for i, (_, line) in enumerate(lines) if i > first and _FENCE.match(line))
    end = next(fences, len(lines))
    if any(is_record(line) for _, line in lines[end:]):
        raise _refusal(lines[end][0], "A second record follows this one. Open one at a time.")
    return lines[first:end]


def _is_header(line: str) -> bool:
    return ":" in line and line[0].isalpha()


def _split_header(line: str) -> tuple[str, str]:
    name, _, value = line.partition(":")
    return " ".join(name.lower().split()), value.strip()


def _check_version(lines: list[tuple[int, str]]) -> None:
    """This comes first: a newer format may differ in any other way."""
    for number, line in lines:
        name, value = _split_header(line)
        if name != "format":
            continue
        match = _FORMAT.fullmatch(value)
        if not match or int(match[1]) < 1:
            raise _refusal(number, f"{quoted(value)} is not a cardwidgets format.")
        with at_line(number):
            refuse_newer("record", int(match[1]), FORMAT_VERSION)
        return
    raise _refusal(lines[0][0] if lines else 1, 'The header "Format" is missing.')


def refuse_newer(what: str, version: int, newest: int) -> None:
    """Refuse a file from a later cardwidgets."""
    if version > newest:
        raise RecordError(
            f"This {what} is in format {version}, which is newer than this cardwidgets reads "
            f"(format {newest}). Update cardwidgets to open it."
        )


def _check_length(lines: list[tuple[int, str]], body: int) -> None:
    moves = [number for number, line in lines[body:] if line[0] != "*" and line.lower() != "end"]
    if len(moves) > limits.RECORD_MOVES or len(lines) > _MOST_LINES:
        first_too_many = next(iter(moves[limits.RECORD_MOVES :]), lines[-1][0])
        raise _refusal(first_too_many, f"A record holds at most {limits.RECORD_MOVES:,} moves.")


def _check_end(lines: list[tuple[int, str]]) -> None:
    end = next((i for i, (_, line) in enumerate(lines) if line.lower() == "end"), None)
    if end is None:
        raise _refusal(lines[-1][0], 'The record is cut short: it has no "End" line.')
    if end + 1 < len(lines):
        number, line = lines[end + 1]
        raise _refusal(number, f'{quoted(line)} comes after the "End" line.')


def _parse_headers(lines: list[tuple[int, str]]) -> dict[str, tuple[int, str]]:
    headers: dict[str, tuple[int, str]] = {}
    for number, line in lines:
        name, value = _split_header(line)
        if name in headers:
            raise _refusal(number, f"The header {quoted(name)} is given twice.")
        headers[name] = (number, value)
    return headers


def _parse_entries(lines: list[tuple[int, str]], players: Players) -> tuple[Entry, ...]:
    names = [same_name(name).casefold() for name in players]
    seats = {name: seat for seat, name in enumerate(names) if names[0] != names[1]}
    seats |= {label.casefold(): seat for seat, label in enumerate(SEAT_LABELS)}
    entries = []
    for number, line in lines:
        with at_line(number):
            entries.append(_parse_entry(number, line, seats))
    return tuple(entries)


def _parse_entry(number: int, line: str, seats: Mapping[str, int]) -> Entry:
    seat, rest = (None, line[1:]) if line.startswith("*") else _split_label(line, seats)
    move, _, caption = rest.partition("#")
    action, *details = move.split(maxsplit=1) or [""]
    words = check_caption(_parse_text(caption))
    return Entry(seat, action.lower(), "".join(details).strip(), words, number)


def _split_label(line: str, seats: Mapping[str, int]) -> tuple[int, str]:
    """Whose move a line is, and the rest of it. A name may hold a colon or a # of its own."""
    numbered = _MOVE_NUMBER.match(line)
    if not numbered or ":" not in line:
        raise RecordError(f'{quoted(line)} is not a move, such as "1. Ana: play Kc".')
    rest = line[numbered.end() :]
    for colon in re.finditer(":", rest[: 2 * limits.NAME_CHARACTERS]):
        if (seat := seats.get(same_name(rest[: colon.start()]).casefold())) is not None:
            return seat, rest[colon.end() :]
    raise RecordError(f"{quoted(rest.partition(':')[0].strip())} is not one of the players.")

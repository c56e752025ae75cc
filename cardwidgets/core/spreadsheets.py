"""CSV that a spreadsheet opens as written, and that can be read after one has saved it."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager

from cardwidgets.core import limits
from cardwidgets.core.errors import RecordError
from cardwidgets.core.storage import Decoded, refuse_large
from cardwidgets.core.text import INVISIBLE, lines_of
from cardwidgets.core.words import quoted

Row = dict[str, str]
_SEPARATORS = ",;\t|"
_TITLE_LINES = 30
_HEADER_WITHIN = 20_000
# What a spreadsheet would run, or turn into a number, a date or a truth value.
# frontend/quiz/csv.ts has the same pattern, and a test holds the two together.
_NOT_PLAIN = re.compile(
    r"[\x00-@\[-`{-\xbf\u2000-\u2bff\uff00-\uff20]|(true|false)$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*[0-9]",
    re.IGNORECASE | re.ASCII,
)
_SAVE_AS_UTF8 = 'In your spreadsheet, choose Save As and "CSV UTF-8", and use that file.'
# A first cell that has lost its quotation marks ends where the next cell begins.
_BARE_START = re.compile(r'(.*?),(?=["0-9])')
_HALVED = re.compile('(?<=,)"(?=,)|(?<!,)"(?!,)')  # An empty cell, or a mark inside one.


def as_text(text: str) -> str:
    """Someone's own words, with the apostrophe that keeps a spreadsheet from computing them."""
    return f"'{text}" if _NOT_PLAIN.match(text) else text


def from_text(cell: str) -> str:
    """The reverse of `as_text`. A spreadsheet may have dropped the apostrophe already."""
    return cell[1:] if cell.startswith("'") and _NOT_PLAIN.match(cell[1:]) else cell


def write_table(rows: Iterable[Sequence[object]]) -> str:
    """The byte-order mark makes Excel read UTF-8. Quotes keep a semicolon from parting cells."""
    file = io.StringIO()
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return "\ufeff" + file.getvalue()


def parse_table(text: str, columns: Collection[str]) -> Iterator[tuple[int, Row]] | None:
    """Each filled row with its line number, or `None` if no header has these `columns`.

    The header may come below a title, with its columns in any order and case, among others.
    """
    refuse_large(text)
    for index, line in enumerate(lines_of(text[:_HEADER_WITHIN])[:_TITLE_LINES]):
        for separator in _SEPARATORS:
            cells = next(_records([line], separator))[1]
            if _is_header(cells, columns):
                return _rows(_records(lines_of(text)[index:], separator, index), columns)
        for separator in ";\t":
            packed = separator.join(next(_records([line], separator))[1]).rstrip(separator)
            mend = _mender(packed)
            if _is_header(next(_records([mend(packed)], ","))[1], columns):
                outer = _records(lines_of(text)[index:], separator, index, trim=False)
                lines = (mend(separator.join(row).rstrip(separator)) for _, row in outer)
                return _rows(_records(lines, ",", index), columns)
    return None


def encoding_note(file: Decoded, names: Collection[str], others: Iterable[str] = ()) -> str:
    """What to say if some of a file's words may not be those typed. No library can tell."""
    unsure = () if file.is_unicode else (w for w in (*names, *others) if not w.isascii())
    if word := next(iter(unsure), ""):
        return (
            f"This file was not saved as UTF-8, so {quoted(word)} may be misspelt. {_SAVE_AS_UTF8}"
        )
    # A spreadsheet saves a question mark for each letter that its own encoding lacks.
    if word := next((name for name in names if "?" in name or "\ufffd" in name), ""):
        return (
            f"If {quoted(word)} has lost letters, the file was not saved as UTF-8. {_SAVE_AS_UTF8}"
        )
    return ""


@contextmanager
def blaming_encoding(file: Decoded) -> Iterator[None]:
    """Some letters of other encodings are read as control characters, which no name may hold."""
    try:
        yield
    except RecordError as error:
        if file.is_unicode:
            raise
        raise RecordError(f"{error} This file was not saved as UTF-8. {_SAVE_AS_UTF8}") from None


def _is_header(cells: Iterable[str], columns: Collection[str]) -> bool:
    return set(columns) <= set(map(_heading, cells))


def _mender(header: str) -> Callable[[str], str]:
    """What makes cells lines again, if a spreadsheet has put each whole line in its first column.

    One that expects semicolons does that. The `header` shows what became of the quotation marks.
    """
    first = header.partition(",")[0]
    if first.count('"') == 1:  # LibreOffice takes off the outer marks, and halves double ones.
        return lambda line: '"' + _HALVED.sub('""', line) + '"' if line else ""
    if '"' in header and '"' not in first:  # Excel takes them off the first cell.
        return lambda line: _BARE_START.sub(_requoted, line, count=1)
    return str


def _requoted(start: re.Match[str]) -> str:
    return '"{}",'.format(start[1].replace('"', '""'))


def _records(
    lines: Iterable[str], separator: str, above: int = 0, *, trim: bool = True
) -> Iterator[tuple[int, list[str]]]:
    """Each record's cells, after its line number in a file with more lines `above` these."""
    # Files that were joined one under another each bring their byte-order mark.
    ended = (line.lstrip("\ufeff") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=trim)
    try:
        for cells in reader:
            yield above + reader.line_num, [*map(str.strip, cells)] if trim else cells
    except csv.Error as error:
        raise RecordError(f"Line {above + reader.line_num}: This is not CSV ({error}).") from None


def _heading(cell: str) -> str:
    return " ".join(INVISIBLE.sub("", cell).split()).lower()


def _spread(cells: list[str], width: int) -> list[str]:
    """A whole row may be in its first cell, under a header that needed no quotation marks."""
    inner = [] if any(cells[1:]) else next(_records(cells[:1], ","))[1]
    return inner if len(inner) == width else cells


def _rows(
    records: Iterable[tuple[int, list[str]]], columns: Collection[str]
) -> Iterator[tuple[int, Row]]:
    """Files that were joined keep their headers, which may differ."""
    header: list[str] = []
    for count, (line, cells) in enumerate(record for record in records if any(record[1])):
        if count > limits.RECORD_MOVES:
            raise RecordError(f"A table holds at most {limits.RECORD_MOVES:,} rows.")
        if not _is_header(cells, columns):
            if not header:
                raise RecordError("The header has a quotation mark that is never closed.")
            filled = zip(header, _spread(cells, len(header)), strict=False)
            yield line, dict.fromkeys(header, "") | dict(filled)
            continue
        header = [*map(_heading, cells)]
        if twice := next((name for name in columns if header.count(name) > 1), None):
            raise RecordError(f'Line {line}: The column "{twice.capitalize()}" comes twice.')

"""CSV that a spreadsheet opens as written, and that can be read after one has saved it."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from cardwidgets.core import limits
from cardwidgets.core.errors import RecordError
from cardwidgets.core.storage import refuse_large
from cardwidgets.core.typed import INVISIBLE, lines_of

Row = dict[str, str]
_SEPARATORS = ",;\t|"
_TITLE_LINES = 30
# What a spreadsheet would run, or turn into a number, a date or a truth value.
# frontend/quiz/csv.ts has the same pattern, and a browser test holds the two together.
_NOT_PLAIN = re.compile(
    r"[\x00-@\[-`{-\xbf\u2000-\u2bff\uff00-\uff20]|(true|false)$"
    r"|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*[0-9]",
    re.IGNORECASE | re.ASCII,
)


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


def read_table(text: str, columns: Collection[str]) -> Iterator[tuple[int, Row]] | None:
    """Each filled row with its line number, or `None` if no header has these `columns`.

    The header may come below a title, with its columns in any order and case, among others.
    """
    refuse_large(text)
    lines = [line.lstrip("\ufeff") for line in lines_of(text)]
    for index, line in enumerate(lines[:_TITLE_LINES]):
        for separator in _SEPARATORS:
            cells = line[:10_000].split(separator)
            if set(columns) <= {_heading(cell.strip().strip("\"'")) for cell in cells}:
                return _rows(lines, index, separator, columns)
    return None


def _heading(cell: str) -> str:
    return " ".join(INVISIBLE.sub("", cell).replace("_", " ").split()).lower()


def _rows(
    lines: list[str], start: int, separator: str, columns: Collection[str]
) -> Iterator[tuple[int, Row]]:
    ended = (f"{line}\n" for line in lines[start:])
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True)
    try:
        header = [_heading(cell).strip("'") for cell in next(reader)]
        if twice := next((name for name in columns if header.count(name) > 1), None):
            raise RecordError(f'Line {start + 1}: The column "{twice.capitalize()}" comes twice.')
        filled = (cells for cells in reader if any(map(str.strip, cells)))
        for count, cells in enumerate(islice(filled, limits.RECORD_MOVES + 1)):
            if count == limits.RECORD_MOVES:
                raise RecordError(f"A results file holds at most {limits.RECORD_MOVES:,} rows.")
            if [_heading(cell) for cell in cells] != header:  # Files pasted one under another.
                row = dict(zip(header, map(str.strip, cells), strict=False))
                yield start + reader.line_num, dict.fromkeys(header, "") | row
    except csv.Error as error:
        raise RecordError(f"Line {start + reader.line_num}: This is not CSV ({error}).") from None

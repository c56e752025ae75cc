"""A class's files as they are handed in: loose, in folders or in a zip, with strays among them."""

import glob
import io
import os
import re
import unicodedata
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardwidgets.core import storage
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of
from cardwidgets.core.words import quoted
from cardwidgets.quiz.results.attempts import Results
from cardwidgets.quiz.results.results_files import parse_all_results
from cardwidgets.tennis.rules.house_rules import Rules

MOST_FILES = 2_000
MOST_ZIP_BYTES = 50_000_000  # Once unpacked.
_DEEPEST_ZIP = 2  # A hand-in system's zip may hold one from each learner.
_SYSTEM_FILE = re.compile(r"(^|/)(\.[^/]|__MACOSX/|~|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
_UTF8_FLAG = 0x800
_DAMAGED = "This is damaged or has a password, so it cannot be unpacked. Try unpacking it yourself."
_TOO_MUCH = (
    f"A zip may hold {MOST_FILES:,} files, and {MOST_ZIP_BYTES // 10**6} MB once unpacked. "
    "This holds more: unpack it, and take only the results."
)
Source = storage.FilePath | Results
Packed = bytes | None  # `None` could not be unpacked.


class HandIn(NamedTuple):
    """What one file holds, or why it holds nothing. `place` is its path among the class's files.

    A file `is_asked_for` if the teacher named it, or it is a .csv right in the folder named.
    """

    place: str
    results: tuple[Results, ...] = ()
    reason: str = ""
    is_asked_for: bool = False


class _Room:
    """What is left of the limits, which zips inside a zip share."""

    def __init__(self) -> None:
        self.files, self.size = MOST_FILES, MOST_ZIP_BYTES


def parse_hand_in(
    place: str, data: bytes, rules: Rules | None, *, is_asked_for: bool = False
) -> list[HandIn]:
    """One file, or each file in a zip. A zip past the limits is refused whole."""
    try:
        files = list(_files(place, data, _Room(), 0))
    except RecordError as error:
        return [HandIn(place, reason=str(error), is_asked_for=is_asked_for)]
    return [_parse(name, held, rules, is_asked_for and name == place) for name, held in files]


def _files(place: str, data: Packed, room: _Room, depth: int) -> Iterator[tuple[str, Packed]]:
    if data and place.lower().endswith(".zip") and depth < _DEEPEST_ZIP:
        members = _members(data, room)
        if members is None:
            yield place, None
        for name, member in members or ():
            yield from _files(f"{place}/{name}", member, room, depth + 1)
    else:
        yield place, data


def _parse(place: str, data: Packed, rules: Rules | None, is_asked_for: bool) -> HandIn:
    if _SYSTEM_FILE.search(place) and not is_asked_for:
        return HandIn(place, reason="The computer made this file for itself.")
    if data is None:
        return HandIn(place, reason=_DAMAGED, is_asked_for=is_asked_for)
    try:
        file = storage.decoded(data)
        if kind_of(file.text) is FileKind.CLASS_TABLE:  # It is often saved beside its sources.
            return HandIn(place, reason=f"This is {FileKind.CLASS_TABLE}.")
        return HandIn(place, tuple(parse_all_results(file, rules)))
    except CardError as error:
        return HandIn(place, reason=str(error), is_asked_for=is_asked_for)


def _members(data: bytes, room: _Room) -> list[tuple[str, Packed]] | None:
    """`zipfile` unpacks no more than a member's stated size, so the limit holds."""
    if len(data) > MOST_ZIP_BYTES:
        raise RecordError(_TOO_MUCH)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            files = [each for each in archive.infolist() if not each.is_dir()]
            room.files -= len(files)
            room.size -= sum(each.file_size for each in files)
            if room.files < 0 or room.size < 0:
                raise RecordError(_TOO_MUCH)
            return [(_name(each), _unpacked(archive, each)) for each in sorted(files, key=_name)]
    except RecordError:
        raise
    except Exception:  # Each way of packing has errors of its own.
        return None


def _name(member: zipfile.ZipInfo) -> str:
    """Macs and many servers write UTF-8 without saying so, and `zipfile` then assumes DOS."""
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Packed:
    with suppress(Exception), archive.open(member) as file:
        return file.read(member.file_size)
    return None


def read_hand_ins(files: object, rules: Rules | None) -> list[HandIn]:
    """Everything in these folders, patterns, files and zips, in a steady order."""
    if isinstance(files, str | os.PathLike | Results):
        files = [files]
    if isinstance(files, bytes | Mapping) or not isinstance(files, Iterable):
        raise RecordError(
            f"A class's results are a folder or a list of files, not {quoted(files)}."
        )
    found = list(islice((each for given in files for each in _expanded(given)), MOST_FILES + 1))
    if len(found) > MOST_FILES:
        raise RecordError(f"A class's results are at most {MOST_FILES:,} files.")
    hand_ins, seen = [], set()
    for number, (source, place, asked) in enumerate(found, start=1):
        if (same := os.path.realpath(source) if isinstance(source, Path) else source) in seen:
            continue
        seen.add(same)
        if isinstance(source, Results):
            hand_ins.append(HandIn(f"Item {number}", (source,)))
            continue
        try:
            data = storage.read_bytes(source, MOST_ZIP_BYTES)
            hand_ins += parse_hand_in(place, data, rules, is_asked_for=asked)
        except RecordError as error:
            hand_ins.append(HandIn(place, reason=str(error), is_asked_for=asked))
    return hand_ins


def _expanded(given: object) -> Iterator[tuple[Path | Results, str, bool]]:
    """Each file with its place, and whether it is asked for."""
    if isinstance(given, Results):
        yield given, "", True
        return
    if not isinstance(given, str | os.PathLike):
        raise RecordError(f"A class's results are folders and files, not {quoted(given)}.")
    name = os.path.expanduser(given)  # noqa: PTH111 - Path's version raises on "~nobody".
    if os.path.isdir(name):  # noqa: PTH112 - Path's version raises on a very long name.
        paths, top = Path(name).rglob("*"), name
    elif os.path.exists(name) or not glob.has_magic(name):  # noqa: PTH110
        yield Path(name), Path(name).name, True
        return
    else:
        paths = (Path(path) for path in glob.iglob(name, recursive=True))  # noqa: PTH207
        top = os.path.dirname(re.split(r"[*?\[]", name)[0]) or "."  # noqa: PTH120
    files = sorted(islice(filter(Path.is_file, paths), MOST_FILES + 1))
    if not files:
        raise RecordError(f"There are no .csv files in {quoted(os.fspath(given))}.")
    for path in files:
        place = Path(os.path.relpath(path, top)).as_posix()
        is_csv = place.lower().endswith(".csv") and "/" not in place
        yield path, place, is_csv and not _SYSTEM_FILE.search(place)

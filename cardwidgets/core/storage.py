"""Files on disk: read as any editor saved them, and written whole or not at all."""

import contextlib
import os
from codecs import BOM_UTF8
from pathlib import Path
from typing import NamedTuple

from cardwidgets.core import limits
from cardwidgets.core.errors import RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of
from cardwidgets.core.words import quoted

FilePath = str | os.PathLike[str]
# How the files begin that people most often take for text. Today's office files are zips inside.
_NOT_TEXT = {
    b"PK\3\4": "a workbook, a document or a zip. Save it as CSV or plain text, or unpack it.",
    b"\xd0\xcf\x11\xe0": "an old Excel workbook or Word document. Save it as CSV or plain text.",
    b"{\\rtf": "rich text format (RTF). Save it as plain text.",
    b"%PDF-": "a PDF. Use the file that it was made from.",
}


class Decoded(NamedTuple):
    """A file's text. Unless it `is_unicode`, its accented letters may not be those typed."""

    text: str
    is_unicode: bool


def refuse_large(content: str | bytes) -> None:
    """Refuse a file, or its text, past the size limit."""
    if isinstance(content, str) and len(content) <= limits.RECORD_BYTES:
        content = content.encode(errors="surrogatepass")
    if len(content) > limits.RECORD_BYTES:
        raise RecordError(f"This is larger than the limit of {limits.RECORD_BYTES // 10**6} MB.")


def decoded(data: bytes) -> Decoded:
    """The text in a file's bytes: UTF-8, UTF-16 with its mark, or Windows-1252."""
    from bs4 import UnicodeDammit  # It takes longer to import than an engine does.

    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise RecordError(f"This is not a text file, but {kind}")
    refuse_large(data)
    if data in (b"", BOM_UTF8):  # The library would log an empty text as a failure.
        return Decoded("", True)
    found = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"])
    if found.unicode_markup is None or "\0" in found.unicode_markup:
        raise RecordError(
            "This is not a text file, or it is damaged. Save it as plain text, in UTF-8."
        )
    return Decoded(found.unicode_markup, (found.original_encoding or "utf").startswith("utf"))


def decode(data: bytes) -> str:
    """Just the text."""
    return decoded(data).text


def read_file(path: FilePath) -> str:
    """A file's text. No more than the limit is ever read."""
    return decode(read_bytes(path, limits.RECORD_BYTES))


def read_bytes(path: FilePath, most: int) -> bytes:
    """A file's bytes, up to one more than `most`, which shows that it is too large."""
    source = _as_path(path)
    try:
        with source.open("rb") as file:
            return file.read(most + 1)
    except (OSError, ValueError) as error:
        raise RecordError(f"Cannot open {_named(source)}: {_cause(error)}.") from None


def write_file(path: FilePath, content: str | bytes) -> Path:
    """Save atomically: after any failure the old file is still whole."""
    target = _as_path(path)
    data = content.encode() if isinstance(content, str) else content
    try:
        real = Path(os.path.realpath(target))
        if real.is_file():
            _refuse_losing(real, content)
        _replace(real, data)
    except (OSError, ValueError) as error:
        raise RecordError(f"Cannot save {_named(target)}: {_cause(error)}.") from None
    return target


def refuse_replacing(source: FilePath, made: FilePath) -> None:
    """Refuse to write something over the very file that it is made from."""
    with contextlib.suppress(OSError):  # Most often `made` is not there yet.
        if _as_path(made).samefile(_as_path(source)):
            raise RecordError("That would replace the file that it is made from. Name another.")


def _refuse_losing(old: Path, content: str | bytes) -> None:
    """A file is replaced by its own kind only: never results by their table, say."""
    # Renaming over a file would ignore its permissions, and so would the root user.
    if not (os.access(old, os.W_OK) and old.stat().st_mode & 0o222):
        raise PermissionError("the file is read-only")
    if not isinstance(content, str) or (new := kind_of(content)) is None:
        return
    try:
        text = read_file(old)
    except RecordError:
        return
    kind = kind_of(text)
    is_typed = new is FileKind.PAGE and old.suffix.lower() in (".txt", ".md") and text.strip()
    if kind is not new and (kind or is_typed):
        raise FileExistsError(
            f"that would replace {kind or 'a text'} with {new}, so name another file"
        )


def _replace(target: Path, data: bytes) -> None:
    draft = target.with_name(f".{os.urandom(6).hex()}.saving")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise RecordError(f"A file's name must be text or a path, not {quoted(path)}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's version raises on "~nobody".


def _named(path: Path) -> str:
    text = str(path)
    return f'"{text}"' if text.isprintable() and len(text) < 300 else quoted(text)


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()

"""The lessons that ship with the package, and a learner's own copies of them."""

import hashlib
from pathlib import Path

from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import write_file

# The fingerprints of the copies as they were made, to tell which have been edited since.
_COPIED = ".cardwidgets-copied"


def lesson_paths() -> list[Path]:
    """The lessons in order: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parents[1]
    for folder in (package / "notebooks", package.parent / "notebooks"):
        if lessons := sorted(folder.glob("[0-9][0-9]-*.ipynb")):
            return lessons
    raise CardError("This installation of cardwidgets has no lessons. Install it again.")


def copy_lessons(folder: Path) -> list[Path]:
    """Bring the lessons in `folder` up to date, and give those left alone because they differ."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        note = folder / _COPIED
        copied = set(note.read_text(errors="replace").split()) if note.exists() else set()
        edited = []
        for lesson in lesson_paths():
            copy, content = folder / lesson.name, lesson.read_bytes()
            copied.add(_fingerprint(lesson.name, content))
            if copy.exists() and _fingerprint(copy.name, copy.read_bytes()) not in copied:
                edited.append(copy)
            elif not copy.exists() or copy.read_bytes() != content:
                write_file(copy, content)
    except OSError as error:
        raise CardError(f'Cannot copy the lessons to "{folder}": {error.strerror}.') from None
    write_file(note, "\n".join(sorted(copied)))
    return edited


def _fingerprint(name: str, content: bytes) -> str:
    return hashlib.sha256(name.encode() + content).hexdigest()

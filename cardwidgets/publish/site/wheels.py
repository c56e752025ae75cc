"""Wheels as the browser gets them: held in memory, trimmed, and written the same way each time."""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from wheel.wheelfile import WheelFile

import cardwidgets
from cardwidgets.publish.lessons import guide_path, lesson_paths

Files = dict[str, bytes]

# What a kernel never opens: browser code, tests, type stubs, and lexers for other languages.
_UNUSED = re.compile(
    r"[^/]+\.data/|anywidget/(nb|lab)extension/|.*/tests/|.*\.(pyi|map)$"
    r"|pygments/lexers/(?!(__init__|_mapping|python|special|diff)\.py)"
)
# The front end's source, and what serves a room.
_NOT_SENT = re.compile(
    r"cardwidgets/(frontend/(?!bundles/)|frontend/bundles/learner|room/serving/)"
)
_PURE = b"Wheel-Version: 1.0\nGenerator: cardwidgets\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def unzipped(archive: Path | io.BytesIO) -> Files:
    """Every file in a zip, by its path."""
    with zipfile.ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist() if not name.endswith("/")}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates in it, so that a rebuild leaves browsers' caches good."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()


@dataclass
class Wheel:
    """A pure Python distribution."""

    name: str
    version: str
    files: Files

    @classmethod
    def read(cls, path: Path) -> "Wheel":
        """A downloaded wheel, less what a kernel never opens."""
        name, version = path.name.split("-")[:2]
        kept = {file: data for file, data in unzipped(path).items() if not _UNUSED.match(file)}
        return cls(name, version, kept)

    @classmethod
    def make(cls, name: str, version: str, files: Files, requires: Iterable[str] = ()) -> "Wheel":
        """A new wheel of these files."""
        lines = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
        lines += [f"Requires-Dist: {requirement}" for requirement in requires]
        info = f"{name}-{version}.dist-info"
        described = {f"{info}/METADATA": "\n".join([*lines, ""]).encode(), f"{info}/WHEEL": _PURE}
        return cls(name, version, files | described)

    @property
    def file_name(self) -> str:
        """What `write` calls it."""
        return f"{self.name}-{self.version}-py3-none-any.whl"

    def write(self, folder: Path) -> Path:
        """Write the wheel, with a RECORD that is true of its files."""
        path = folder / self.file_name
        with WheelFile(path, "w", zipfile.ZIP_STORED) as wheel:
            for name in sorted(self.files.keys() - {wheel.record_path}):
                wheel.writestr(name, self.files[name])
        path.write_bytes(zipped(unzipped(path)))  # WheelFile dates every file.
        return path


def own_wheel() -> Wheel:
    """This very package, installed or in a checkout. No index has it, so none is asked."""
    package = Path(cardwidgets.__file__).parent
    paths = {path.relative_to(package.parent).as_posix(): path for path in package.rglob("*")}
    lessons = [*lesson_paths(), guide_path()]
    paths |= {f"cardwidgets/notebooks/{lesson.name}": lesson for lesson in lessons}
    files = {
        name: path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and not ("/__pycache__/" in name or "/." in name)
        if not _NOT_SENT.match(name)
    }
    requires = metadata.requires("cardwidgets") or []
    return Wheel.make("cardwidgets", cardwidgets.__version__, files, requires)

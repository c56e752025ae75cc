"""A teacher's own files, read and checked before a build begins."""

import json
import os
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import FilePath, read_file
from cardwidgets.core.words import quoted
from cardwidgets.publish.lessons import lesson_paths
from cardwidgets.publish.materials import Opened, read_material

Notebook = dict[str, Any]

# What JupyterLite and the front page keep at the top of a site.
_TAKEN = ("api", "build", "doc", "extensions", "files", "lab", "static")
# What an address, or some web host's disk, would take for something else.
_UNFIT = re.compile(r'[.%#?*:|"<>\\]|^[ _-]| $')


@dataclass
class Added:
    """Notebooks by file name, and everything else as a title and a link's fragment, by name."""

    notebooks: dict[str, Notebook] = field(default_factory=dict)
    links: dict[str, tuple[str, str]] = field(default_factory=dict)


def read_added(
    paths: FilePath | Iterable[FilePath], on_read: Callable[[Path, Opened], None] | None = None
) -> Added:
    """Each file gets the address `NAME/`, from its own name."""
    added = Added()
    taken = {*_TAKEN, *(lesson.stem for lesson in lesson_paths())}
    for given in [paths] if isinstance(paths, str | os.PathLike) else paths:
        text, path = read_file(given), Path(given)
        # "1.2 Faces" is a fine name, but "index.html" would be in the site's way.
        name = re.sub(r"\.(?![a-z])", "-", path.stem)
        try:
            if _UNFIT.search(name) or not name.isprintable():
                raise CardError("Its name cannot be an address. Use letters, digits and dashes.")
            if name.casefold() in taken:
                raise CardError(f"The site has a {quoted(name)} already. Rename the file.")
            taken.add(name.casefold())
            if path.suffix.lower() == ".ipynb":
                added.notebooks[f"{name}.ipynb"] = _parse_notebook(text)
            else:
                material = read_material(path)
                title = getattr(material.parsed, "title", "") or path.stem
                added.links[name] = title, material.fragment
                if on_read:
                    on_read(path, material)
        except CardError as error:
            raise CardError(f'Cannot add "{path}". {error}') from None
    return added


def _parse_notebook(text: str) -> Notebook:
    import nbformat  # It comes with the `site` extra.

    try:
        notebook = nbformat.reads(text, as_version=4)  # type: ignore[no-untyped-call]
        plain: Notebook = json.loads(nbformat.writes(notebook))  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, AttributeError, LookupError, nbformat.ValidationError):
        raise CardError("It is not a notebook, or it is damaged.") from None
    return plain

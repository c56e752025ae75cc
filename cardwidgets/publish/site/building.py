"""The steps of a build, in order."""

import shutil
import tempfile
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import FilePath
from cardwidgets.publish.site.folders import check_folder, move_into

if TYPE_CHECKING:
    from cardwidgets.publish.materials import Opened

_EXTRA = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyter_server", "pip", "wheel")


def build_site(
    folder: FilePath,
    add: FilePath | Iterable[FilePath] = (),
    *,
    on_read: Callable[[Path, "Opened"], None] | None = None,
) -> Path:
    """Build the site in `folder`, for any web host and any sub-path.

    The folder must be new, empty or an earlier site. Files that were added to an earlier site
    stay, and so does all of it if the build fails. This needs the `site` extra and npm.

    `add` names notebooks, walkthroughs, quizzes and records to publish beside the lessons.
    `on_read` is shown each of them that is no notebook.
    """
    target = check_folder(folder)
    _refuse_missing_tools()
    # These need the extra.
    from cardwidgets.publish.site.added import read_added
    from cardwidgets.publish.site.front_page import write_front_page
    from cardwidgets.publish.site.lite import build_lite
    from cardwidgets.publish.site.runtime import build_runtime

    added = read_added(add, on_read)
    try:
        with tempfile.TemporaryDirectory(prefix="cardwidgets-site-") as scratch:
            work = Path(scratch)
            runtime = build_runtime(work)
            site = build_lite(work, runtime, added.notebooks)
            write_front_page(site, runtime.for_widgets, added)
            move_into(target, site)
    except OSError as error:
        raise CardError(f'Cannot build the site in "{target}": {error}.') from None
    return target


def _refuse_missing_tools() -> None:
    if not (shutil.which("npm") and shutil.which("node")):
        raise CardError(
            "Building the site needs npm, to fetch Python for the browser, and npm was not found. "
            "Install Node.js 20 or newer, which includes it. No other command needs it."
        )
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise CardError(
            f'Building the site needs the "site" extra ({missing[0]} is not installed). '
            'Install cardwidgets again with it: in its repository, pip install ".[site]".'
        )

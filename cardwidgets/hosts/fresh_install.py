"""What to tell a learner who installed the package while JupyterLab was already running.

The open page then lacks anywidget's extension. If it lacks ipywidgets' too, it shows the still
picture, which says what to do. If not, it shows a JavaScript error in the picture's place.
"""

import os
from pathlib import Path

import anywidget
from IPython.display import publish_display_data

from cardwidgets.pictures.markup import INK, MARK, Html, joined, tag

_ADVICE = (
    "cardwidgets was installed while Jupyter was running, so this page cannot show its widgets "
    "yet. Save your notebook, reload the page in your browser, and run this cell again."
)
# Python cannot tell whether the page has been reloaded since, but the page can.
_UNLESS_IT_WORKS = Html("body:has(.cardwidgets) .cardwidgets-reload{display:none}")


def explain_fresh_install() -> None:
    """Show the advice above a widget, if the page may be older than anywidget."""
    if _installed_since_server_started():
        look = f"padding:8px 12px;border-left:6px solid {MARK};background-color:#fff0c2;color:{INK}"
        note = tag("p", _ADVICE, class_="cardwidgets-reload", style=look)
        html = joined([tag("style", _UNLESS_IT_WORKS), note])
        publish_display_data({"text/html": str(html)})  # type: ignore[no-untyped-call]


def _installed_since_server_started() -> bool:
    parent = os.environ.get("JPY_PARENT_PID")
    if parent is None:
        return False
    try:
        from jupyter_core.paths import jupyter_runtime_dir

        # A server writes this file as it starts. On Windows `parent` is a handle, not its number.
        name = f"jpserver-{'*' if os.name == 'nt' else parent}.json"
        starts = [file.stat().st_mtime for file in Path(jupyter_runtime_dir()).glob(name)]
        return bool(starts) and max(starts) < Path(anywidget.__file__).stat().st_ctime
    except (ImportError, OSError):
        return False

"""Why Python does not answer, and what to do. A view needs these just when it cannot ask.

The advice depends on the place: a Jupyter notebook that our extension is `mending`, a `notebook`
without it, a `page` with no cells, or a host that is `unknown`.
"""

from collections.abc import Iterator

_HEADLINES = {
    "busy": "Python is busy.",
    "cut off": "This page cannot reach Python.",
    "gone": "Python has stopped.",
    "none": "That needs Python, which this page does not have.",
    "silent": "Python has not answered yet.",
}
# One cell alone would not do: it needs the names that the cells above it make.
_START_AGAIN = {
    "mending": "press “Run the cells”. That runs this cell again, with the others that it needs.",
    "notebook": "open the Kernel menu and choose “Restart Kernel and Run All Cells”.",
    "page": "reload this page.",
    "unknown": "run all the cells, starting with the first. If you see no cells, reload this page.",
}
# Stop reaches neither JupyterLite's Python nor a handler on one of ipykernel 7's subshells.
_STOP = {"page": _START_AGAIN["page"], "unknown": "press your notebook’s Stop or Interrupt button."}
_STOP_IN_JUPYTER = (
    "press “Stop Python”. If it is still busy, open the Kernel menu and choose “Restart Kernel”."
)


def _notices() -> Iterator[tuple[str, str]]:
    yield from _HEADLINES.items()
    for place, again in _START_AGAIN.items():
        stop = _STOP.get(place, _STOP_IN_JUPYTER)
        stuck = f"If it never finishes, as when a bot never returns, {stop}"
        silent = f"Give it a minute. If nothing changes, {again}"
        if place == "unknown":
            silent = f"It may be busy. {stuck} If it has stopped, {again}"
        yield f"busy {place}", f"It will answer when it has finished. {stuck}"
        yield f"gone {place}", f"To go on, {again}"
        yield f"none {place}", "To do it, open this notebook in Jupyter."
        yield f"silent {place}", silent
        yield (
            f"cut off {place}",
            "Check your connection, and that Jupyter is still running. Then reload this page. "
            "On Binder, open your link again.",
        )


KERNEL_NOTICES = {f"kernel {name}": words for name, words in _notices()}

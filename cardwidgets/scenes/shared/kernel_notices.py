"""Why Python does not answer, and what to do about it. A view holds these for when it is so.

The advice depends on the place: a notebook that our extension can mend, any other notebook, a page
with no cells, or an unknown host.
"""

# One cell alone would not do: it needs the names that the cells above it make.
_START_AGAIN = {
    "mending": "press “Run the cells”. That runs this cell again, with the others that it needs.",
    "notebook": "open the Kernel menu and choose “Restart Kernel and Run All Cells”.",
    "page": "reload this page.",
    "unknown": "run all the cells, starting with the first. If you see no cells, reload this page.",
}
# Stop reaches neither JupyterLite's Python nor a handler on one of ipykernel 7's subshells.
_STOP_IN_JUPYTER = (
    "press “Stop Python”. If it is still busy, open the Kernel menu and choose “Restart Kernel”."
)
_STOP = {
    "mending": _STOP_IN_JUPYTER,
    "notebook": _STOP_IN_JUPYTER,
    "page": _START_AGAIN["page"],
    "unknown": "press your notebook’s Stop or Interrupt button.",
}
_STUCK = "If it never finishes, as when a bot never returns,"

SENTENCES = {
    "busy": "Python is busy.",
    "cut off": "This page cannot reach Python.",
    "gone": "Python has stopped.",
    "none": "That needs Python, which this page does not have.",
    "silent": "Python has not answered yet.",
    "cut off anywhere": (
        "Check your connection, and that Jupyter is still running. Then reload this page. "
        "On Binder, open your link again."
    ),
    "none anywhere": "To do it, open this notebook in Jupyter.",
    **{
        f"busy {place}": f"It will answer when it has finished. {_STUCK} {stop}"
        for place, stop in _STOP.items()
    },
    **{f"gone {place}": f"To go on, {start}" for place, start in _START_AGAIN.items()},
    **{
        f"silent {place}": f"Give it a minute. If nothing changes, {start}"
        for place, start in _START_AGAIN.items()
    },
    "silent unknown": (
        f"It may be busy. {_STUCK} {_STOP['unknown']} If it has stopped, {_START_AGAIN['unknown']}"
    ),
}

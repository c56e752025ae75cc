"""The editor: a draft, its slips, and the examples to insert."""

import re
from collections.abc import Iterator
from typing import TypedDict

from cardwidgets.core.words import capitalised, counted
from cardwidgets.scenes.shared.actions import OWN_OPEN, Action, download
from cardwidgets.scenes.shared.words import Option
from cardwidgets.scenes.walkthrough.scene import Layout
from cardwidgets.walkthrough.examples import examples
from cardwidgets.walkthrough.slips import Slip

_MOST_SLIPS = 50


class SlipScene(TypedDict):
    """One slip, at its line."""

    line: int
    cause: str


class Stop(TypedDict):
    """What the preview shows while the cursor is at this `line`, or between it and the next."""

    line: int
    page: int
    step: int


class EditorScene(TypedDict):
    """`stops` are in the order of their lines. `changed` is against the text that was given."""

    text: str
    changed: bool
    actions: list[Action]
    button: str
    status: str
    slips: list[SlipScene]
    stops: list[Stop]
    examples: list[Option]


def editor_scene(text: str, slips: tuple[Slip, ...], layout: Layout, given: str) -> EditorScene:
    """A draft, beside the last good version."""
    shown = layout.document
    status = f"No slips. {capitalised(counted(len(shown.pages), 'page'))}."
    if slips:
        to_mend = capitalised(counted(len(slips), "slip"))
        status = f"{to_mend} to mend."
        if slips != shown.slips:
            status += " The preview shows the last good version."
    name = "-".join(re.findall(r"\w+", shown.title.lower())) or "walkthrough"
    return {
        "text": text,
        "changed": text != given,
        "actions": [
            Action(label="Copy link", view="link"),
            Action(label="Done", view="done"),
            download(f"{name}.md", "draft"),
            OWN_OPEN,
        ],
        "button": f"Edit ({counted(len(slips), 'slip')})" if slips else "Edit",
        "status": status,
        "slips": [{"line": line, "cause": cause} for line, cause in slips[:_MOST_SLIPS]],
        "stops": sorted(_stops(layout), key=lambda stop: stop["line"]),
        "examples": [{"value": page, "label": label} for label, page in examples().items()],
    }


def _stops(layout: Layout) -> Iterator[Stop]:
    for number, page in enumerate(layout.document.pages):
        yield {"line": page.line if number else 1, "page": number, "step": 0}
        if script := layout.scripts.get(number):
            for line, step in script.by_line.items():
                yield {"line": line, "page": number, "step": step}

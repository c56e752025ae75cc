"""The shapes that words take in a scene. A sentence is written whole here, never by a view."""

from typing import TypedDict


class Statement(TypedDict):
    """A headline, which is drawn in bold, and what follows it."""

    headline: str
    details: str


class Option(TypedDict):
    """One entry in a list to choose from."""

    value: str
    label: str


class SourceScene(TypedDict):
    """Whose rule decided. Anything but a printed rule stands out."""

    label: str
    printed: bool


def source_scene(source: str) -> SourceScene:
    """From the `source` of a verdict or of a scored round."""
    return {"label": source, "printed": source == "printed rule"}

"""From a link to the widget that it shows, and back."""

from contextlib import suppress
from typing import TYPE_CHECKING

import cardwidgets as cw
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.house_rules import write_rules
from cardwidgets.core.links import ASK_FIRST, Kind, Material, parse_fragment, write_fragment
from cardwidgets.publish.materials import widget_for
from cardwidgets.tennis import compare
from cardwidgets.tennis.text.old_readings import quiz_as_first_read, rally_as_first_read

if TYPE_CHECKING:
    from cardwidgets.widgets.base import Widget


def widget_from(fragment: str) -> "Widget":
    """The widget for what follows a link's `#`."""
    material = parse_fragment(fragment)
    try:
        return widget_for(material)
    except CardError as error:
        refusal = RecordError(f"What this link holds cannot be opened. {error}")
    # A link holds a quiz or a rally as it was typed, perhaps with cards that read two ways.
    if read := {Kind.QUIZ: quiz_as_first_read, Kind.RECORD: rally_as_first_read}.get(material.kind):
        with suppress(CardError):
            return widget_for(material._replace(text=read(material.text)))
    raise refusal


def fragment_of(widget: "Widget") -> str:
    """The fragment for what a widget shows now. Nobody's answers go with it."""
    material = _material_of(widget)
    fragment = write_fragment(material)
    try:
        widget_for(material).close()
    except CardError as error:  # Such as a house rule that is a Python function.
        raise CardError(f"A link to this would not open. {error}") from None
    return fragment


def _material_of(widget: "Widget") -> Material:
    if isinstance(widget, cw.ShotComparer):
        shown = compare(widget.first, widget.second, widget.rules)
        rules = write_rules(widget.rules)
        lines = [str(shown.first), str(shown.second), rules, "" if widget.reveal else ASK_FIRST]
        return Material(Kind.COMPARE, "\n".join(lines))
    if isinstance(widget, cw.Quiz):
        return Material(Kind.QUIZ, widget.questions.to_text())
    if isinstance(widget, cw.RallyStepper):
        main, *side_lines = widget._side_lines.tree.ends
        if side_lines:  # A record has no place for them.
            return Material(Kind.WALKTHROUGH, widget.to_walkthrough())
        if not main.step and not main.position.has_hands:
            raise CardError("The court is empty. Play a shot first.")
        return Material(Kind.RECORD, widget._side_lines.source.to_text())
    if isinstance(widget, cw.Walkthrough):
        return Material(Kind.WALKTHROUGH, widget._layout.document.without_notes)
    raise CardError("A link holds a walkthrough, a rally, a comparison or a quiz.")

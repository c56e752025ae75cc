"""What a teacher's file holds, and the widget that shows it."""

from pathlib import Path
from typing import TYPE_CHECKING

import cardwidgets as cw
from cardwidgets import fourcard, quiz
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of
from cardwidgets.core.links import ASK_FIRST, Kind, Material
from cardwidgets.core.storage import read_file
from cardwidgets.files import loads
from cardwidgets.scenes.tennis.transcripts import transcript
from cardwidgets.tennis.text.records import parse_house_rules
from cardwidgets.walkthrough import transcripts
from cardwidgets.walkthrough.fences import has_fence
from cardwidgets.walkthrough.reading import parse_walkthrough
from cardwidgets.walkthrough.slips import Slip

if TYPE_CHECKING:
    from cardwidgets.widgets.base import Widget


def material_in(path: Path) -> Material:
    """A walkthrough, a record, a typed rally or a quiz's questions, checked."""
    text = read_file(path)
    try:
        return Material(_plain_kind(text), text)
    except CardError:
        if path.suffix.lower() not in (".md", ".markdown") and not has_fence(text):
            raise
    parse_walkthrough(text)
    return Material(Kind.WALKTHROUGH, text)


def _plain_kind(text: str) -> Kind:
    try:
        loads(text)
    except RecordError:
        if kind_of(text, is_no_rally=True) is not FileKind.QUESTIONS:
            raise
        quiz.read(text)
        return Kind.QUIZ
    return Kind.RECORD


def for_a_link(material: Material) -> Material:
    """A walkthrough's notes stay with its author."""
    if material.kind is not Kind.WALKTHROUGH:
        return material
    return material._replace(text=parse_walkthrough(material.text).without_notes)


def slips_in(material: Material) -> tuple[Slip, ...]:
    """Those that a walkthrough plays in spite of."""
    return parse_walkthrough(material.text).slips if material.kind is Kind.WALKTHROUGH else ()


def transcript_of(material: Material) -> str:
    """What `material_in` found, as plain text."""
    if material.kind is Kind.WALKTHROUGH:
        return transcripts.transcript(parse_walkthrough(material.text))
    if material.kind is Kind.QUIZ:
        return repr(quiz.read(material.text))
    return transcript(loads(material.text))


def widget_for(material: Material) -> "Widget":
    """The widget that shows it. The text is only ever read: it names no file and no code."""
    match material.kind:
        case Kind.WALKTHROUGH:
            return cw.Walkthrough(material.text)
        case Kind.QUIZ:
            return cw.Quiz(quiz.read(material.text))
        case Kind.COMPARE:
            first, second, rules, asking, *_ = [*material.text.split("\n"), "", "", ""]
            return cw.ShotComparer(first, second, parse_house_rules(rules), asking != ASK_FIRST)
        case Kind.RECORD:
            saved = loads(material.text)
            if isinstance(saved, fourcard.Game):
                return cw.RoundStepper(saved)
            return cw.RallyStepper(saved)

"""What a teacher's file holds, and the widget that shows it."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import cardwidgets as cw
from cardwidgets import fourcard, quiz
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of
from cardwidgets.core.links import ASK_FIRST, Kind, Material, write_fragment
from cardwidgets.core.storage import read_file
from cardwidgets.files import Saved, loads
from cardwidgets.scenes.tennis.transcripts import transcript
from cardwidgets.tennis.text.records import parse_house_rules
from cardwidgets.walkthrough.fences import has_fence
from cardwidgets.walkthrough.model import Document
from cardwidgets.walkthrough.reading import parse_walkthrough
from cardwidgets.walkthrough.slips import Slip

if TYPE_CHECKING:
    from cardwidgets.widgets.base import Widget


Parsed = Document | quiz.QuestionSet | Saved


class Opened(NamedTuple):
    """A walkthrough, a record, a typed rally or a quiz's questions, read once."""

    text: str
    parsed: Parsed

    @property
    def slips(self) -> tuple[Slip, ...]:
        """Those that a walkthrough plays in spite of."""
        return self.parsed.slips if isinstance(self.parsed, Document) else ()

    @property
    def fragment(self) -> str:
        """What follows the `#` of a link to it. A walkthrough's notes stay with its author."""
        if isinstance(self.parsed, Document):
            return write_fragment(Material(Kind.WALKTHROUGH, self.parsed.without_notes))
        kind = Kind.QUIZ if isinstance(self.parsed, quiz.QuestionSet) else Kind.RECORD
        return write_fragment(Material(kind, self.text))

    @property
    def transcript(self) -> str:
        """All of it, as plain text."""
        if isinstance(self.parsed, Document):
            return self.parsed.transcript()
        if isinstance(self.parsed, quiz.QuestionSet):
            return repr(self.parsed)
        return transcript(self.parsed)

    def export(self, page: Path) -> Path:
        """Write its widget as a page that works offline."""
        with closing(_widget(self.parsed)) as widget:
            return widget.save_html(page)


def read_material(path: Path) -> Opened:
    """What a file holds, checked."""
    return parse_material(read_file(path), path.name)


def parse_material(text: str, file_name: str) -> Opened:
    """The same, from its text."""
    try:
        return Opened(text, _game_or_quiz(text))
    except CardError:
        if not file_name.lower().endswith((".md", ".markdown")) and not has_fence(text):
            raise
    return Opened(text, parse_walkthrough(text))


def _game_or_quiz(text: str) -> Parsed:
    try:
        return loads(text)
    except RecordError:
        if kind_of(text, is_no_rally=True) is not FileKind.QUESTIONS:
            raise
    return quiz.read(text)


def widget_for(material: Material) -> "Widget":
    """The widget for what a link holds. The text is only read: it names no file and no code."""
    if material.kind is Kind.COMPARE:
        first, second, rules, asking, *_ = [*material.text.split("\n"), "", "", ""]
        return cw.ShotComparer(first, second, parse_house_rules(rules), asking != ASK_FIRST)
    if material.kind is Kind.WALKTHROUGH:
        return cw.Walkthrough(material.text)
    return _widget(quiz.read(material.text) if material.kind is Kind.QUIZ else loads(material.text))


def _widget(parsed: Parsed) -> "Widget":
    if isinstance(parsed, Document):
        return cw.Walkthrough(parsed)
    if isinstance(parsed, quiz.QuestionSet):
        return cw.Quiz(parsed)
    if isinstance(parsed, fourcard.Game):
        return cw.RoundStepper(parsed)
    return cw.RallyStepper(parsed)

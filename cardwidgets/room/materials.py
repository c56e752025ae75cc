"""What a room teaches. It is given text, and runs none of a notebook's code."""

import hashlib
from contextlib import closing
from typing import Any

from cardwidgets import quiz
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import refuse_large
from cardwidgets.quiz.questions.question import Question
from cardwidgets.scenes.room.desk import Kind, MaterialScene
from cardwidgets.scenes.shared.rule_sheets import rule_sheets, rules_of
from cardwidgets.scenes.walkthrough.scene import Layout
from cardwidgets.walkthrough.reading import parse_walkthrough
from cardwidgets.widgets.guests import unconnected
from cardwidgets.widgets.walkthrough import Walkthrough

_NO_CODE = (
    "A room is given only the text, and runs none of your notebook's code, such as a house "
    "question or a bot. This text does not stand alone."
)


def material_scene(kind: Kind, text: str, title: str) -> MaterialScene:
    """A text, as it travels between the kernel, the desk and the room."""
    digest = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
    return {"kind": kind, "text": text, "title": title, "digest": digest}


class Material:
    """A walkthrough, which has a `layout`, or a quiz.

    Attributes:
        questions: Those that count.
        page: A walkthrough's traits, as an offline page holds them.
    """

    def __init__(self, kind: object, text: object) -> None:
        if not isinstance(text, str):
            raise CardError("A walkthrough or a quiz is text.")
        refuse_large(text)
        self.layout: Layout | None = None
        self.page: dict[str, Any] = {}
        is_quiz = one_of("The kind", kind, ("walkthrough", "quiz")) == "quiz"
        try:
            questions = self._read_quiz(text) if is_quiz else self._read_walkthrough(text)
        except CardError as error:
            raise CardError(f"{_NO_CODE} {error}") from None
        self.questions: list[Question] = [*questions]
        self.title = questions.title
        self.scene = material_scene("quiz" if is_quiz else "walkthrough", text, self.title)

    def asks_as(self, other: "Material") -> bool:
        """Whether the two are one piece of work to a markbook."""
        ours, theirs = ((m.scene["kind"], m.title, m.questions) for m in (self, other))
        return ours == theirs

    def _read_quiz(self, text: str) -> quiz.QuestionSet:
        questions = quiz.read(text)
        self.sheets = rule_sheets(map(rules_of, questions))
        return questions

    def _read_walkthrough(self, text: str) -> quiz.QuestionSet:
        document = parse_walkthrough(text)
        with closing(unconnected(lambda: Walkthrough(document))) as widget:
            self.layout, self.page = widget._layout, widget._exported()
        self.sheets = self.layout.sheets
        return self.layout.counted

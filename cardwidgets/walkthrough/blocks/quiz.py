"""A `quiz` block: a quiz's questions."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from cardwidgets.core.errors import NotationError
from cardwidgets.quiz.questions import lines as quiz_lines
from cardwidgets.quiz.questions.sets import MOST_QUESTIONS, QuestionSet, check_format
from cardwidgets.walkthrough.lines import Fenced, Headers
from cardwidgets.walkthrough.model import Block, Example
from cardwidgets.walkthrough.slips import Slips


@dataclass(frozen=True)
class Questions(Block):
    """A `quiz` block."""

    questions: QuestionSet

    examples = (
        Example("Quiz questions", "Check", ("wins: K 6 against J Q", "return: 9 from 4 5 2")),
    )

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        headers = Headers(block.lines, ("format", "title"), slips)
        if not 0 < len(headers.body) <= MOST_QUESTIONS:
            raise NotationError(
                f'A quiz holds 1 to {MOST_QUESTIONS} questions, such as "wins: K 6 against J Q".'
            )
        headers.read("format", lambda text: check_format(text, "quiz"), None)
        questions = []
        for line in headers.body:
            with slips.at(line.number):
                questions.append(quiz_lines.parse_question(line.whole, block.given))
        return cls(block.line, QuestionSet(questions, headers.read("title", str, "")))

    @staticmethod
    def heavy_lines(block: Fenced) -> int:
        return len(block.lines)

    def told(self) -> Iterator[str]:
        return (question.line for question in self.questions)


BLOCK = Questions

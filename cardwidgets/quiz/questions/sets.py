"""A quiz's questions, to and from text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import TypeAlias, overload

from cardwidgets.core import limits, storage
from cardwidgets.core.errors import CardError, NotationError, RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of, mixed_up
from cardwidgets.core.records import refuse_newer
from cardwidgets.core.text import INVISIBLE, SOFT_BREAK, check_text, lines_of
from cardwidgets.core.words import quoted
from cardwidgets.quiz.questions.lines import question
from cardwidgets.quiz.questions.own import parse_choice
from cardwidgets.quiz.questions.question import Question
from cardwidgets.tennis.rules.house_rules import Rules

FORMAT_VERSION = 1
MOST_QUESTIONS = 200
DEFAULT_TITLE = "Quiz"
_HEADER = re.compile(r"(format|title)\s*:(.*)", re.IGNORECASE)
_FORMAT = re.compile(r"cardwidgets\s+(quiz|results)\s+([1-9][0-9]{0,8})", re.IGNORECASE)


class QuestionSet(Sequence[Question]):
    """Questions in order, with a title. Slice it, or join two with `+`.

    `quiz.read`, `quiz.load` and `quiz.generate` make one.

    Attributes:
        title: Shown above the quiz, on its worksheet and in its results.
        seed: The seed that it was generated from, or `None`.
    """

    def __init__(
        self, questions: Iterable[Question], title: str = "", seed: int | str | None = None
    ) -> None:
        given = [questions] if isinstance(questions, str) else list(islice(questions, 1_000))
        is_typed = not all(isinstance(each, Question) for each in given)
        self._questions: tuple[Question, ...] = tuple(
            read(questions if isinstance(questions, str) else given) if is_typed else given
        )
        _refuse_many(len(self._questions))
        self.title, self.seed = _check_title(title), seed

    @overload
    def __getitem__(self, index: int) -> Question: ...
    @overload
    def __getitem__(self, index: slice) -> "QuestionSet": ...
    def __getitem__(self, index: int | slice) -> "Question | QuestionSet":
        if isinstance(index, slice):
            return QuestionSet(self._questions[index], self.title)
        return self._questions[index]

    def __len__(self) -> int:
        return len(self._questions)

    def __add__(self, other: "Questions") -> "QuestionSet":
        return QuestionSet([*self, *read(other)], self.title)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, QuestionSet):
            return NotImplemented
        return self._questions == other._questions

    def __hash__(self) -> int:
        return hash(self._questions)

    def to_text(self) -> str:
        """A question a line, to edit or to keep. Only a `choice:` line holds its answer."""
        head = [f"Format: cardwidgets quiz {FORMAT_VERSION}", f"Title: {self.title}"]
        return "\n".join([*head, *(each.line for each in self), ""])

    def save(self, path: storage.FilePath) -> Path:
        """Write the questions to a file, which `quiz.load` opens."""
        return storage.write_file(path, self.to_text())

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"{n}. {each.line}" for n, each in enumerate(self, 1))])


Questions: TypeAlias = str | Question | Iterable[str | Question]


def _check_title(title: object) -> str:
    return check_text("A title", title, limits.NAME_CHARACTERS, one_line=True) or DEFAULT_TITLE


def _refuse_many(count: int) -> None:
    if count > MOST_QUESTIONS:
        raise CardError(f"A quiz holds at most {MOST_QUESTIONS} questions.")


def check_format(text: str, expected: str, newest: int = FORMAT_VERSION) -> None:
    """Refuse another kind of file, or one from a newer cardwidgets."""
    match = _FORMAT.fullmatch(text.strip())
    if not match or match[1].lower() != expected:
        wanted = f"cardwidgets {expected} {newest}"
        raise RecordError(f'The format is {quoted(text.strip())}, not "{wanted}".')
    refuse_newer("file", int(match[2]), newest)


def read(questions: Questions, title: str | None = None, rules: Rules | None = None) -> QuestionSet:
    """Questions from text with a question a line, or from a list of lines or questions.

    Blank lines and `# comments` are skipped. A line `Title: …` names the quiz. `rules` are the
    house rules of each Catgirl Tennis line, as for `quiz.question`.

    Raises:
        CardError: A line cannot be read. The message begins with its number.
    """
    seed, named, found = None, "", []
    if isinstance(questions, QuestionSet):
        seed, named = questions.seed, questions.title
    for place, item in _items(questions):
        try:
            header = _HEADER.fullmatch(item) if isinstance(item, str) else None
            if header and header[1].lower() == "format":
                check_format(header[2], "quiz")
            elif header:
                named = _check_title(header[2])
            elif isinstance(item, Question):
                found.append(item)
            else:
                found.append(
                    (isinstance(item, str) and parse_choice(item)) or question(item, rules)
                )
        except CardError as error:
            raise type(error)(f"{place}: {error}") from None
    if not found:
        raise NotationError('A quiz needs at least one question, as in "wins: K 6 against J Q".')
    return QuestionSet(found, named if title is None else title, seed)


def load(path: storage.FilePath, rules: Rules | None = None) -> QuestionSet:
    """Questions from a text file with a question a line. `rules` are as for `quiz.read`."""
    return read(storage.read_file(path), rules=rules)


def _items(questions: object) -> list[tuple[str, str | Question]]:
    if isinstance(questions, Question):
        questions = [questions]
    if isinstance(questions, Path):
        raise NotationError("To take questions from a file, use quiz.load(path).")
    if isinstance(questions, bytes | Mapping | set) or not isinstance(questions, Iterable):
        raise NotationError(f"Questions are text or a list of lines, not {quoted(questions)}.")
    most = MOST_QUESTIONS + 2  # The format and the title.
    if isinstance(questions, str):
        storage.refuse_large(questions)
        if (kind := kind_of(questions)) not in (None, FileKind.QUESTIONS):
            raise RecordError(mixed_up(FileKind(kind), FileKind.QUESTIONS))
        numbered = _filled("Line", lines_of(questions))
    else:
        numbered = _filled("Question", islice(questions, limits.RECORD_MOVES))
    items = list(islice(numbered, most + 1))
    _refuse_many(len(items) - 2)
    return items


def _filled(word: str, items: Iterable[str | Question]) -> Iterator[tuple[str, str | Question]]:
    for number, item in enumerate(items, start=1):
        if not isinstance(item, str):
            yield f"{word} {number}", item
            continue
        for part in map(str.strip, SOFT_BREAK.split(item.lstrip("\ufeff"))):
            if INVISIBLE.sub("", part).strip() and not part.startswith("#"):
                yield f"{word} {number}", part

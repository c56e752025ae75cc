"""A class's results, merged into a grid of learners and the rules most missed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardwidgets.core import spreadsheets, storage
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import RecordError
from cardwidgets.core.words import capitalised, counted, quoted, spelled
from cardwidgets.quiz.questions.misconceptions import Misconception
from cardwidgets.quiz.questions.question import Mark
from cardwidgets.quiz.questions.topics import RULES, topic_named
from cardwidgets.quiz.results.attempts import Results
from cardwidgets.quiz.results.hand_ins import Source, read_hand_ins
from cardwidgets.quiz.results.register import NO_NAME, Piece, Register, Row, register
from cardwidgets.tennis.rules.house_rules import Rules

_COLUMNS = ("Rule", "Game", "Missed", "Answered", "Percent missed", "Usual mix-up", "Missed by")


class MissedRule(NamedTuple):
    """How a class did on one rule.

    Attributes:
        rule: The rule's name.
        missed: How many answers were wrong.
        answered: How many were given.
        misconception: The one most often behind the wrong answers, if any was.
        learners: The names of those who missed it.
    """

    rule: str
    missed: int
    answered: int
    misconception: Misconception | None
    learners: tuple[str, ...]


@dataclass(frozen=True, repr=False)
class ClassResults:
    """What `quiz.merge` gives. In a notebook it shows as a grid and a table.

    Attributes:
        rules: A row for each rule that was answered, the most missed first.
        learners: The results of each attempt. One learner may have several.
        notes: Anything that was left out or is worth a look, and why.
    """

    rules: tuple[MissedRule, ...]
    learners: tuple[Results, ...]
    notes: tuple[str, ...]
    _pieces: tuple[Piece, ...] = field(default=(), compare=False)

    def to_csv(self) -> str:
        """The table of rules, for a spreadsheet."""
        return spreadsheets.write_table(_rule_cells(self))

    def save(self, path: storage.FilePath) -> Path:
        """Write the table of rules to a CSV file."""
        return storage.write_file(path, self.to_csv())

    def __repr__(self) -> str:
        rows = (
            f"{missed:>4} of {answered:<4} {label}{f' ({mix_up})' if mix_up else ''}"
            for label, _, missed, answered, _, mix_up, _ in class_rows(self)
        )
        return "\n".join([class_headline(self), *rows, *self.notes])

    _repr_html_ = drawn_by("quiz.class_picture")


def merge(files: Source | Iterable[Source], rules: Rules | None = None) -> ClassResults:
    """Merge a class's results files into a row for each attempt, and the rules most missed.

    Only the questions that were set count, not practice. An attempt counts once, however many
    files hold it. Whatever does not count is named in `notes`.

    Args:
        files: A folder, a pattern such as `"7b/**/*.csv"`, a zip, one file, or a list of these.
        rules: Tennis rules that hold any house question which the quiz names.

    Raises:
        RecordError: A file that you named, or a .csv in the folder itself, cannot be read.
    """
    hand_ins = read_hand_ins(files, rules)
    if bad := next((each for each in hand_ins if each.reason and each.is_asked_for), None):
        raise RecordError(f"{quoted(bad.place)}: {bad.reason}")
    found = register(hand_ins)
    if not found.pieces:
        raise RecordError(" ".join(["There are no results files to merge.", *found.notes[:3]]))
    return class_results(found)


def class_results(found: Register) -> ClassResults:
    """What the attempts that count come to."""
    rows = [row for piece in found.pieces for row in piece.rows]
    learners = tuple(row.results for row in rows)
    return ClassResults(_missed_rules(rows), learners, found.notes, found.pieces)


def _missed_rules(attempts: Iterable[Row]) -> tuple[MissedRule, ...]:
    answers: dict[str, list[tuple[str, Mark]]] = {rule: [] for rule in RULES}
    for attempt in attempts:
        for entry in attempt.copies[0].entries:
            if entry.mark:
                answers.setdefault(entry.rule, []).append((attempt.label, entry.mark))
    rows = []
    for rule, given in answers.items():
        wrong = [(name, mark) for name, mark in given if not mark.is_right]
        beliefs = Counter(mark.misconception for _, mark in wrong if mark.misconception)
        usual = max(sorted(beliefs), key=beliefs.__getitem__, default=None)
        names = tuple(sorted({name for name, _ in wrong}, key=lambda n: (n.casefold(), n)))
        if given:
            rows.append(MissedRule(rule, len(wrong), len(given), usual, names))
    return tuple(sorted(rows, key=lambda row: (-row.missed, row.answered)))


def class_headline(merged: ClassResults) -> str:
    """What stands above the table of rules."""
    return f"{head_count(merged)} The rules most missed:"


def head_count(merged: ClassResults) -> str:
    """`24 learners.` Where a name comes twice, nobody can say how many learners there are."""
    rows, pieces = [row for piece in merged._pieces for row in piece.rows], len(merged._pieces)
    if pieces > 1:
        return f"{capitalised(counted(len(rows), 'attempt'))} at {spelled(pieces)} pieces of work."
    noun = "attempt" if any(row.source for row in rows if row.name != NO_NAME) else "learner"
    return f"{capitalised(counted(len(merged.learners), noun))}."


def class_rows(merged: ClassResults) -> Iterator[tuple[str, str, int, int, int, str, str]]:
    """The table's cells, in the order of its CSV's columns."""
    for rule, missed, answered, belief, learners in merged.rules:
        topic, percent = topic_named(rule), round(100 * missed / answered)
        mix_up = belief.words if belief else ""
        yield topic.label, topic.game, missed, answered, percent, mix_up, "; ".join(learners)


def by_name(piece: Piece) -> list[Row]:
    """The rows in the order in which they are shown."""
    return sorted(piece.rows, key=lambda row: (row.name.casefold(), row.source))


def class_sheet(merged: ClassResults) -> str:
    """Each piece of work's grid and questions, and under them the rules and the notes."""
    rows: list[list[object]] = []
    for piece in merged._pieces:
        if len(merged._pieces) > 1:
            rows.append([spreadsheets.as_text(piece.title)])
        rows += [*_grid_cells(by_name(piece)), []]
    rows += [*_rule_cells(merged), []]
    rows.extend([spreadsheets.as_text(note)] for note in merged.notes)
    return spreadsheets.write_table(rows)


def _grid_cells(rows: list[Row]) -> Iterator[list[object]]:
    """1 is right, and 0 is wrong."""
    as_text = spreadsheets.as_text
    columns = list(zip(*(row.copies[0].entries for row in rows), strict=True))
    numbers = [f"Q{number}" for number in range(1, len(columns) + 1)]
    yield ["Name", "Right", "Out of", *numbers, "Files", "File counted"]
    for row in rows:
        best, files = row.copies[0], len(row.copies)
        marks = [int(each.mark.is_right) if each.mark else "" for each in best.entries]
        yield [as_text(row.label), *best.results.score, *marks, files, as_text(best.place)]
    yield []
    for number, column in zip(numbers, columns, strict=True):
        yield [number, *dict.fromkeys(each.question.line for each in column)]


def _rule_cells(merged: ClassResults) -> list[list[object]]:
    as_text = spreadsheets.as_text
    rows = ([as_text(rule), *rest, as_text(names)] for rule, *rest, names in class_rows(merged))
    return [[*_COLUMNS], *rows]

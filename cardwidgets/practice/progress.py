"""A learner's progress: a set of dated deeds. Two copies merge by taking all of both."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import MAXYEAR, date
from typing import NamedTuple

from cardwidgets.core.checks import one_of
from cardwidgets.core.enums import Word
from cardwidgets.core.errors import RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of, mixed_up
from cardwidgets.core.records import at_line, refuse_newer
from cardwidgets.core.storage import refuse_large
from cardwidgets.core.text import filled_lines
from cardwidgets.core.words import quoted
from cardwidgets.quiz.questions.topics import RULES

FORMAT_VERSION = 1
LADDER = ("gentle", "steady", "strong")
TODAYS = "today"  # The subject of a day's shared puzzle. A learner's own have numbers.
_FORMAT = re.compile(r"format ?: ?cardwidgets practice ([1-9][0-9]{0,8})")
_NO_PROGRESS = "This file does not begin as one from Practice's Download does."


class Verb(Word):
    """What was done: to a rule, to a puzzle, or to a bot of the ladder."""

    MISSED = "missed"
    RECALLED = "recalled"
    SOLVED = "solved"  # At the first try, with no hint.
    FINISHED = "finished"
    BEAT = "beat"


class Deed(NamedTuple):
    """One line of progress, as in `2026-03-01 missed more-faces`."""

    day: date
    verb: Verb
    subject: str


Progress = frozenset[Deed]


def parse_day(text: object) -> date:
    """A day, as in `2026-03-01`."""
    with suppress(ValueError):
        # The calendar's last year has no room for a rule to come back in.
        if (day := date.fromisoformat(str(text))).year < MAXYEAR:
            return day
    raise RecordError(f'{quoted(text)} is not a day, such as "2026-03-01".')


def parse_deed(line: str) -> Deed:
    """The reverse of a line of `write_progress`."""
    day, word, subject, *more = *line.lower().split(), "", ""
    deed = Deed(parse_day(day), one_of("A deed", word, Verb), subject)
    if deed.verb in (Verb.SOLVED, Verb.FINISHED):
        is_known = bool(re.fullmatch(f"{TODAYS}|[1-9][0-9]{{0,8}}", subject))
    else:
        is_known = subject in (LADDER if deed.verb is Verb.BEAT else RULES)
    if not is_known or any(more):
        raise RecordError(f"{quoted(line)} names no rule, puzzle or cat that Practice has.")
    return deed


def write_progress(deeds: Iterable[Deed]) -> str:
    """The file that Download saves."""
    lines = (f"{day} {verb} {subject}" for day, verb, subject in sorted(deeds))
    return "\n".join([f"Format: cardwidgets practice {FORMAT_VERSION}", *lines, "End", ""])


def parse_progress(text: str) -> Progress:
    """The reverse."""
    refuse_large(text)
    lines = [(number, " ".join(line.lower().split())) for number, line in filled_lines(text)]
    if not (version := _FORMAT.fullmatch(lines[0][1] if lines else "")):
        kind = kind_of(text)
        wanted = FileKind.PROGRESS
        raise RecordError(mixed_up(kind, wanted) if kind and kind is not wanted else _NO_PROGRESS)
    refuse_newer("file", int(version[1]), FORMAT_VERSION)
    if lines[-1][1] != "end":
        raise RecordError('This file is cut short: its last line should be "End".')
    deeds = set()
    for number, line in lines[1:-1]:
        with at_line(number):
            deeds.add(parse_deed(line))
    return frozenset(deeds)

"""Which of a class's files are copies of one attempt. Where that is unsure, none are."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property

from cardwidgets.core.text import same_name
from cardwidgets.quiz.results.attempts import Entry, Results

_DOWNLOADED_AGAIN = re.compile(r" ?\(\d+\)(?=(\.\w+)*$)")  # As in "results (1).csv".
_MOST_COMPARED = 50  # If more learners than this went on from one file, the rest stay apart.


@dataclass(frozen=True, eq=False)
class Copy:
    """An attempt as one file holds it. `place` is unique in a class, and begins with the `file`."""

    place: str
    file: str
    results: Results

    @cached_property
    def entries(self) -> list[Entry]:
        """The questions that were set, without any practice."""
        return [entry for entry in self.results.entries if not entry.is_practice]

    @cached_property
    def answers(self) -> frozenset[tuple[int, str]]:
        """Each answer with its question's place."""
        return frozenset((at, e.mark.code) for at, e in enumerate(self.entries) if e.mark)

    @cached_property
    def names(self) -> frozenset[str]:
        """The words of the learner's name."""
        return frozenset(same_name(self.results.name).casefold().split())


def by_attempt(
    copies: Iterable[Copy], chosen: Collection[str], apart: Collection[str]
) -> list[list[Copy]]:
    """Each attempt's copies. The first is the one `chosen`, or else the one that got furthest."""

    def merit(each: Copy) -> tuple[bool, int, int, int]:
        return each.place in chosen, len(each.answers), each.results.score[0], len(each.names)

    alike: dict[object, list[list[Copy]]] = {}
    by_name: dict[object, list[Copy]] = {}
    for copy in sorted(copies, key=merit, reverse=True):
        sign = copy.place if copy.place in apart else _sign(copy)
        attempts = alike.setdefault(sign, [])
        fitting = (each for each in attempts[:_MOST_COMPARED] if _belongs(copy, each))
        attempt = by_name.get((sign, copy.names)) or next(fitting, [])
        if not attempt:
            attempts.append(attempt)
        attempt.append(copy)
        if copy.names and copy.results.attempt:
            by_name[sign, copy.names] = attempt
    return [attempt for attempts in alike.values() for attempt in attempts]


def _sign(copy: Copy) -> object:
    """What copies of one attempt must share. Format 1 has no identity, and only a name to go by."""
    results = copy.results
    if results.attempt:
        return results.questions, results.attempt
    if copy.names and copy.place == copy.file:
        return results.questions, copy.names, _DOWNLOADED_AGAIN.sub("", copy.file)
    return copy.place


def _belongs(copy: Copy, attempt: list[Copy]) -> bool:
    """It must go with the copy that counts, and with the one that has the fullest name."""
    named = max(attempt[:_MOST_COMPARED], key=lambda each: len(each.names))
    return _is_same(copy, attempt[0]) and _is_same(copy, named)


def _is_same(one: Copy, other: Copy) -> bool:
    if not one.results.attempt:  # Namesakes who are both right throughout have equal files.
        return one.answers < other.answers or other.answers < one.answers
    # Two learners may have gone on from one file. One learner only adds answers, or to a name.
    return _grew(one.names, other.names) and _grew(one.answers, other.answers)


def _grew(one: frozenset[object], other: frozenset[object]) -> bool:
    return one <= other or other <= one

"""Who handed in what: a row for each attempt, and a note for whatever does not count."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from cardwidgets.core.text import same_name
from cardwidgets.core.words import capitalised, counted, listed
from cardwidgets.quiz.results.attempts import Results, renamed
from cardwidgets.quiz.results.copies import Copy, by_attempt
from cardwidgets.quiz.results.hand_ins import HandIn

T = TypeVar("T")
NO_NAME = "(no name)"
_OWN_SEEDS = 3  # So many lone quizzes with one title and length are a quiz that has no seed.
_MOST_LISTED = 5


class Row(NamedTuple):
    """One attempt. Of its `copies`, the first counts. `source` tells it from a namesake's."""

    name: str
    source: str
    copies: tuple[Copy, ...]

    @property
    def label(self) -> str:
        """`Kim`, `Sam (Sam Jones)` or `(no name) results.csv`. No other row has the same."""
        if self.name == NO_NAME:
            return f"{NO_NAME} {self.source}"
        return f"{self.name} ({self.source})" if self.source else self.name

    @property
    def results(self) -> Results:
        """The answers that count, under the fullest name that any copy has."""
        best = self.copies[0].results
        return best if self.name in (NO_NAME, best.name) else renamed(best, self.name)


class Piece(NamedTuple):
    """One piece of work, which is a quiz or a walkthrough, and the attempts at it."""

    title: str
    rows: tuple[Row, ...]


class Register(NamedTuple):
    """The pieces of work, the most taken first, and a note on each file that needs one."""

    pieces: tuple[Piece, ...]
    notes: tuple[str, ...]


def register(
    hand_ins: Collection[HandIn],
    chosen: Collection[str] = (),
    apart: Collection[str] = (),
    left_out: Collection[str] = (),
) -> Register:
    """The teacher has `chosen` some places, set some `apart` as other learners', or `left_out`."""
    notes = [f"“{each.place}” is not counted. {each.reason}" for each in hand_ins if each.reason]
    order = {copy: at for at, copy in enumerate(_copies(hand_ins))}
    notes += (f"“{c.place}” is not counted. You left it out." for c in order if c.place in left_out)
    attempts = by_attempt((c for c in order if c.place not in left_out), chosen, apart)
    attempts.sort(key=lambda copies: min(order[each] for each in copies))
    pieces = _told_apart([Piece(title, _rows(own)) for title, own in _by_piece(attempts)])
    for piece in pieces:
        notes += _notes_on_piece(piece)
        notes += (note for row in piece.rows for note in _notes_on_row(row, chosen))
    return Register(pieces, tuple(notes))


def _copies(hand_ins: Iterable[HandIn]) -> Iterator[Copy]:
    seen: Counter[str] = Counter()
    for file, found, _, _ in hand_ins:
        for results in found:
            seen[file] += 1
            numbered = len(found) > 1 or seen[file] > 1
            yield Copy(f"{file}, set {seen[file]}" if numbered else file, file, results)


def _grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups: dict[Hashable, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return list(groups.values())


def _by_piece(attempts: list[list[Copy]]) -> Iterator[tuple[str, list[list[Copy]]]]:
    def title(attempt: list[Copy]) -> str:
        return attempt[0].results.questions.title

    pieces = []
    for alike in _grouped(attempts, lambda each: (title(each), len(each[0].entries))):
        sets = _grouped(alike, lambda each: each[0].results.questions)
        lone = [each[0] for each in sets if len(each) == 1]
        pieces += [*(s for s in sets if len(s) > 1), lone] if len(lone) >= _OWN_SEEDS else sets
    seen: Counter[str] = Counter()
    for piece in sorted(pieces, key=len, reverse=True):
        seen[name := title(piece[0])] += 1
        yield f"{name} ({seen[name]})" if seen[name] > 1 else name, piece


def _rows(attempts: list[list[Copy]]) -> tuple[Row, ...]:
    names = [same_name(max(own, key=lambda c: len(c.names)).results.name) for own in attempts]
    sources = [""] * len(attempts)
    for namesakes in _grouped(range(len(names)), lambda at: names[at].casefold()):
        if len(namesakes) > 1 or not names[namesakes[0]]:
            places = [attempts[at][0].place for at in namesakes]
            for at, source in zip(namesakes, _differences(places), strict=True):
                sources[at] = source
    rows = zip(names, sources, attempts, strict=True)
    return tuple(Row(name or NO_NAME, source, tuple(own)) for name, source, own in rows)


def _told_apart(pieces: list[Piece]) -> tuple[Piece, ...]:
    """If a class has two Sams, a lone Sam at another piece of work could be either."""
    namesakes = (row for piece in pieces for row in piece.rows if row.source)
    groups = _grouped(namesakes, lambda row: row.name.casefold())
    places = {rows[0].name.casefold(): [row.copies[0].place for row in rows] for rows in groups}

    def told(row: Row) -> Row:
        if row.source or not (others := places.get(row.name.casefold())):
            return row
        return row._replace(source=_differences([row.copies[0].place, *others])[0])

    return tuple(Piece(title, tuple(map(told, rows))) for title, rows in pieces)


def _differences(places: list[str]) -> list[str]:
    """Where paths first differ: a school platform names that folder after the learner."""
    paths = [place.split("/") for place in places]
    levels = enumerate(zip(*paths, strict=False))
    shared = next((at for at, names in levels if len({*names}) > 1), min(map(len, paths)) - 1)
    firsts = Counter(path[shared] for path in paths)
    return [p[shared] if firsts[p[shared]] == 1 else "/".join(p[shared:]) for p in paths]


def _notes_on_piece(piece: Piece) -> Iterator[str]:
    if len({row.copies[0].results.questions for row in piece.rows}) > 1:
        yield f"In “{piece.title}”, each learner had different questions."
    for rows in _grouped(piece.rows, lambda row: row.name.casefold()):
        if len(rows) > 1 and rows[0].name != NO_NAME:
            yield (
                f"{capitalised(counted(len(rows), 'attempt'))} at “{piece.title}” have the name "
                f"{rows[0].name}. Each has a row, since they may be from different learners."
            )
    for rows in _grouped(piece.rows, lambda row: row.copies[0].results.attempt):
        if len(rows) > 1 and rows[0].copies[0].results.attempt:
            yield f"{_some([row.label for row in rows])} went on from one file. Each has a row."


def _notes_on_row(row: Row, chosen: Collection[str]) -> Iterator[str]:
    best, *others = row.copies
    if row.name == NO_NAME:
        yield f"“{best.place}” has no name. To give it one, fill in its Name column."
    if best.results.note:
        yield f"“{best.place}”: {best.results.note}"
    if others:
        differ = any(not each.answers <= best.answers for each in others)
        why = "it got furthest, with the most right" if differ else "it holds every answer"
        why = "you chose it" if best.place in chosen else why
        yield (
            f"{row.label} has one attempt in {counted(len(row.copies), 'file')}"
            f"{', with different answers' if differ else ''}. “{best.place}” counts, because "
            f"{why}. Not counted: {listed(f'“{each.place}”' for each in others)}."
        )


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return listed([*names[:_MOST_LISTED], f"{more:,} more"] if more > 1 else names)

"""A class's marks as a gradebook takes them: a row for each learner, and a total."""

import re
from collections import Counter
from dataclasses import dataclass, field

from cardwidgets.core.spreadsheets import as_text, write_table
from cardwidgets.quiz.results.merging import ClassResults
from cardwidgets.quiz.results.register import Row

_PLACE = re.compile(r"(Room of [^/]*)/activity \d+, learner (\d+)")


def place_in_room(opened: str, activity: int, learner: int) -> str:
    """What stands for a file's name in the markbook. It says who is who."""
    return f"Room of {opened.replace('/', '-')}/activity {activity}, learner {learner}"


@dataclass
class _Person:
    """Their `rows` are by piece of work. One who came only in files has no `room`."""

    name: str
    room: str = ""
    rows: dict[int, Row] = field(default_factory=dict)


def gradebook(merged: ClassResults) -> str:
    """A total is out of all that its room did. Work that was not begun is left blank."""
    pieces, people = merged._pieces, _people(merged)
    lengths = [len(piece.rows[0].results.questions) for piece in pieces]
    names, set_in = Counter(person.name.casefold() for person in people), dict[str, set[int]]()
    for person in people:
        set_in.setdefault(person.room, set()).update(person.rows)
    rows: list[list[object]] = []
    for person in sorted(people, key=lambda person: person.name.casefold()):
        is_shared = person.room and names[person.name.casefold()] > 1
        name = f"{person.name} ({person.room})" if is_shared else person.name
        begun = {at: row.results for at, row in person.rows.items() if row.copies[0].answers}
        scores = {at: results.score[0] for at, results in begun.items()}
        out_of = sum(lengths[at] for at in set_in[person.room])
        each = (scores.get(at, "") for at in range(len(pieces)))
        rows.append([as_text(name), sum(scores.values()), out_of, *each])
    titles = (as_text(f"{p.title} (out of {n})") for p, n in zip(pieces, lengths, strict=True))
    return write_table([["Name", "Total", "Out of", *titles], *rows])


def _people(merged: ClassResults) -> list[_Person]:
    """Two rooms may be two classes, so a name joins up only files, and only if it has one owner."""
    people: dict[tuple[str, ...], _Person] = {}
    loose = []
    for at, piece in enumerate(merged._pieces):
        for row in piece.rows:
            found = (_PLACE.fullmatch(copy.place) for copy in row.copies)
            if seat := next(filter(None, found), None):
                people.setdefault(seat.groups(), _Person(row.name, seat[1])).rows[at] = row
            else:
                loose.append((at, row))
    in_rooms: dict[str, list[_Person]] = {}
    for person in people.values():
        in_rooms.setdefault(person.name.casefold(), []).append(person)
    for at, row in loose:
        owners = in_rooms.get(row.label.casefold(), [])
        is_theirs = len(owners) == 1 and at not in owners[0].rows
        key = (row.label.casefold(),)
        (owners[0] if is_theirs else people.setdefault(key, _Person(row.label))).rows[at] = row
    return [*people.values()]

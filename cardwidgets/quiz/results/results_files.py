"""Results to and from CSV. docs/notation.md describes the columns."""

import re
from functools import lru_cache
from itertools import chain

from cardwidgets.core import limits, spreadsheets, storage
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import RecordError
from cardwidgets.core.file_kinds import FileKind, kind_of, mixed_up
from cardwidgets.core.records import at_line
from cardwidgets.core.spreadsheets import Row, as_text, from_text
from cardwidgets.core.text import lines_of, same_name
from cardwidgets.core.words import listed, quoted, spelled
from cardwidgets.quiz.questions.own import question_in_results
from cardwidgets.quiz.questions.question import Question
from cardwidgets.quiz.questions.sets import QuestionSet, check_format
from cardwidgets.quiz.questions.topics import topic_named
from cardwidgets.quiz.results.attempts import MOST_ENTRIES, Results, add_practice
from cardwidgets.quiz.results.identities import check_identity
from cardwidgets.tennis.rules.house_rules import Rules, check_rules

_VERSION = 2
FORMAT = f"cardwidgets results {_VERSION}"
# The last two show that a row was cut short. Attempt is after them all, so that rows of both
# formats line up in one sheet.
_COLUMNS = (
    *("Name", "Quiz", "Number", "Of", "Part", "Question", "Rule"),
    *("Answer", "Result", "Misconception", "Code", "Hands", "Format", "Attempt"),
)
_NEEDED = ("name", "number", "of", "part", "question", "code", "format")
_COUNT = re.compile(r"\+?([0-9]{1,9})(?:[.,]0*)?(?:[eE]\+?0+)?")
_HANDS = re.compile(r"\s*(.+?)\s*=\s*([0-9]{1,9})\s*")
NO_HANDS = "none"
_ANSWER_COLUMNS = ("rule", "answer", "result", "misconception", "code")
Numbered = dict[int, tuple[int, Row]]  # Each row with its line, by its Number.

# A class's files hold the same few questions again and again.
_question = lru_cache(maxsize=MOST_ENTRIES)(question_in_results)


def write_results(results: Results) -> str:
    """The CSV. frontend/quiz/csv.ts puts the same cells together where there is no kernel."""
    rows: list[list[object]] = [[*_COLUMNS]]
    whose, entries = [as_text(results.name), as_text(results.questions.title)], results.entries
    for number, entry in enumerate(entries, start=1):
        answer, hands = ["", "revealed" if entry.is_done else "", "", ""], ""
        if mark := entry.mark:
            belief = mark.misconception.words if mark.misconception else ""
            answer = [as_text(mark.words), "right" if mark.is_right else "wrong", belief, mark.code]
        if entry.hands is not None:
            hands = ", ".join(f"{code}={n}" for code, n in entry.hands.items()) or NO_HANDS
        rule = topic_named(entry.rule).label if entry.is_done else ""  # It would be a hint.
        part = "practice" if entry.is_practice else "quiz"
        asked = [number, len(entries), part, entry.question.line, rule]
        rows.append([*whose, *asked, *answer, hands, FORMAT, results.attempt])
    return spreadsheets.write_table(rows)


def load_results(path: storage.FilePath, rules: Rules | None = None) -> Results:
    """One learner's results, from the file that a quiz's Download button gave.

    The answers are marked afresh, from the columns Question and Code. `rules` supply any
    house question that they name.

    Raises:
        RecordError: It is not a results file, is cut short or comes from a newer format.
    """
    return parse_results(storage.read_bytes(path, limits.RECORD_BYTES), rules)


def parse_results(data: bytes, rules: Rules | None = None) -> Results:
    """One learner's results, from a file's bytes."""
    found = parse_all_results(storage.decoded(data), rules)
    if len(found) > 1:
        raise RecordError(f"This holds {len(found)} sets of results. quiz.merge reads such files.")
    return found[0]


def parse_all_results(file: storage.Decoded, rules: Rules | None = None) -> list[Results]:
    """Everyone's results in a file: a teacher may have pasted several into one sheet."""
    with spreadsheets.blaming_encoding(file):
        found = _parse_sheet(file.text, rules)
    for results in found:
        words = [results.questions.title, *(each.line for each in results.questions)]
        results.note = spreadsheets.encoding_note(file, [results.name], words)
    return found


def _parse_sheet(text: str, rules: Rules | None) -> list[Results]:
    table = spreadsheets.parse_table(text, _NEEDED)
    if table is None:
        raise _not_results(text)
    groups: dict[tuple[str, str, str, int], list[Numbered]] = {}
    for line, row in table:
        filled = sum(bool(row[name]) for name in ("part", "question", "code", "format"))
        if filled < 2 and row["part"].lower() not in ("quiz", "practice"):
            continue  # A total or a note that someone added under the table.
        with at_line(line):
            if row["format"] != FORMAT and FORMAT.startswith(row["format"]):
                raise RecordError("This row is cut short: its Format is missing.")
            check_format(row["format"], "results", _VERSION)
            row["attempt"] = check_identity("Attempt", row.get("attempt", "").lstrip("'").lower())
            total = _count("Of", row["of"], MOST_ENTRIES)
            number = _count("Number", row["number"], total)
        whose = same_name(row["name"]), same_name(row.get("quiz", "")), row["attempt"]
        copies = groups.setdefault((*whose, total), [{}])
        if number in copies[-1]:
            copies.append({})
        copies[-1][number] = (line, row)
    for (name, _, attempt, total), copies in groups.items():
        if attempt and (furthest := _furthest(copies)):
            copies[:] = [furthest]
        _refuse_mixed(name, copies, total, text)
    if not groups:
        raise RecordError("This results file has a header, but no questions under it.")
    sets = [(rows, total) for (*_, total), copies in groups.items() for rows in copies]
    _refuse_split(sets)
    return [_results(rows, total, check_rules(rules)) for rows, total in sets]


def _furthest(copies: list[Numbered]) -> Numbered | None:
    """An attempt that was pasted more than once, in any order. `None` if its answers disagree."""
    furthest: Numbered = {}
    for number, (line, row) in (each for copy in copies for each in copy.items()):
        kept = furthest.setdefault(number, (line, row))[1]
        if kept["question"] != row["question"] or len({kept["code"], row["code"]} - {""}) > 1:
            return None
        if row["code"] or (row.get("hands") and not kept["code"]):
            furthest[number] = line, row
    return furthest


def _refuse_split(sets: list[tuple[Numbered, int]]) -> None:
    """A name that was changed in only some rows leaves parts that add up to one attempt."""
    parts: dict[str, list[tuple[int, int, int]]] = {}
    for rows, total in sets:
        line, first = min(rows.values(), key=lambda numbered: numbered[0])
        if len(rows) < total:
            parts.setdefault(first["attempt"], []).append((line, len(rows), total))
    for found in (*parts.values(), sorted(chain(*parts.values()))):
        if len(found) > 1 and sum(length for _, length, _ in found) == found[0][2]:
            raise RecordError(
                f"Line {found[1][0]}: Name, Quiz, Of and Attempt must be the same in every row "
                "of one learner's results."
            )


def _refuse_mixed(name: str, copies: list[Numbered], total: int, text: str) -> None:
    """Sorting a sheet mixes the rows of two learners with one name, past telling apart."""
    if len(copies) < 2:
        return
    rows = sorted(each for copy in copies for each in copy.values())
    lines = lines_of(text)
    # Files that were joined whole each keep their header.
    is_joined = all("question" in lines[min(c.values())[0] - 2].lower() for c in copies[1:])
    columns = ([row.get(name, "").casefold() for _, row in rows] for name in _ANSWER_COLUMNS)
    is_sorted = any(len({*c}) > 1 and sorted(c) in (c, c[::-1]) for c in columns)
    differ = len({(row["number"], row["code"]) for _, row in rows}) > total
    if any(len(copy) < total for copy in copies[:-1]) or (differ and is_sorted and not is_joined):
        raise RecordError(
            f"Line {min(copies[1].values())[0]}: {quoted(name) if name else 'A blank Name'} has "
            f"{spelled(len(copies))} sets of answers, which sorting may have mixed. Use the "
            "learners' own files, or give each a different Name before you sort."
        )


def _not_results(text: str) -> RecordError:
    if not text.strip("\ufeff \r\n"):
        return RecordError("This file is empty.")
    if (kind := kind_of(text)) not in (None, FileKind.RESULTS):
        return RecordError(mixed_up(FileKind(kind), FileKind.RESULTS))
    present = [name for name in _NEEDED if spreadsheets.parse_table(text, [name]) is not None]
    if len(present) > len(_NEEDED) // 2:
        missing = listed(quoted(name.capitalize()) for name in _NEEDED if name not in present)
        if missing:
            return RecordError(f"This results file has lost a column that it needs: {missing}.")
    return RecordError("This is not a quiz's results: those are the .csv file that Download gives.")


def _count(column: str, cell: str, highest: int) -> int:
    match = _COUNT.fullmatch(cell.lstrip("'"))
    if not match or not 1 <= int(match[1]) <= highest:
        raise RecordError(f"{column} must be from 1 to {highest}, not {quoted(cell)}.")
    return int(match[1])


def _results(by_number: Numbered, total: int, rules: Rules) -> Results:
    first_line, first = min(by_number.values(), key=lambda numbered: numbered[0])
    if missing := next((n for n in range(1, total + 1) if n not in by_number), None):
        whose = f" for {quoted(from_text(first['name']))}" if first["name"] else ""
        raise RecordError(
            f"The file is cut short: question {missing} of {total} is missing{whose}."
        )
    rows = [by_number[number] for number in range(1, total + 1)]
    asked: dict[str, list[Question]] = {"quiz": [], "practice": []}
    for line, row in rows:
        with at_line(line):
            part = one_of("Part", row["part"].lower(), asked)
            if asked["practice"] and part == "quiz":
                raise RecordError("A quiz question cannot come after the practice has begun.")
            asked[part].append(_question(row["question"], rules))
    with at_line(first_line):
        title = from_text(first.get("quiz", ""))
        results = Results(QuestionSet(asked["quiz"], title), from_text(first["name"]))
    results.attempt = first["attempt"]
    for extra in asked["practice"]:
        add_practice(results, extra)
    for number, (line, row) in enumerate(rows, start=1):
        with at_line(line):
            hands = _parse_hands(row["hands"]) if row.get("hands") else None
            if row["code"]:
                results.answer(number, row["code"], hands)
            elif row.get("answer"):
                raise RecordError("This row has an Answer, but its Code has been emptied.")
            elif hands is not None:
                results.reveal(number, hands)
    return results


def _parse_hands(cell: str) -> dict[str, int]:
    hands = {}
    for piece in cell.lower().split(",") if cell.lower() != NO_HANDS else ():
        match = _HANDS.fullmatch(piece[:100])
        if not match:
            raise RecordError(
                f'Cannot read {quoted(piece)} as a show of hands, such as "first=12".'
            )
        hands[match[1]] = int(match[2])
    return hands

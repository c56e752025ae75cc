"""`puzzle_sheet`: tennis puzzles on paper, with their answers on a page of their own."""

from collections.abc import Sequence

from cardwidgets import tennis
from cardwidgets.core import limits, seeds
from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import plural
from cardwidgets.pictures.markup import Html, joined, tag
from cardwidgets.pictures.tennis import cards_picture
from cardwidgets.pictures.tennis_puzzles import TASK, rows
from cardwidgets.publish.paper import Printable, blank, document, sheet, together
from cardwidgets.tennis.puzzles.answers import best_lines, first_shots
from cardwidgets.tennis.puzzles.making import MOST_SHOTS
from cardwidgets.tennis.puzzles.puzzle import Puzzle, aim
from cardwidgets.tennis.rules.house_rules import house_rules
from cardwidgets.walkthrough.blocks.puzzle import puzzle_pages
from cardwidgets.walkthrough.model import Document

_HOW = f"{TASK} Each player draws after their shot. Take the draws from left to right."
_STYLES = """
.puzzles{display:grid;grid-template-columns:1fr 1fr;gap:2mm;--card:9.5mm}
.puzzles>*{padding:1.5mm 2.5mm;border:.25mm solid}
.puzzles p{margin:0}
.puzzles .write{margin-top:2.5mm}
.row{display:flex;flex-wrap:wrap;justify-content:space-between;gap:0 3mm;font-size:8pt}
.row>:nth-child(2){text-align:right}
.answer{padding:2mm 0 .5mm;border-bottom:.2mm solid #555}
"""


def puzzle_sheet(
    count: int = 6,
    shots: int | None = None,
    seed: seeds.Seed | None = None,
    rules: tennis.Rules | None = None,
) -> Printable:
    """Catgirl Tennis puzzles to solve with a pencil. The answers start on a new page.

    Args:
        count: How many, up to 30. Six fill a page.
        shots: 1, 2 or 3. `None` goes from one shot up to three, if the rules allow.
        seed: A number or text. The same seed gives the same sheet.
        rules: The house rules.
    """
    count, chosen = whole_number("count", count, 1, limits.PUZZLES), seeds.check_seed(seed)
    if shots is None:
        puzzles = _rising(count, chosen, rules)
    else:
        puzzles = [tennis.puzzle(shots, f"{chosen}-{place + 1}", rules) for place in range(count)]
    return _printed("Catgirl Tennis puzzles", puzzles, f"Seed {chosen}")


def _rising(count: int, seed: int | str, rules: tennis.Rules | None) -> list[Puzzle]:
    """From one shot up to as many as the rules allow."""
    puzzles, most = list[Puzzle](), MOST_SHOTS
    while (place := len(puzzles)) < count:
        shots = min(most, 1 + place * MOST_SHOTS // count)
        try:
            puzzles.append(tennis.puzzle(shots, f"{seed}-{place + 1}", rules))
        except CardError:
            if shots == 1:
                raise
            most = shots - 1
    return puzzles


def sheet_for(walkthrough: Document) -> Printable:
    """A walkthrough's own puzzles, in its order."""
    pages = puzzle_pages(walkthrough)
    if not pages:
        raise CardError('This walkthrough has no "puzzle" block to print.')
    for page in pages:
        if page.problem:
            raise CardError(f"Line {page.line}: {page.problem}")
    return _printed(walkthrough.title, [page.puzzle for page in pages if page.puzzle])


def _printed(title: str, puzzles: Sequence[Puzzle], origin: str = "") -> Printable:
    """House rules are said once if all the puzzles share them."""
    are_alike = len({puzzle.rules for puzzle in puzzles}) == 1
    asked = (
        _asked(number, puzzle, "" if are_alike else _house_rules(puzzle))
        for number, puzzle in enumerate(puzzles, start=1)
    )
    how = tag("p", _HOW, " ", tag("b", _house_rules(puzzles[0]) if are_alike else ""))
    answers = (_answered(number, puzzle) for number, puzzle in enumerate(puzzles, start=1))
    return document(
        title,
        sheet(title, how, tag("div", *asked, class_="puzzles"), aside=blank("Name")),
        sheet(f"{title}: answers", *answers, aside=origin),
        styles=_STYLES,
    )


def _house_rules(puzzle: Puzzle) -> str:
    changes = house_rules(puzzle.rules)
    return f"{plural(len(changes), 'House rule')}: {'; '.join(changes)}." if changes else ""


def _asked(number: int, puzzle: Puzzle, rules: str) -> Html:
    drawn = (
        joined(tag("div", tag("div", label), cards_picture(cards)) for label, cards in row)
        for row in rows(puzzle)
    )
    return together(
        tag("p", tag("b", f"{number}. {aim(puzzle.shots)}")),
        tag("p", rules, class_="small"),
        *(tag("div", row, class_="row") for row in drawn),
        tag("p", blank("My shot" if puzzle.shots == 1 else "My first shot"), class_="write"),
    )


def _answered(number: int, puzzle: Puzzle) -> Html:
    answer = tag("p", tag("b", f"{number}. {first_shots(puzzle)}"), f" {puzzle.idea}")
    lines = (tag("p", line) for line in best_lines(puzzle))
    block = f"{puzzle.shots} {plural(puzzle.shots, 'shot')}, seed {puzzle.seed}"
    again = tag("p", f"Its line in a walkthrough's puzzle block: {block}", class_="small")
    return together(tag("div", answer, *lines, again, class_="answer"))

"""The odds lab's boxes: what they start from, and what people type into them, checked."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import count
from typing import Any, TypedDict

from cardwidgets.core import limits
from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.house_rules import changes_in_words
from cardwidgets.core.text import check_text, plain
from cardwidgets.core.words import quoted
from cardwidgets.fourcard import Deck, Outcome, Rules
from cardwidgets.fourcard.rules.cards import BLANK, WILD
from cardwidgets.fourcard.rules.deck import check_faces, deck_of
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES
from cardwidgets.fourcard.rules.house_rules import DEFAULT_RULES
from cardwidgets.fourcard.rules.notation import MOST_CARDS
from cardwidgets.scenes.fourcard.lab.grid import MARKS
from cardwidgets.scenes.shared.rule_forms import RuleValues, parse_rule_values

Counts = Counter[Outcome]
DECK_SENTENCES = {
    "copies": "Copies of {shape} {number}",
    "row": "Number in row {row}",
    "size": "Cards in all: {size}",
}
_COUNT = re.compile(r"[0-9]{1,9}|[0-9]{1,3}([, \u00a0\u202f][0-9]{3}){1,2}")


class DeckForm(TypedDict):
    """A deck, as the text in its boxes. The grid has a column for a shape, and a row for a number.

    `counts` goes by shape and row, as in `square 0`. A box that is not in it holds `copies`.
    """

    shapes: list[str]
    rows: list[str]
    counts: dict[str, str]
    copies: str
    wilds: str
    blanks: str


class RulesForm(DeckForm):
    """A deck and the house rules."""

    rules: RuleValues


def described(rules: Rules) -> str:
    """The deck, and any house rules."""
    changes = changes_in_words(rules)
    house = f" House rules: {'; '.join(changes)}." if changes else ""
    idle = " Keeping cards changes nothing in a single round." if rules.leftovers == "keep" else ""
    return f"{rules.deck}.{house}{idle}"


def deck_form(deck: Deck) -> DeckForm:
    """What the boxes start from."""
    faces = () if deck.copies else deck.faces
    return {
        "shapes": list(deck.shapes),
        "rows": [str(number) for number in deck.numbers],
        "counts": {f"{c.shape} {deck.numbers.index(c.number)}": str(deck.count(c)) for c in faces},
        "copies": str(deck.copies or 0),
        "wilds": str(deck.wilds),
        "blanks": str(deck.blanks),
    }


def parse_rules_form(form: object) -> Rules:
    """The rules that a `RulesForm` now spells."""
    boxes = _boxes(form)
    shapes, rows = boxes.get("shapes", ()), boxes.get("rows", ())
    faces = check_faces(shapes, map(_typed_count, rows) if isinstance(rows, list) else rows)
    grid = _boxes(boxes.get("counts", {}))
    cells = (grid.get(f"{s} {at}", boxes.get("copies")) for s in shapes for at in range(len(rows)))
    typed = dict(zip(faces, cells, strict=True))
    typed |= {WILD: boxes.get("wilds"), BLANK: boxes.get("blanks")}
    counts = {
        card: whole_number(f'The count for "{card}"', _typed_count(text), 0, MOST_CARDS)
        for card, text in typed.items()
    }
    return Rules(deck_of(counts), **parse_rule_values(boxes.get("rules", {}), DEFAULT_RULES))


def check_pair_name(name: object, taken: Collection[str]) -> str:
    """A pair's name. An empty box gives the first of Pair 1, Pair 2… that is free."""
    text = check_text("A pair's name", name, limits.NAME_CHARACTERS, one_line=True)
    if text in taken:
        raise CardError(f"{quoted(text)} is already in the list. Remove it, or use another name.")
    return text or next(f"Pair {n}" for n in count(1) if f"Pair {n}" not in taken)


def parse_counts_form(form: object) -> Counts:
    """How many rounds had each outcome. An empty box counts as none."""
    boxes, counts = _boxes(form), Counts()
    for outcome, mark in MARKS.items():
        what, typed = f'The count for "{OUTCOME_NAMES[outcome]}"', _typed_count(boxes.get(mark))
        counts[outcome] = whole_number(what, typed, 0, limits.SIMULATED_GAMES)
    if not counts.total():
        raise CardError("Type how many rounds ended each way: the counts are all 0.")
    return counts


def _boxes(form: object) -> dict[str, Any]:
    if not isinstance(form, dict):
        raise CardError(f"A form's boxes were expected, not {quoted(form)}.")
    return form


def _typed_count(typed: object) -> Any:
    """A number if it is written as one. Anything else is left for `whole_number` to refuse."""
    if typed is None or isinstance(typed, str):
        typed = plain(typed or "").strip() or "0"
        return int(re.sub("[^0-9]", "", typed)) if _COUNT.fullmatch(typed) else typed
    return typed

"""What a class counted with real cards, and the sheet that the odds lab saves it as."""

import re
import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from cardwidgets.core import spreadsheets
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.records import at_line
from cardwidgets.core.spreadsheets import Row, as_text, from_text, parse_table, write_table
from cardwidgets.core.storage import Decoded
from cardwidgets.core.text import lines_of
from cardwidgets.core.words import listed, quoted
from cardwidgets.fourcard import Rules
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES
from cardwidgets.fourcard.text.records import (
    parse_deck,
    parse_house_rules,
    rules_header,
    write_deck,
)
from cardwidgets.scenes.fourcard.lab import forms
from cardwidgets.scenes.fourcard.lab.forms import Counts
from cardwidgets.scenes.fourcard.lab.grid import MARKS

MOST_PAIRS = 100
_FORMAT = "cardwidgets counts 1"
_COLUMNS = ("Who played", *(OUTCOME_NAMES[each] for each in MARKS), "Deck", "Rules", "Format")
_WHOLE = re.compile(r"(?<=\d)([.,]00?)?(E\+00)?$")  # As a spreadsheet may format 7: 7.00.
_TOTAL = re.compile(r"((grand|class) )?(totals?|sum|average|mean|all|everyone)\W*", re.IGNORECASE)
_CUT_SHORT = "This row is cut short."
_AGAIN = (
    "{name} is here with the same counts, so it was left out. "
    "If it is another pair, type its counts in under another name."
)
_APART = "{name} used another deck or other rules, and is kept apart, at the foot of this page."
_NAMESAKE = "It was added as {added}. If {name} is the same pair, remove the one with fewer rounds."
_LATER = "{name} was here already, so only its counts with the most rounds are kept."
_CODE = re.compile(r"Pair [0-9A-F]{6}")


class Pair(NamedTuple):
    """Two players' counts, and the deck and rules that they played with."""

    name: str
    counts: Counts
    rules: Rules

    def played(self, rules: Rules) -> bool:
        """Whether these rules are the pair's own, in all that decides how a round ends."""
        return _end_alike(self.rules, rules)


def _end_alike(one: Rules, other: Rules) -> bool:
    alike = replace(one, deck=other.deck, look=other.look, leftovers=other.leftovers)
    # Two people may list the same cards in two orders.
    return alike == other and one.deck._counts == other.deck._counts


def pair_code() -> str:
    """A name for a pair who gave none. No other pair in a class will have it."""
    return f"Pair {secrets.token_hex(3).upper()}"


def with_pair(pairs: Sequence[Pair], name: object, counts: object, rules: Rules) -> list[Pair]:
    """`pairs` and one more, from what was typed."""
    if len(pairs) >= MOST_PAIRS:
        raise CardError(f"A class holds at most {MOST_PAIRS} pairs.")
    taken = [pair.name for pair in pairs if pair.played(rules)]
    return [
        *pairs,
        Pair(forms.check_pair_name(name, taken), forms.parse_counts_form(counts), rules),
    ]


def with_sheet(pairs: Sequence[Pair], sheet: Decoded, rules: Rules) -> tuple[list[Pair], list[str]]:
    """`pairs` and those in a sheet, and anything to say about that in a lab with these `rules`."""
    found, note = parse_counts(sheet)
    joined, notes = [*pairs], [note] if note else []
    for new in found:
        name, namesake = quoted(new.name), re.compile(rf"{re.escape(new.name)}( \(\d+\))?")
        same = [old for old in joined if old.name == new.name and old.played(new.rules)]
        if same and _CODE.fullmatch(new.name):
            joined[joined.index(same[0])] = max(same[0], new, key=lambda of: of.counts.total())
            notes.append(_LATER.format(name=name))
            continue
        twins = (old for old in pairs if old.counts == new.counts and old.played(new.rules))
        if any(namesake.fullmatch(old.name) for old in twins):
            notes.append(_AGAIN.format(name=name))
            continue
        joined = _with_row(joined, new)
        if joined[-1].name != new.name:
            notes.append(_NAMESAKE.format(name=name, added=quoted(joined[-1].name)))
        if not new.played(rules):
            notes.append(_APART.format(name=name))
    return joined, notes


def write_counts(pairs: Sequence[Pair]) -> str:
    """A row for each pair."""
    rows = (
        [
            as_text(name),
            *(counts[outcome] for outcome in MARKS),
            write_deck(rules.deck),
            rules_header(rules),
            _FORMAT,
        ]
        for name, counts, rules in pairs
    )
    return write_table([_COLUMNS, *rows])


def parse_counts(file: Decoded) -> tuple[list[Pair], str]:
    """The pairs in a sheet, and anything to say about how it was saved."""
    with spreadsheets.blaming_encoding(file):
        pairs = _parse_sheet(file.text)
    shapes = (shape for pair in pairs for shape in pair.rules.deck.shapes)
    return pairs, spreadsheets.encoding_note(file, [pair.name for pair in pairs], shapes)


def _parse_sheet(text: str) -> list[Pair]:
    """A pair may have been typed in, with no deck. A total or a note is passed over."""
    table = parse_table(text, [name.lower() for name in _COLUMNS]) or ()
    rows = [(line, row) for line, row in table if any(_boxes(row).values()) or row["deck"]]
    missing = [] if rows else [n for n in _COLUMNS if parse_table(text, [n.lower()]) is None]
    if 0 < len(missing) < len(_COLUMNS) // 2:
        raise RecordError(f"This sheet has lost a column: {listed(map(quoted, missing))}.")
    if not rows:
        raise RecordError(
            "This file holds no class's counts: those are the .csv from an odds lab's Download. "
            "On a referee, press Odds lab first. Your counts stay as they were."
        )
    found: list[tuple[int, str, Counts, Rules | None]] = []
    for line, row in rows:
        name, is_typed = from_text(row["who played"]), not (row["deck"] or row["format"])
        if is_typed and _TOTAL.fullmatch(name):
            continue
        with at_line(line):
            # Only a whole file ends its last line, and a count may have lost a digit.
            if is_typed and line == len(lines_of(text)):
                raise RecordError(f"{_CUT_SHORT} If it was typed in, press Enter after it.")
            counts = forms.parse_counts_form(_boxes(row))
            rules = None if is_typed else _rules_of(row)
        may_be_total = _TOTAL.fullmatch(name) or (is_typed and len(found) > 1)
        if not (may_be_total and counts == sum((each[2] for each in found), Counter())):
            found.append((line, name, counts, rules))
    decks = [rules for *_, rules in found if rules]
    is_one_deck = decks and all(_end_alike(each, decks[0]) for each in {*decks})
    pairs: list[Pair] = []
    for line, name, counts, rules in found:
        with at_line(line):
            if rules is None and not is_one_deck:
                raise RecordError(
                    "This row does not say which deck was used. Copy Deck, Rules and Format from "
                    "a row that does."
                )
            pairs = _with_row(pairs, Pair(name, counts, rules or decks[0]))
    return pairs


def _boxes(row: Row) -> dict[str, str]:
    return {mark: _WHOLE.sub("", row[OUTCOME_NAMES[each].lower()]) for each, mark in MARKS.items()}


def _with_row(pairs: list[Pair], new: Pair) -> list[Pair]:
    """Two classes' sheets, pasted together, may each have a Pair 1."""
    name, taken = new.name, {pair.name for pair in pairs if pair.played(new.rules)}
    if name in taken and new not in pairs:
        name = next(f"{name} ({n})" for n in count(2) if f"{name} ({n})" not in taken)
    counts = {mark: new.counts[outcome] for outcome, mark in MARKS.items()}
    return with_pair(pairs, name, counts, new.rules)


def _rules_of(row: Row) -> Rules:
    written = " ".join(row["format"].lower().split())
    if _FORMAT.startswith(written) and written != _FORMAT:
        raise RecordError(f"{_CUT_SHORT} If it was typed in, copy the Format from another.")
    if written != _FORMAT:
        raise RecordError(
            f"The format {quoted(written)} is unknown. Update cardwidgets to open it."
        )
    return parse_house_rules(row["rules"], parse_deck(row["deck"]))

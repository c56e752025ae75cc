"""Every pair of first cards, marked by outcome: where the exact fractions come from."""

from collections import Counter
from fractions import Fraction
from typing import TypedDict

from cardwidgets.fourcard import Outcome, Rules
from cardwidgets.fourcard.rules.cards import Card
from cardwidgets.fourcard.rules.chances import first_pairs, standard_meetings
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES

# One letter a cell keeps the largest grid small. Two wilds can go either way.
MARKS = {Outcome.SAME_SHAPE: "s", Outcome.TIE: "t", Outcome.FOLLOW_UP: "f", Outcome.NO_SCORE: "n"}
EITHER = "w"


class GridCard(TypedDict):
    """A kind of card. Its `group` along an axis is its shape, or the wilds."""

    name: str
    copies: int
    group: str


class GridSum(TypedDict):
    """A mark's pairs out of all the pairs."""

    mark: str
    name: str
    sum: str


class GridScene(TypedDict):
    """`marks` has a row for each card, with a letter for each card that it can meet."""

    size: int
    cards: list[GridCard]
    marks: list[str]
    names: dict[str, str]
    head: list[str]
    rows: list[list[str | int]]
    intro: str
    sums: list[GridSum]


def grid_scene(rules: Rules) -> GridScene:
    """A row and a column for each kind of card, and a key that adds the pairs up."""
    pool = Counter(rules.deck.cards)
    marks = dict.fromkeys(pool, "")
    pairs: dict[Card, Counter[str]] = {card: Counter() for card in pool}
    split: dict[Outcome, Fraction] = {}
    for first, second, ways in first_pairs(pool):
        weights: Counter[Outcome] = Counter()
        for outcome, _, weight in standard_meetings(first, second, rules):
            weights[outcome] += weight
        mark = MARKS[next(iter(weights))] if len(weights) == 1 else EITHER
        marks[first] += mark
        pairs[first][mark] += ways
        if mark == EITHER:
            split = {outcome: Fraction(n, weights.total()) for outcome, n in weights.items()}
    totals = sum(pairs.values(), Counter())
    names = {mark: OUTCOME_NAMES[outcome] for outcome, mark in MARKS.items()}
    names = {mark: name for mark, name in (names | {EITHER: "Two wilds"}).items() if totals[mark]}
    size = len(rules.deck)
    return {
        "size": size,
        "cards": [
            {"name": str(card), "copies": copies, "group": card.shape or "wild"}
            for card, copies in pool.items()
        ],
        "marks": list(marks.values()),
        "names": names,
        "head": ["Ana's card", "Copies", *(f"Pairs: {name.lower()}" for name in names.values())],
        "rows": [[str(c), pool[c], *(pairs[c][mark] for mark in names)] for c in pool],
        "intro": (
            f"Ana's first card can be any of {size:,}, and Ben's any of the other {size - 1:,}. "
            f"That makes {totals.total():,} pairs, all equally likely."
        ),
        "sums": _sums(totals, split if totals[EITHER] else {}),
    }


def _sums(totals: Counter[str], split: dict[Outcome, Fraction]) -> list[GridSum]:
    sums, either = [], totals[EITHER]
    for outcome, mark in MARKS.items():
        share = split.get(outcome, 0)
        if totals[mark] or share:
            wild = f" + {share} of {either:,}" if share else ""
            chance = Fraction(totals[mark] + share * either, totals.total())
            text = f"{totals[mark]:,}{wild} pairs out of {totals.total():,} = {chance}"
            sums.append(GridSum(mark=mark, name=OUTCOME_NAMES[outcome], sum=text))
    if either:
        text = f"{either:,} pairs, shared out above: it depends on the shapes they choose"
        sums.append(GridSum(mark=EITHER, name="Two wilds", sum=text))
    return sums

"""A whole deck as a teacher lists it: `2 x square 1, ■2, moon 7, 4 wilds`."""

import re
from collections import Counter
from collections.abc import Iterator

from cardwidgets.core.errors import NotationError
from cardwidgets.core.text import refuse_long
from cardwidgets.core.words import quoted
from cardwidgets.fourcard.rules import vocabulary
from cardwidgets.fourcard.rules.cards import BLANK, WILD, Card, card_of, items_of
from cardwidgets.fourcard.rules.notation import (
    MOST_CARDS,
    check_number,
    check_shape,
    is_number,
    number_of,
    tokens_of,
)

_WILDS = {"wild": WILD, "wilds": WILD, "wildcards": WILD, "blank": BLANK, "blanks": BLANK}
_LIST_MARK = re.compile(r"^\s*(?:[•◦·‣*\uf0b7–-]\s*(?![0-9])|[•*–-]\s+|[0-9]+[.)]\s+)")
_AND_WILDS = re.compile(r"\band\b(?=.{1,20}(?:wild|blank))", re.IGNORECASE)
_LEFT_OUT = re.compile(r"…|\.\s?\.")


def count_list(given: object) -> Counter[Card]:
    """How many of each card a list holds."""
    if isinstance(given, str) and _LEFT_OUT.search(given):
        raise NotationError('List every card: "…" cannot stand for those left out.')
    counts: Counter[Card] = Counter()
    for item in items_of(given):
        for card, count in _entries(item):
            counts[card] += count
    return counts


def _entries(item: object) -> Iterator[tuple[Card, int]]:
    if not isinstance(item, Card | str):
        raise NotationError(f'A card is text, such as "square 4", not {quoted(item)}.')
    refuse_long(text := str(item), "A card")
    for piece in _AND_WILDS.split(_LIST_MARK.sub("", text)):
        if tokens := [token for token in tokens_of(piece) if token != "cards"]:
            yield _entry(["x" if token == "*" else token for token in tokens], piece.strip())


def _entry(tokens: list[str], text: str) -> tuple[Card, int]:
    """A count comes first, with an x. Anywhere else, an x and a number are a card."""
    shown = quoted(text)
    # n is a number, w a wild or a blank, and s any other word but x.
    form = "".join(
        "n" if is_number(each) else "w" if each in _WILDS else "x" if each == "x" else "s"
        for each in tokens
    )
    if re.fullmatch("nx[sx]n", form):
        return _entry(tokens[2:], text)[0], _count(tokens[0], shown)
    if form in ("nw", "nxw"):
        return _WILDS[tokens[-1]], _count(tokens[0], shown)
    if form == "wn" and tokens[0] not in vocabulary.WILDS:
        return _WILDS[tokens[0]], _count(tokens[1], shown)
    if form == "w" and tokens[0] in vocabulary.WILDS:
        return _WILDS[tokens[0]], 1
    if form in ("sn", "xn", "ns", "nx"):
        shape, number = tokens[::-1] if form[0] == "n" else tokens
        if text.lower().split() == [number, f"{shape}s"]:
            raise NotationError(
                f'{shown} may be one card or several. Write "{shape} {number}", or give their '
                f'number, as in "{number} x {shape} 1".'
            )
        return card_of(check_shape(shape), check_number(number_of(number))), 1
    raise NotationError(f"{shown} {_fault(form, tokens)}")


def _count(token: str, shown: str) -> int:
    count = number_of(token)
    if not isinstance(count, int) or count > MOST_CARDS:
        raise NotationError(f"The count in {shown} must be a whole number up to {MOST_CARDS:,}.")
    return count


def _fault(form: str, tokens: list[str]) -> str:
    if re.fullmatch("(w|[sx]n)xn", form):
        card, last = " ".join(tokens[:-2]), tokens[-1]
        return f'has two readings. Write "{last} x {card}" for a count, or "{card}, x {last}".'
    if re.fullmatch("n[sx]n", form):
        card = " ".join(tokens[1:])
        return f'has two numbers. For a count, write "{tokens[0]} x {card}".'
    if re.fullmatch("w|wn|wsn", form):
        return 'is unclear. In a deck a wild has no shape or number: write "wild" or "4 wilds".'
    if len(form) == 1:
        return 'needs a shape and a number, as in "square 4".'
    return (
        "is not one card. Put commas between cards, name a shape in one word, and put a count "
        'first, as in "3 x square 1".'
    )

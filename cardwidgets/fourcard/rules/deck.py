"""What a deck is made of."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from cardwidgets.core.checks import whole_number
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError
from cardwidgets.core.text import plain
from cardwidgets.core.words import counted, listed, quoted, spelled
from cardwidgets.fourcard.rules.cards import BLANK, HAND_SIZE, WILD, Card, Cards, card_of
from cardwidgets.fourcard.rules.notation import MOST_CARDS, STANDARD_FACES, Faces
from cardwidgets.fourcard.rules.vocabulary import OTHER_NAMES, RESERVED, SIGNS

T = TypeVar("T")

MOST_SHAPES = 8
MOST_NUMBERS = 20
HIGHEST_NUMBER = 9_999
LONGEST_SHAPE = 20


@dataclass(frozen=True, init=False)
class Deck(Faces):
    """`copies` of every shape with every number, and some wilds and blanks.

    The default, 40 cards, is our ruling: the authors' list of cards was a picture that we do
    not have. A deck holds 8 to 1,000 cards, of at most 8 shapes and 20 numbers.
    """

    copies: int
    wilds: int
    blanks: int

    def __init__(
        self,
        shapes: Iterable[str] = STANDARD_FACES.shapes,
        numbers: Iterable[int] = STANDARD_FACES.numbers,
        copies: int = 2,
        wilds: int = 4,
        blanks: int = 4,
    ) -> None:
        vars(self).update(
            shapes=_distinct("shapes", shapes, _check_shape, MOST_SHAPES),
            numbers=tuple(sorted(_distinct("numbers", numbers, _check_number, MOST_NUMBERS))),
            copies=whole_number("copies", copies, 1, MOST_CARDS),
            wilds=whole_number("wilds", wilds, 0, MOST_CARDS),
            blanks=whole_number("blanks", blanks, 0, MOST_CARDS),
        )
        size = len(self)
        if size > MOST_CARDS:
            raise CardError(f"A deck holds at most {MOST_CARDS:,} cards; this one has {size:,}.")
        if size < 2 * HAND_SIZE:
            raise CardError(
                f"A deck needs at least 8 cards, four for each player; this one has {size}."
            )

    @cached_property
    def faces(self) -> Cards:
        """Every shape with every number, once: what a wild can be declared as."""
        return tuple(card_of(shape, number) for shape in self.shapes for number in self.numbers)

    @cached_property
    def cards(self) -> Cards:
        """Every card, shape by shape, and then the wilds and the blanks."""
        faces = (face for face in self.faces for _ in range(self.copies))
        return (*faces, *[WILD] * self.wilds, *[BLANK] * self.blanks)

    def without(self, cards: Iterable[Card]) -> list[Card]:
        """The rest of the deck. More of a card than the deck holds is refused."""
        left = Counter(self.cards)
        for card in cards:
            if not left[card]:
                held = self.cards.count(card)
                raise CardError(
                    f"The deck holds {'only ' if held else ''}{counted(held, 'card')} like "
                    f"{quoted(str(card))}."
                )
            left[card] -= 1
        return list(left.elements())

    def __len__(self) -> int:
        return len(self.shapes) * len(self.numbers) * self.copies + self.wilds + self.blanks

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return (
            f"{len(self):,} cards: {listed(self.shapes)}, numbered {self.numbers_in_words}, "
            f"{spelled(self.copies)} of each, with {counted(self.wilds, 'wild')} and "
            f"{counted(self.blanks, 'blank')}"
        )

    _repr_html_ = drawn_by("fourcard.deck_picture")


def _distinct(name: str, given: Any, check: Callable[[object], T], most: int) -> tuple[T, ...]:
    if isinstance(given, str | bytes | Mapping) or not isinstance(given, Iterable):
        example = '("square", "circle")' if name == "shapes" else "(1, 2, 3)"
        raise CardError(f"{name} takes a list, as in {example}, not {quoted(given)}.")
    items = list(islice(given, most + 1))
    if not items:
        raise CardError(f"{name} cannot be empty.")
    if len(items) > most:
        raise CardError(f"A deck has at most {most} {name}.")
    # A set's order changes from run to run, and the same seed must give the same game.
    if isinstance(given, set | frozenset):
        items.sort(key=str)
    values = [check(item) for item in items]
    for value in values:
        if values.count(value) > 1:
            raise CardError(f"{name} holds {quoted(value)} twice. For more cards, raise copies.")
    return tuple(values)


def _check_number(number: object) -> int:
    return whole_number("A card's number", number, 1, HIGHEST_NUMBER)


def _check_shape(shape: object) -> str:
    name = ""
    if isinstance(shape, str):
        name = unicodedata.normalize("NFC", plain(shape[:200]).strip().lower())
        name = SIGNS.get(name) or OTHER_NAMES.get(name, name)
    if not name.isalpha() or len(name) > LONGEST_SHAPE:
        raise CardError(
            f"A shape's name is one word of at most {LONGEST_SHAPE} letters, not {quoted(shape)}."
        )
    if name in RESERVED:
        raise CardError(f"A shape cannot be called {quoted(name)}: typed cards need that word.")
    return name

"""What a deck is made of."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, TypeVar

from cardwidgets.core.checks import whole_number
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import counted, listed, quoted, spelled, suggestion
from cardwidgets.fourcard.rules.cards import (
    BLANK,
    HAND_SIZE,
    WILD,
    Card,
    Cards,
    CardsLike,
    card_of,
    parse_card,
)
from cardwidgets.fourcard.rules.deck_lists import count_list
from cardwidgets.fourcard.rules.notation import (
    MOST_CARDS,
    STANDARD_FACES,
    Faces,
    check_number,
    check_shape,
)
from cardwidgets.fourcard.rules.vocabulary import MORE_SHAPES, SHAPES

T = TypeVar("T")

SETTINGS = ("shapes", "numbers", "copies", "wilds", "blanks")
MOST_SHAPES = 8
MOST_NUMBERS = 20
_MISSPELT = 0.8  # How like a drawn shape's name a slip of the fingers is.


@dataclass(frozen=True, init=False, repr=False)
class Deck(Faces):
    """`copies` of every shape with every number, and some wilds and blanks.

    `Deck.from_cards` makes any other deck. The default, 40 cards, is our ruling: the authors'
    list of cards was a picture that we do not have. A deck holds 8 to 1,000 cards, of at most
    8 shapes and 20 numbers.

    Attributes:
        copies: How many there are of each shape with each number, or `None` if that varies.
    """

    copies: int | None
    wilds: int
    blanks: int
    _counts: dict[Card, int] = field(init=False, hash=False)

    def __init__(
        self,
        shapes: Iterable[str] = STANDARD_FACES.shapes,
        numbers: Iterable[int] = STANDARD_FACES.numbers,
        copies: int = 2,
        wilds: int = 4,
        blanks: int = 4,
    ) -> None:
        faces = check_faces(shapes, numbers)
        counts = dict.fromkeys(faces, whole_number("copies", copies, 1, MOST_CARDS))
        counts[WILD] = whole_number("wilds", wilds, 0, MOST_CARDS)
        counts[BLANK] = whole_number("blanks", blanks, 0, MOST_CARDS)
        self._hold(counts)

    @staticmethod
    def from_cards(cards: CardsLike) -> "Deck":
        """The deck of just these cards: `"square 1, 3 x square 2, moon 7, wild, 2 blanks"`.

        Give a list, or text with commas or a card a line. Shapes keep the order in which they
        first come, and a wild may be any of them with any number in the list.
        """
        return deck_of(count_list(cards))

    def _hold(self, counts: Mapping[Card, int]) -> None:
        plain = [card for card, count in counts.items() if count and not card.is_wild]
        if not plain:
            raise CardError('A deck needs a card with a shape and a number, such as "square 4".')
        shapes = tuple(dict.fromkeys(card.shape for card in plain))
        numbers = tuple(sorted({card.number for card in plain}))
        faces = check_faces(shapes, numbers)
        copies = {counts.get(face, 0) for face in faces}
        vars(self).update(
            shapes=shapes,
            numbers=numbers,
            copies=copies.pop() if len(copies) == 1 else None,
            wilds=counts.get(WILD, 0),
            blanks=counts.get(BLANK, 0),
            _counts={card: counts[card] for card in (*faces, WILD, BLANK) if counts.get(card)},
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
        return tuple(Counter(self._counts).elements())

    def count(self, card: Card | str) -> int:
        """How many of this card the deck holds."""
        return self._counts.get(parse_card(card, self), 0)

    def without(self, cards: Iterable[Card]) -> list[Card]:
        """The rest of the deck. More of a card than the deck holds is refused."""
        left = Counter(self._counts)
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
        return sum(self._counts.values())

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        if self.copies:
            each = f"{spelled(self.copies)} of each"
            plain = f"{listed(self.shapes)}, numbered {self.numbers_in_words}, {each},"
        else:
            rows = by_shape(self).items()
            plain = " ".join(f"{shape} {listed(map(self._times, row))};" for shape, row in rows)
        wilds = f"{counted(self.wilds, 'wild')} and {counted(self.blanks, 'blank')}"
        return f"{len(self):,} cards: {plain} with {wilds}"

    def _times(self, card: Card) -> str:
        count = self._counts[card]
        return f"{card.number}" + {1: "", 2: " (twice)"}.get(count, f" ({count} times)")

    def __repr__(self) -> str:
        if not self.copies:
            return f"Deck.from_cards({write_list(self)!r})"
        return f"Deck({', '.join(f'{name}={getattr(self, name)!r}' for name in SETTINGS)})"

    _repr_html_ = drawn_by("fourcard.deck_picture")


def deck_of(counts: Mapping[Card, int]) -> Deck:
    """The deck with so many of each card. A shape or a number that no card has is left out."""
    deck = object.__new__(Deck)
    deck._hold(counts)
    drawn = [shape for shape in deck.shapes if shape in (*SHAPES, *MORE_SHAPES)]
    for shape in () if deck.copies else deck.shapes:
        if shape in (*SETTINGS, "cards", "wildcards"):
            raise CardError(f"A shape cannot be called {quoted(shape)}: a list needs that word.")
        if shape not in drawn and (hint := suggestion(shape, drawn, _MISSPELT)):
            raise CardError(f"{quoted(shape)} is too like another shape in this deck.{hint}")
    return deck


def write_list(deck: Deck) -> str:
    """What `Deck.from_cards` reads as this deck."""
    return ", ".join(f"{n} x {card}" if n > 1 else str(card) for card, n in deck._counts.items())


def by_shape(deck: Deck) -> dict[str, list[Card]]:
    """One of each plain card that the deck holds, lowest first."""
    return {shape: [card for card in deck._counts if card.shape == shape] for shape in deck.shapes}


def check_faces(shapes: object, numbers: object) -> list[Card]:
    """Every shape with every number, in the order given."""
    names = _distinct("shapes", shapes, check_shape, MOST_SHAPES)
    values = _distinct("numbers", numbers, check_number, MOST_NUMBERS)
    return [card_of(shape, number) for shape in names for number in values]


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

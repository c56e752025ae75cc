"""A card: a shape and a number, or a wild that can be any of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Protocol

from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.enums import Word
from cardwidgets.core.errors import CardError, NotationError
from cardwidgets.core.text import refuse_long
from cardwidgets.core.words import quoted
from cardwidgets.fourcard.rules.notation import (
    MOST_CARDS,
    STANDARD_FACES,
    TOO_MANY,
    Faces,
    example_card,
    parse_parts,
    split_pile,
)


class HasDeck(Protocol):
    """`Rules`, as far as a card needs them."""

    @property
    def deck(self) -> Faces: ...


class Kind(Word):
    """What is printed on a card. Wilds and blanks act alike."""

    PLAIN = "plain"
    WILD = "wild"
    BLANK = "blank"


@dataclass(frozen=True, init=False, repr=False)
class Card:
    """One card: `Card("square 4")`, `Card("■4")`, `Card("wild")` or `Card("wild as circle 3")`.

    For a card of another deck than the default, give its `rules`. A wild or a blank has the
    shape `""` and the number 0 until it is declared.
    """

    shape: str
    number: int
    kind: Kind

    def __init__(self, card: "Card | str", rules: HasDeck | None = None) -> None:
        deck = STANDARD_FACES if rules is None else getattr(rules, "deck", None)
        if not isinstance(deck, Faces):
            raise not_rules(rules)
        vars(self).update(vars(parse_card(card, deck)))

    @property
    def is_wild(self) -> bool:
        """Whether its player chooses what it is: true of a blank too."""
        return self.kind is not Kind.PLAIN

    @property
    def is_undeclared(self) -> bool:
        """Whether it is a wild or a blank that has no shape and number yet."""
        return not self.shape

    def declared_as(self, choice: "Card") -> "Card":
        """This wild or blank, standing for the shape and number of `choice`."""
        return card_of(choice.shape, choice.number, self.kind)

    def __str__(self) -> str:
        if self.is_undeclared:
            return str(self.kind)
        face = f"{self.shape} {self.number}"
        return f"{self.kind} as {face}" if self.is_wild else face

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"

    _repr_html_ = drawn_by("fourcard.card_picture")


def card_of(shape: str, number: int, kind: Kind = Kind.PLAIN) -> Card:
    """A card from parts that are known to be sound."""
    card = object.__new__(Card)
    vars(card).update(shape=shape, number=number, kind=kind)
    return card


WILD = card_of("", 0, Kind.WILD)
BLANK = card_of("", 0, Kind.BLANK)
HAND_SIZE = 4
PLACES = ("first", "second", "third", "fourth")
Cards = tuple[Card, ...]
CardsLike = str | Card | Iterable[str | Card]


def written(cards: Cards) -> str:
    """Cards as they are typed: `square 4, wild, x 2`."""
    return ", ".join(map(str, cards))


def parse_card(given: object, deck: Faces) -> Card:
    """Exactly one card."""
    cards = parse_cards(given, deck)
    if len(cards) != 1:
        raise NotationError(f'Give one card, such as "{example_card(deck)}", not {len(cards)}.')
    return cards[0]


def parse_cards(given: object, deck: Faces) -> Cards:
    """A side's cards: text with commas between them, a card, or a list of either."""
    if isinstance(given, str):
        refuse_long(given, "A side")
    return parse_pile(given, deck)


def parse_pile(given: object, deck: Faces) -> Cards:
    """Cards as `parse_cards` reads them, up to a whole deck."""
    return tuple(_parse_item(item, deck) for item in items_of(given))


def items_of(given: object) -> list[object]:
    """Each card in a text or a list, not yet read."""
    if isinstance(given, Card):
        return [given]
    if isinstance(given, str):
        given = split_pile(given)
    if isinstance(given, bytes | Mapping | set | frozenset) or not isinstance(given, Iterable):
        raise NotationError(f'Cards are text or a list, as in "square 4", not {quoted(given)}.')
    items = list(islice(given, MOST_CARDS + 1))
    if len(items) > MOST_CARDS:
        raise NotationError(TOO_MANY)
    return items


def _parse_item(item: object, deck: Faces) -> Card:
    if isinstance(item, Card):
        if item.is_undeclared or (item.shape in deck.shapes and item.number in deck.numbers):
            return item
        item = str(item)  # It comes from another deck, and is refused as its text would be.
    shape, number, kind = parse_parts(item, deck)
    return card_of(shape, number, Kind(kind))


def not_rules(given: object) -> CardError:
    """The refusal for something that was given in place of house rules."""
    if isinstance(given, Faces):
        return CardError("A deck goes inside the rules: fourcard.Rules(deck=…).")
    return CardError(f"rules takes a fourcard.Rules(…), not {quoted(given)}.")

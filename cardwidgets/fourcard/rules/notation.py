"""Cards from text, as people type and paste it. docs/four-card.md lists the spellings."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError, NotationError
from cardwidgets.core.text import QUOTES, plain, refuse_long
from cardwidgets.core.words import listed, quoted, suggestion
from cardwidgets.fourcard.rules import vocabulary

MOST_CARDS = 1_000
HIGHEST_NUMBER = 9_999
LONGEST_SHAPE = 20
TOO_MANY = f"A deck holds at most {MOST_CARDS:,} cards."

_BETWEEN_CARDS = re.compile(r"[,;、\r\n]|->|→")
_VERSUS = re.compile(rf"\b(?:{'|'.join(vocabulary.VERSUS)})\b\.?", re.IGNORECASE)
# A hyphen joins "square-4". With a space before it, it is a minus sign, and is refused.
_JOINING_HYPHEN = re.compile(r"(?<=\w)[-–](?=\w)")
_TOKEN = re.compile(r"[-−]?[0-9]+(?:\.[0-9]+)?|[^\W0-9_]+|\S")
_PUNCTUATION = frozenset(f"()[]{{}}&+=:.!{QUOTES}")
_LONGEST_CARD = 50


@dataclass(frozen=True)
class Faces:
    """The shapes and numbers of a deck: all that it takes to read a card."""

    shapes: tuple[str, ...]
    numbers: tuple[int, ...]

    @property
    def highest(self) -> int:
        """The highest number on any card."""
        return self.numbers[-1]

    @property
    def numbers_in_words(self) -> str:
        """`1 to 4`, or `1, 5 and 10`."""
        return worded_numbers(self.numbers)


STANDARD_FACES = Faces(vocabulary.SHAPES, (1, 2, 3, 4))


def example_card(deck: Faces) -> str:
    """A card of this deck, for a message."""
    return f"{deck.shapes[-1]} {deck.highest}"


def worded_numbers(numbers: tuple[int, ...], last: str = "and") -> str:
    """`1 to 4`, or `1, 5 and 10`. The numbers come lowest first."""
    in_a_row = len(numbers) > 2 and numbers[-1] - numbers[0] + 1 == len(numbers)
    return f"{numbers[0]} to {numbers[-1]}" if in_a_row else listed(numbers, last)


def parse_numbers(text: str) -> Iterable[int]:
    """A deck's numbers from text: `1 2 3 4`, `1, 5 and 10`, `1 to 6` or `1-6`."""
    words = plain(text[:1_000]).lower()
    if run := re.fullmatch(r"\s*([0-9]{1,9})\s*(?:to|-|–|\.\.+|…)\s*([0-9]{1,9})\s*", words):
        lowest, highest = sorted(map(int, run.groups()))
        return range(lowest, highest + 1)
    pieces = [piece for piece in re.split(r"[\s,;]+", words) if piece not in ("", "and")]
    if len(text) > 1_000 or not all(piece.isascii() and piece.isdecimal() for piece in pieces):
        raise CardError(f'Write numbers as in "1 to 4" or "1, 5, 10", not {quoted(text)}.')
    return [int(piece) for piece in pieces]


def split_pile(text: str) -> list[str]:
    """The text of each card."""
    if len(text) > MOST_CARDS * _LONGEST_CARD:
        raise NotationError(f"{TOO_MANY} This text is too long for that.")
    return [piece for piece in _BETWEEN_CARDS.split(plain(text)) if tokens_of(piece)]


def split_round(text: str) -> tuple[str, str]:
    """The two sides of `square 4 against square 2`."""
    sides = _VERSUS.split(plain(text), maxsplit=2)
    if len(sides) != 2:
        raise NotationError(
            f'Write a round as two sides, as in "square 4 against square 2", not {quoted(text)}.'
        )
    return sides[0], sides[1]


def tokens_of(piece: str) -> list[str]:
    """The words and numbers that matter in a card, with signs as their names."""
    text = _JOINING_HYPHEN.sub(" ", unicodedata.normalize("NFC", plain(piece).lower()))
    words = (vocabulary.SIGNS.get(token, token) for token in _TOKEN.findall(text))
    return [
        vocabulary.OTHER_NAMES.get(word, word)
        for word in words
        if word not in _PUNCTUATION and word not in vocabulary.FILLERS
    ]


def parse_parts(piece: object, deck: Faces) -> tuple[str, int, str]:
    """One typed card as its shape, its number and its kind."""
    if not isinstance(piece, str):
        raise NotationError(f'A card is text, such as "square 4", not {quoted(piece)}.')
    refuse_long(piece, "A card")
    tokens, shown = tokens_of(piece), quoted(piece.strip())
    kind = tokens.pop(0) if tokens and tokens[0] in vocabulary.WILDS else "plain"
    if kind != "plain" and not tokens:
        return "", 0, kind
    numbers = [token for token in tokens if is_number(token)]
    words = [token for token in tokens if not is_number(token)]
    for word in words:
        if word not in (*deck.shapes, *vocabulary.WILDS):
            hint = suggestion(word, (*deck.shapes, *vocabulary.WILDS))
            raise NotationError(
                f"{quoted(word)} is not a shape in this deck, which has "
                f"{listed(deck.shapes)}.{hint}"
            )
    if len(words) > 1 or len(numbers) > 1 or set(words) & set(vocabulary.WILDS):
        raise NotationError(
            f"{shown} is more than one card. Put commas between cards, and declare a wild as in "
            f'"wild as {example_card(deck)}".'
        )
    if not words or not numbers:
        example = f"{words[0] if words else deck.shapes[0]} {deck.highest}"
        raise NotationError(f'{shown} needs a shape and a number, as in "{example}".')
    return words[0], _parse_number(numbers[0], deck, shown), kind


def is_number(token: str) -> bool:
    """Whether a token is meant as a number, in digits or in words."""
    return token[-1] in "0123456789" or token in vocabulary.NUMBER_WORDS


def number_of(token: str) -> int | str:
    """Its value. A fraction or a negative number stays as it is, to be refused."""
    if token in vocabulary.NUMBER_WORDS:
        return vocabulary.NUMBER_WORDS.index(token)
    return int(token) if token.isdecimal() else token


def _parse_number(token: str, deck: Faces, shown: str) -> int:
    if (number := number_of(token)) not in deck.numbers:
        raise NotationError(
            f"There is no {shown}: this deck's numbers are {deck.numbers_in_words}."
        )
    return int(number)


def check_number(number: object) -> int:
    """A number that a card may show."""
    return whole_number("A card's number", number, 1, HIGHEST_NUMBER)


def check_shape(shape: object) -> str:
    """A shape's name, in its one form."""
    name = ""
    if isinstance(shape, str):
        name = unicodedata.normalize("NFC", plain(shape[:200]).strip().lower())
        name = vocabulary.SIGNS.get(name) or vocabulary.OTHER_NAMES.get(name, name)
    if not name.isalpha() or len(name) > LONGEST_SHAPE:
        raise CardError(
            f"A shape's name is one word of at most {LONGEST_SHAPE} letters, not {quoted(shape)}."
        )
    if name in vocabulary.RESERVED:
        raise CardError(f"A shape cannot be called {quoted(name)}: typed cards need that word.")
    return name

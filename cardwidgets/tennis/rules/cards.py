"""The 52 cards, and the 13 that stand for a rank in any suit."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any, NoReturn, TypeAlias

from cardwidgets.core import limits
from cardwidgets.core.checks import is_whole
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.enums import Word
from cardwidgets.core.errors import IllegalShotError, NotationError
from cardwidgets.core.words import counted, quoted
from cardwidgets.tennis.rules.notation import RANK_NAMES, RANKS, parse_ranks_and_suits

# A card's kind is all that the usual rules see of it: an Ace, a number from 2 to 10, or a face.
ACE, FACE = 1, 11


class Suit(Word):
    """A card's suit. It matters only under `one_suit`, or to a house question."""

    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"


_SIGNS: dict[Suit | None, str] = {None: "", **dict(zip(Suit, "♣♦♥♠", strict=True))}


class Card:
    """One card: `Card("K♣")`, `Card("kc")`, or `Card("K")` when the suit does not matter.

    Attributes:
        rank: `"A"`, `"2"` to `"10"`, `"J"`, `"Q"` or `"K"`.
        suit: A `Suit`, or `None`.
        number: What it adds to a shot's number: 1 for an Ace, 0 for a face.
        is_ace: Whether it is an Ace.
        is_face: Whether it is a Jack, a Queen or a King.
        kind: 1 for an Ace, its number for 2 to 10, and 11 for any face.
    """

    # Each card exists once, so equality and hashing are by identity, which is fastest.
    __slots__ = ("is_ace", "is_face", "kind", "number", "rank", "suit")
    rank: str
    suit: Suit | None
    number: int
    is_ace: bool
    is_face: bool
    kind: int

    def __new__(cls, card: "Card | str | int") -> "Card":
        cards = parse_cards(card)
        if len(cards) != 1:
            raise NotationError(f"{quoted(card)} is {counted(len(cards), 'card')}, not one.")
        return cards[0]

    @property
    def name(self) -> str:
        """The card in words: `King of clubs`, `6 of diamonds`, `Ace`."""
        rank = self.rank if self.rank.isdecimal() else RANK_NAMES[self.rank].capitalize()
        return f"{rank} of {self.suit}" if self.suit else rank

    def __str__(self) -> str:
        return self.rank + _SIGNS[self.suit]

    def __repr__(self) -> str:
        return f"Card({str(self)!r})"

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[Any, ...]:
        return Card, (str(self),)

    _repr_html_ = drawn_by("tennis.card_picture")


Cards: TypeAlias = tuple[Card, ...]
CardsLike: TypeAlias = Card | str | int | Iterable[Card | str | int]


def _printed(rank: str, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    kind = min(RANKS.index(rank) + 1, FACE)
    facts = {"rank": rank, "suit": suit, "kind": kind, "number": 0 if kind == FACE else kind}
    for name, value in (facts | {"is_ace": kind == ACE, "is_face": kind == FACE}).items():
        object.__setattr__(card, name, value)
    return card


_CARDS: dict[tuple[str, str | None], Card] = {
    (rank, suit): _printed(rank, suit) for suit in (*Suit, None) for rank in RANKS
}
DECK: Cards = tuple(card for card in _CARDS.values() if card.suit)
_BY_RANK = sorted(_CARDS.values(), key=lambda card: RANKS.index(card.rank))
_PLACES = {card: place for place, card in enumerate(_BY_RANK)}


def card_of(rank: str, suit: str | None) -> Card:
    """The card with this rank and suit."""
    return _CARDS[rank, suit]


def parse_cards(cards: object) -> Cards:
    """Cards from text, a list or the objects themselves. There may be none."""
    if type(cards) is tuple and len(cards) <= len(DECK) and set(map(type, cards)) <= {Card}:
        return cards
    if isinstance(cards, str | bytes | bytearray | Mapping) or not isinstance(cards, Iterable):
        return _parse_item(cards)
    items = list(islice(cards, limits.SHOT_CHARACTERS + 1))  # It may be endless.
    if len(items) > limits.SHOT_CHARACTERS or _characters(items) > limits.SHOT_CHARACTERS:
        raise NotationError(f"A shot holds at most {limits.SHOT_CHARACTERS:,} characters.")
    return tuple(card for item in items for card in _parse_item(item))


def _characters(items: list[object]) -> int:
    return sum(len(item) for item in items if isinstance(item, str))


def _parse_item(item: object) -> Cards:
    if isinstance(item, Card):
        return (item,)
    if is_whole(item) and 0 <= int(item) < 1000:
        item = str(int(item))
    if not isinstance(item, str):
        raise NotationError(f'Cannot read {quoted(item)} as a card. Give text, such as "K 6".')
    return tuple(_CARDS[typed] for typed in parse_ranks_and_suits(item))


def refuse_impossible(cards: Sequence[Card]) -> None:
    """Refuse cards that one deck does not hold."""
    ranks = [card.rank for card in cards]
    for card in cards:
        if card.suit and cards.count(card) > 1:
            raise IllegalShotError(f"The deck holds only one {card}.")
        if ranks.count(card.rank) > len(Suit):
            name = card_of(card.rank, None).name
            raise IllegalShotError(
                f"The deck holds only four {name}s, not {ranks.count(card.rank)}."
            )


def has_ace_with_face(cards: Iterable[Card]) -> bool:
    """Whether they hold both, which no shot may."""
    aces = faces = False
    for card in cards:
        aces |= card.is_ace
        faces |= card.is_face
    return aces and faces


def take(wanted: Sequence[Card], source: Sequence[Card], *, one_suit: bool = False) -> Cards | Card:
    """The real cards in `source` for those `wanted`, or else the first card that is lacking.

    A card with no suit is the first that fits: with `one_suit`, in a suit that holds them all.
    """
    if len(wanted) == 1 and wanted[0].suit and wanted[0] in source:
        return (wanted[0],)
    for suit in dict.fromkeys(card.suit for card in source) if one_suit else ():
        taken = take(wanted, [card for card in source if card.suit is suit])
        if isinstance(taken, tuple):
            return taken
    free = list(source)
    found = list(wanted)
    # Named suits go first, so that a bare K never takes the K♣ that was asked for as well.
    for index, card in sorted(enumerate(wanted), key=lambda pair: pair[1].suit is None):
        real = next((c for c in free if c is card or (not card.suit and c.rank == card.rank)), None)
        if real is None:
            return card
        free.remove(real)
        found[index] = real
    return tuple(found)


def spell(cards: Iterable[Card]) -> str:
    """`K♣ 6♦`."""
    return " ".join(map(str, cards))


def in_words(cards: Iterable[Card]) -> str:
    """`spell` for a sentence, where `A 4` would read as "a four": `Ace 4`."""
    names = [str(card) for card in cards]
    return " ".join("Ace" if name == "A" and len(names) > 1 else name for name in names)


def in_deck_order(cards: Iterable[Card]) -> Cards:
    """As a player would sort them: Aces, numbers, faces."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def spell_plainly(cards: Iterable[Card]) -> str:
    """`Kc 6d`: it survives any editor and any encoding."""
    return " ".join(card.rank + (card.suit or "")[:1] for card in cards)

"""A shot: the cards that one player puts down at once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NoReturn

from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import IllegalShotError, NotationError
from cardwidgets.tennis.rules.cards import (
    Card,
    Cards,
    CardsLike,
    has_ace_with_face,
    in_words,
    parse_cards,
    refuse_impossible,
    spell,
    take,
)


class Shot:
    """One or more cards, never an Ace with a face: `Shot("K♣ 6♦")`, `Shot(["K", 6])`.

    A shot is sized, iterable and hashable, and equals the same cards in any order. Shots cannot
    be sorted, because "beats" runs in circles: use `compare`.

    Attributes:
        cards: Its cards, in the order given.
    """

    __slots__ = ("cards",)  # Every move reads it several times, and a property is slow.
    cards: Cards

    def __init__(self, cards: CardsLike) -> None:
        given = cards.cards if isinstance(cards, Shot) else parse_cards(cards)
        object.__setattr__(self, "cards", given)
        if isinstance(cards, Shot):
            return
        if not given:
            raise NotationError("A shot needs at least one card, such as 7 or K 6.")
        refuse_impossible(given)
        if has_ace_with_face(given):
            raise IllegalShotError(f"{self} is no shot: an Ace cannot go with a face card.")

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A shot cannot be changed.")

    @property
    def _in_a_sentence(self) -> str:
        """What `say` writes."""
        return in_words(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __contains__(self, cards: CardsLike) -> bool:
        """`"K" in shot` asks for a King of any suit."""
        return isinstance(take(parse_cards(cards), self.cards), tuple)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Shot):
            return NotImplemented
        return sorted(self.cards, key=id) == sorted(other.cards, key=id)

    def __hash__(self) -> int:
        return hash(frozenset(self.cards))

    def __str__(self) -> str:
        return spell(self.cards)

    def __repr__(self) -> str:
        return f"Shot({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Shot, (str(self),)

    _repr_html_ = drawn_by("tennis.shot_picture")


@lru_cache(maxsize=2**12)
def known_shot(cards: Cards) -> Shot:
    """A shot from cards that the engine already knows to make one."""
    shot = object.__new__(Shot)
    object.__setattr__(shot, "cards", cards)
    return shot


def not_in_one_deck(first: Shot, second: Shot) -> str:
    """What to say of two shots that could never meet in a game. Mostly nothing."""
    try:
        refuse_impossible([*first, *second])
    except IllegalShotError as error:
        return f"One deck cannot hold both of these shots. {error}"
    return ""

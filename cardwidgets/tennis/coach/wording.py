"""The pieces that the coach's sentences are made of."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardwidgets.core.words import counted, listed, spelled
from cardwidgets.tennis.rules.cards import Card, Cards
from cardwidgets.tennis.rules.explanations import a_card


class Words(NamedTuple):
    """One difference between a better move and a worse one, told three ways.

    Attributes:
        praise: What is good about the better move.
        blame: What is bad about the worse one.
        aim: What the better move achieves, with no card named. It never says what to play: a hint
            takes that from the move itself.
    """

    praise: str
    blame: str
    aim: str


def how_many(number: int) -> str:
    """`none`, `one`, `two`, where the noun has been said already."""
    return spelled(number) if number else "none"


def named(cards: Sequence[Card], hand: Cards) -> str:
    """`your 8`, `an 8` if the hand holds another, `two 8s`, `three face cards`."""
    if len(cards) > 3 or (len(cards) > 1 and all(card.is_face for card in cards)):
        return sorts_of(cards)
    held, names = Counter(card.rank for card in hand), []
    for rank, count in Counter(card.rank for card in cards).items():
        name = Card(rank).name
        one = f"your {name}" if held[rank] == 1 else a_card(Card(rank))
        names.append(one if count == 1 else counted(count, name))
    return listed(names)


def sorts_of(cards: Sequence[Card]) -> str:
    """`one face card and two number cards`."""
    aces, faces = sum(card.is_ace for card in cards), sum(card.is_face for card in cards)
    counts = {"Ace": aces, "face card": faces, "number card": len(cards) - aces - faces}
    return listed(counted(count, sort) for sort, count in counts.items() if count)

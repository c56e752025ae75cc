"""What each card is worth under the rules in force, found by setting it against every other.

The weights know three roles: a face that beats every number card, an Ace that beats such a face,
and a plain card, by its number. A card has a role only where the rules give it that power. Every
other card is plain, and counts as the number that does as well under the usual rules.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from cardwidgets.tennis.rules.cards import ACE, DECK, FACE, Card, Cards
from cardwidgets.tennis.rules.hierarchy import Figures, decide, figures, returns
from cardwidgets.tennis.rules.house_rules import Rules, forbidden
from cardwidgets.tennis.rules.questions import HigherNumber

PLAIN = 0
_SUITS = 4


class Worth(NamedTuple):
    """A plain card's `amount` is its number, and another's is 1 if its role's cards are equal.

    They sort with the card that is least missed first.
    """

    role: int  # PLAIN, ACE or FACE.
    amount: float


class Holding(NamedTuple):
    """Some cards as the weights see them. The plain ones come highest first."""

    cards: int
    aces: float
    faces: float
    plain: tuple[float, ...]

    def without(self, spent: Iterable[Worth]) -> "Holding":
        """What is left after some of them go."""
        cards, aces, faces, plain = self
        for role, amount in spent:
            cards -= 1
            if role == FACE:
                faces -= amount
            elif role == ACE:
                aces -= amount
            else:
                index = plain.index(amount)
                plain = plain[:index] + plain[index + 1 :]
        return Holding(cards, aces, faces, plain)

    @property
    def guards(self) -> int:
        """How many of them are not plain."""
        return self.cards - len(self.plain)


class Valuation:
    """Every card under one set of rules.

    Attributes:
        alone: Each card's figures, as a shot by itself.
        reach: How many of the deck's cards each one returns, one against one.
        worth: Each card's `Worth`.
        faces_guard: Whether every face beats every number card.
        aces_guard: Whether they do, and every Ace beats every face.
        faces_fall_cheaply: Whether two number cards, or one, can return a lone face.
        suits_count: Whether two cards of one rank can differ in their reach.
    """

    def __init__(self, rules: Rules) -> None:
        self.alone = alone = {card: figures([card], rules) for card in DECK}
        self._asks_number = HigherNumber.name in rules.questions
        shots = set(alone.values())
        leads = {(a, b): decide(a, b, rules)[1] for a in shots for b in shots}
        reach = {a: sum(returns(a, b, rules) for b in alone.values()) for a in shots}
        self.reach = {card: reach[alone[card]] for card in DECK}
        self.suits_count = len({(c.rank, self.reach[c]) for c in DECK}) > len(DECK) // _SUITS

        def all_beat(winners: Cards, losers: Cards) -> bool:
            return all(leads[alone[one], alone[other]] > 0 for one in winners for other in losers)

        def as_number(shot: Figures) -> float:
            """Usually a 7 beats six ranks and matches one, which makes 7."""
            found = [leads[shot, other] for other in alone.values()]
            return (sum(lead > 0 for lead in found) + found.count(0) / 2) / _SUITS + 0.5

        aces, faces = (tuple(card for card in DECK if card.kind == kind) for kind in (ACE, FACE))
        plain = tuple(card for card in DECK if ACE < card.kind < FACE)
        self.faces_guard = all_beat(faces, plain)
        twos = {figures(two, rules) for two in combinations(plain, 2) if not forbidden(two, rules)}
        self.faces_fall_cheaply = not self.faces_guard or any(
            returns(two, face, rules) for two in twos for face in {alone[card] for card in faces}
        )
        self.aces_guard = self.faces_guard and all_beat(aces, faces)
        numbers = {shot: as_number(shot) for shot in shots}
        self.worth = {card: Worth(PLAIN, numbers[alone[card]]) for card in DECK}
        for role, cards, guard in ((ACE, aces, self.aces_guard), (FACE, faces, self.faces_guard)):
            if guard:
                usual = fmean(numbers[alone[card]] for card in cards)
                self.worth |= {card: Worth(role, numbers[alone[card]] / usual) for card in cards}
        # Only a house question can tell two cards of one kind apart.
        self.of_kind = {card.kind: self.worth[card] for card in DECK}

    def holding(self, cards: Cards) -> Holding:
        """These cards, by role."""
        amounts: dict[int, list[float]] = {PLAIN: [], ACE: [], FACE: []}
        for card in cards:
            role, amount = self.worth[card]
            amounts[role].append(amount)
        plain = tuple(sorted(amounts[PLAIN], reverse=True))
        return Holding(len(cards), sum(amounts[ACE]), sum(amounts[FACE]), plain)

    def counted(self, shot: Figures) -> Figures:
        """A shot without the figures that count for nothing under these rules."""
        if self.aces_guard and self._asks_number:
            return shot
        return shot._replace(
            aces=shot.aces if self.aces_guard else 0,
            faces=shot.faces if self.faces_guard else 0,
            number=shot.number if self._asks_number else 0,
        )

    def sort_of(self, card: Card) -> tuple[int, Worth]:
        """Two cards of one sort are the same to the coach."""
        return card.kind, self.worth[card]


@lru_cache(maxsize=64)
def valuation_of(rules: Rules) -> Valuation:
    """Made once for each set of rules."""
    return Valuation(rules)

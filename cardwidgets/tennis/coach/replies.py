"""What the other player could do about a shot, if their hand is drawn evenly from the unseen cards.

Every chance here is exact, but for a larger hand under a house question: there are then too many
hands to try, and the built-in questions stand in.
"""

from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

from cardwidgets.tennis.cards import ACE, FACE, Cards
from cardwidgets.tennis.chances import MOST_TRIED, CountedHands, TriedHands, hands_from
from cardwidgets.tennis.hierarchy import Figures, winning_margin
from cardwidgets.tennis.questions import ExtraCards
from cardwidgets.tennis.returns import Kinds, least_number
from cardwidgets.tennis.rules import Rules, own_questions

_SUREST_GUESS = 0.9


class Cost(NamedTuple):
    """The shares of their possible hands by the least that a return would take."""

    face: float  # One card, but a face or an Ace.
    several: float
    many: float  # So many that the shot wins on size.
    stuck: float

    @property
    def number(self) -> float:
        """The share that needs just one number card."""
        return max(0.0, 1 - sum(self))


class Replies:
    """Their hand of `held` cards. Under a house question, up to `most_tried` are tried."""

    def __init__(self, unseen: Cards, held: int, rules: Rules, most_tried: int) -> None:
        self.held, self._unseen, self._rules = held, unseen, rules
        self.exact = not own_questions(rules) or held <= most_tried
        self.can_count = self.exact or held <= MOST_TRIED
        self.total = comb(len(unseen), held)
        self._costs: dict[Figures, Cost] = {}

    @cached_property
    def hands(self) -> CountedHands | TriedHands:
        """Their possible hands, where it `can_count` them."""
        return hands_from(self._unseen, self.held, self._rules)

    def is_unreturnable(self, shot: Figures) -> bool:
        """Whether it is certain that they hold no return."""
        if not self.exact:
            margin = winning_margin(self._rules)
            return margin is not None and shot.size - self.held >= margin
        if isinstance(self.hands, TriedHands):
            return self.hands.none_returns(shot)
        return self.hands.stuck(shot) == self.total

    def cost(self, shot: Figures) -> Cost:
        """What this shot would cost them to return."""
        if shot not in self._costs:
            self._costs[shot] = self._cost(shot)
        return self._costs[shot]

    def _cost(self, shot: Figures) -> Cost:
        counts = _counts(shot)
        if self.exact:
            stuck = self.hands.stuck(shot) / self.total
        elif self.is_unreturnable(shot):
            stuck = 1.0
        else:
            usual = CountedHands(self._unseen, self.held, _built_in(self._rules))
            stuck = min(_SUREST_GUESS, usual.stuck(counts) / self.total)
        numbers, others = _lone_returns(counts, _built_in(self._rules))
        no_number, no_card = self._lacking(numbers), self._lacking(numbers + others)
        many = 0.0
        if self.held - shot.size >= self._rules.extra_cards and no_card > stuck:
            many = max(0.0, min(no_card, self._sizeless.stuck(counts) / self.total) - stuck)
        face = min(no_number - no_card, 1 - stuck)
        return Cost(face, max(0.0, no_card - many - stuck), many, stuck)

    def only_above(self, shot: Figures, highest: int) -> float:
        """The chance that one number card would be their return, but only one above `highest`."""
        numbers = _lone_returns(_counts(shot), _built_in(self._rules))[0]
        if not numbers or numbers[-1] <= highest:
            return 0.0
        lower = tuple(range(numbers[0], highest + 1))
        return self._lacking(lower) - self._lacking(numbers)

    def _lacking(self, kinds: Kinds) -> float:
        """The chance that they hold no card of these kinds."""
        among = sum(map(self._kinds.__getitem__, kinds))
        return comb(len(self._unseen) - among, self.held) / self.total

    @cached_property
    def _kinds(self) -> Counter[int]:
        return Counter([card.kind for card in self._unseen])

    @cached_property
    def _sizeless(self) -> CountedHands:
        """The same hands, if extra cards did not win."""
        return CountedHands(self._unseen, self.held, _built_in(self._rules, ExtraCards.name))


def _counts(shot: Figures) -> Figures:
    """The shot as the built-in questions see it."""
    return shot._replace(measures=()) if shot.measures else shot


@lru_cache(maxsize=64)
def _built_in(rules: Rules, without: str = "") -> Rules:
    """The rules with no house question."""
    kept = [each for each in rules.questions if isinstance(each, str) and each != without]
    return replace(rules, questions=kept)


@lru_cache(maxsize=2**11)
def _lone_returns(shot: Figures, rules: Rules) -> tuple[Kinds, Kinds]:
    """The kinds of card that return this shot alone: the numbers, and the others."""
    least = max(ACE + 1, least_number(0, 0, 1, shot, rules))
    others = {ACE: (1, 0), FACE: (0, 1)}
    fitting = (kind for kind, head in others.items() if not least_number(*head, 0, shot, rules))
    return tuple(range(least, FACE)), tuple(fitting)

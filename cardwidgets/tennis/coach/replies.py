"""What the other player could do about a shot, if their hand is drawn evenly from the unseen cards.

Every chance here is exact, but for a larger hand under a house question: there are then too many
hands to try, and the built-in questions stand in.
"""

from dataclasses import replace
from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

from cardwidgets.tennis.cards import ACE, FACE, Cards
from cardwidgets.tennis.chances import MOST_TRIED, CountedHands, TriedHands, hands_from
from cardwidgets.tennis.coach.worth import PLAIN, valuation_of
from cardwidgets.tennis.hierarchy import Figures, returns, winning_margin
from cardwidgets.tennis.questions import ExtraCards
from cardwidgets.tennis.rules import Rules, own_questions

_SUREST_GUESS = 0.9


class Cost(NamedTuple):
    """The shares of their possible hands by the least that a return would take."""

    face: float  # One card, but not a plain one.
    several: float
    many: float  # So many that the shot wins on size.
    stuck: float


class Replies:
    """Their hand of `held` cards. Under a house question, up to `most_tried` are tried."""

    def __init__(self, unseen: Cards, held: int, rules: Rules, most_tried: int) -> None:
        self.held, self._unseen, self._rules = held, unseen, rules
        self.exact = not own_questions(rules) or held <= most_tried
        self.can_count = self.exact or held <= MOST_TRIED
        self.total = comb(len(unseen), held)
        self._among = frozenset(unseen)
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
        counts, (plain, guards) = _counts(shot), _lone_returns(shot, self._rules)
        no_number, no_card = self._lacking(plain), self._lacking(plain + guards)
        if self.exact:
            stuck = self.hands.stuck(shot) / self.total
        elif self.is_unreturnable(shot):
            stuck = 1.0
        else:
            usual = CountedHands(self._unseen, self.held, _built_in(self._rules))
            stuck = min(_SUREST_GUESS, no_card, usual.stuck(counts) / self.total)
        many = 0.0
        if self.held - shot.size >= self._rules.extra_cards and no_card > stuck:
            many = max(0.0, min(no_card, self._sizeless.stuck(counts) / self.total) - stuck)
        face = min(no_number - no_card, 1 - stuck)
        return Cost(face, max(0.0, no_card - many - stuck), many, stuck)

    def only_above(self, shot: Figures, highest: float) -> float:
        """The chance that one plain card would be their return, but only one above `highest`."""
        plain = _lone_returns(shot, self._rules)[0]
        return self._lacking(_up_to(highest, shot, self._rules)) - self._lacking(plain)

    def with_one_number(self, shot: Figures) -> int:
        """How many hands hold a number card that returns it alone. This is exact in any hand."""
        plain, _ = _lone_returns(shot, self._rules)
        return self.total - self._without(tuple(c for c in plain if ACE < c.kind < FACE))

    def needing(self, shot: Figures, size: int) -> int:
        """How many hands hold a return, but none of under `size` cards. `size` is 2 or more."""
        return self.hands.stuck(shot, size - 1) - self.hands.stuck(shot)

    def _lacking(self, cards: Cards) -> float:
        """The chance that they hold none of these cards."""
        return self._without(cards) / self.total

    def _without(self, cards: Cards) -> int:
        return comb(len(self._unseen) - len(self._among.intersection(cards)), self.held)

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
def _lone_returns(shot: Figures, rules: Rules) -> tuple[Cards, Cards]:
    """The cards that return this shot alone: the plain ones, and the others."""
    valued = valuation_of(rules)
    enough = {each for each in set(valued.alone.values()) if returns(each, shot, rules)}
    cards = [card for card, alone in valued.alone.items() if alone in enough]
    plain = tuple(card for card in cards if valued.worth[card].role == PLAIN)
    return plain, tuple(card for card in cards if valued.worth[card].role != PLAIN)


@lru_cache(maxsize=2**12)
def _up_to(highest: float, shot: Figures, rules: Rules) -> Cards:
    """The plain cards that return this shot alone, and are worth no more than `highest`."""
    worth = valuation_of(rules).worth
    return tuple(card for card in _lone_returns(shot, rules)[0] if worth[card].amount <= highest)

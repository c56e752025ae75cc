"""What the other player could do about a shot, if their hand is drawn evenly from the unseen cards.

Every chance here is exact, but for a larger hand under a house question: there are then too many
hands to try, so a sample of them guides the choice of move, and no figure from it is ever shown.
"""

from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from cardwidgets.core import seeds
from cardwidgets.tennis.coach.worth import PLAIN, valuation_of
from cardwidgets.tennis.rules.cards import ACE, DECK, FACE, Card, Cards, in_deck_order
from cardwidgets.tennis.rules.chances import MOST_TRIED, CountedHands, TriedHands, hands_from
from cardwidgets.tennis.rules.hierarchy import Figures, returns, winning_margin
from cardwidgets.tennis.rules.house_rules import Rules, own_questions
from cardwidgets.tennis.rules.questions import ExtraCards
from cardwidgets.tennis.rules.returns import playable_together
from cardwidgets.tennis.rules.trying import Search

_SUREST_GUESS, _SAMPLED_HANDS = 0.9, 24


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
        plain, guards = _lone_returns(shot, self._rules)
        no_number, no_card = self._lacking(plain), self._lacking(plain + guards)
        may_outnumber = self.held - shot.size >= self._rules.extra_cards
        if self.exact:
            stuck, many = self.hands.stuck(shot) / self.total, 0.0
            if may_outnumber and no_card > stuck:
                sizeless = self._sizeless.stuck(shot._replace(measures=())) / self.total
                many = max(0.0, min(no_card, sizeless) - stuck)
        elif self.is_unreturnable(shot):
            stuck, many = 1.0, 0.0
        else:
            no_pair, none = self._guess(shot)
            stuck = min(_SUREST_GUESS, no_card * none)
            many = no_card * (no_pair - none) if may_outnumber else 0.0
        face = min(no_number - no_card, 1 - stuck)
        return Cost(face, max(0.0, no_card - many - stuck), many, stuck)

    def _guess(self, shot: Figures) -> tuple[float, float]:
        """Of the sampled hands with no lone return, the shares with none of two cards, and none."""
        enough = {each for each in self._sampled_shots if returns(each, shot, self._rules)}
        hands = [(two, most) for one, two, most in self._sample if enough.isdisjoint(one)]
        hard = [most for two, most in hands if enough.isdisjoint(two)]
        count = max(1, len(hands))
        return len(hard) / count, sum(map(enough.isdisjoint, hard)) / count

    @cached_property
    def _sample(self) -> list[tuple[set[Figures], set[Figures], set[Figures]]]:
        """For each hand: its shots of one card, of two, and of as many as can go together."""
        rules, random, sample = self._rules, seeds.generator("replies"), []
        alone, search = valuation_of(rules).alone, Search(None, rules)
        pairs, order = _pairs(rules), list[Card]()
        for _ in range(_SAMPLED_HANDS):
            if len(order) < self.held:  # One shuffle deals several hands.
                order = seeds.shuffled(self._unseen, random)
            hand, order = in_deck_order(order[: self.held]), order[self.held :]
            twos = {pairs[two] for two in combinations(hand, 2) if two in pairs}
            largest = (
                tuple(card for card in cards if card.kind != left_out)
                for cards in playable_together(hand, rules)
                for left_out in (ACE, FACE)
            )
            most = {shot for _, shot in search.measured(filter(None, largest))}
            sample.append(({alone[card] for card in hand}, twos, most))
        return sample

    @cached_property
    def _sampled_shots(self) -> set[Figures]:
        return {shot for hand in self._sample for shots in hand for shot in shots}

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
        return CountedHands(self._unseen, self.held, _without_size(self._rules))


@lru_cache(maxsize=64)
def _without_size(rules: Rules) -> Rules:
    """The rules with only their built-in questions, and not the one about size."""
    kept = [each for each in rules.questions if isinstance(each, str) and each != ExtraCards.name]
    return replace(rules, questions=kept)


@lru_cache(maxsize=8)
def _pairs(rules: Rules) -> dict[Cards, Figures]:
    """Every shot of two cards."""
    return dict(Search(None, rules).measured(combinations(in_deck_order(DECK), 2)))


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

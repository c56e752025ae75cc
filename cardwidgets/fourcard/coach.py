"""What each declaration of a wild is worth: in points, exactly, and for the game, roughly."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from math import erf, sqrt

from cardwidgets.fourcard.play.views import View
from cardwidgets.fourcard.rules.cards import HAND_SIZE, Card
from cardwidgets.fourcard.rules.chances import (
    Odds,
    Result,
    count_follow_ups,
    count_round,
    standard_declarations,
    totals,
)
from cardwidgets.fourcard.rules.house_rules import Leftovers
from cardwidgets.fourcard.rules.scoring import Outcome, Points, meet

# Past this many possible leads, a bell curve is as good as adding the rounds up, and far quicker.
_MOST_LEADS = 150
Meetings = tuple[tuple[Outcome, Points | None], ...]


@dataclass(frozen=True)
class Choice:
    """One declaration, weighed. Another wild is assumed to make the standard declaration.

    Attributes:
        card: The shape and number to declare.
        odds: The exact odds of this round, after that declaration.
        ours: The points that the declaring player gets on average.
        theirs: The points that the other player gets on average.
        win_chance: The chance to win the game, a draw counting half. It is exact in the last
            round. Before that it is an estimate, which takes later rounds as independent, so
            no widget shows it.
    """

    card: Card
    odds: Odds
    ours: Fraction
    theirs: Fraction
    win_chance: float

    def __repr__(self) -> str:
        return f"<{self.card}: {float(self.ours):.2f}–{float(self.theirs):.2f} on average>"


def weigh_choices(view: View) -> tuple[Choice, ...]:
    """Every declaration open to the seat, in the deck's order."""
    rules, seat, unseen = view.rules, view.seat, view.unseen
    follow_up = count_follow_ups(unseen, rules, {(): 1})
    others = standard_declarations(view.firsts[1 - seat], view.firsts[seat], rules.deck)
    future = _Future(view, unseen)

    @cache  # Most declarations lead to the same few things.
    def weigh(meetings: Meetings) -> tuple[Odds, Fraction, Fraction, float]:
        results: dict[Result, Fraction] = {}
        for (outcome, settled), count in Counter(meetings).items():
            chances = follow_up if settled is None else {settled: Fraction(1)}
            share = Fraction(count, len(meetings))
            results |= {(outcome, points): c * share for points, c in chances.items()}
        odds = Odds(results)
        expected = odds.expected_by_seat
        return odds, expected[seat], expected[1 - seat], future.win_chance(odds)

    def meetings(face: Card) -> Meetings:
        pairs = ((other, face) if seat else (face, other) for other in others)
        return tuple(sorted((meet(*pair, rules)[2:] for pair in pairs), key=str))

    return tuple(Choice(face, *weigh(meetings(face))) for face in rules.deck.faces)


def is_last_round(view: View) -> bool:
    """Whether the game ends with this round, however the round ends."""
    return view.deck_size < _used(view, Outcome.TIE)


def _used(view: View, outcome: Outcome) -> int:
    """How many cards the next round's deal takes."""
    keeps = view.rules.leftovers is Leftovers.KEEP and outcome is not Outcome.FOLLOW_UP
    return 2 if keeps else 2 * HAND_SIZE


class _Future:
    """The rounds still to come, each taken to be like one dealt from the unseen cards."""

    def __init__(self, view: View, unseen: Mapping[Card, int]) -> None:
        self._view = view
        self._swings: dict[int, float] = {}
        self._sums: dict[int, dict[int, float]] = {0: {0: 1.0}}
        self._cards_a_round = 2.0 * HAND_SIZE
        if not is_last_round(view):
            odds = count_round(unseen, view.rules)
            self._swings = totals((a - b, float(p)) for (a, b), p in odds.points.items())
            self._cards_a_round = float(sum(_used(view, o) * p for o, p in odds.outcomes.items()))
        self._variance = sum(swing**2 * chance for swing, chance in self._swings.items())

    def win_chance(self, odds: Odds) -> float:
        seat, lead = self._view.seat, self._view.lead
        return sum(
            float(chance) * self._holds(lead + points[seat] - points[1 - seat], outcome)
            for (outcome, points), chance in odds.results.items()
        )

    def _holds(self, lead: int, after: Outcome) -> float:
        """The chance to win from this lead, once this round has ended in `after`."""
        spare = self._view.deck_size - _used(self._view, after)
        rounds = 0 if spare < 0 else 1 + int(spare // self._cards_a_round)
        if rounds * 2 * max(self._swings, default=0) > _MOST_LEADS:
            return (1 + erf(lead / sqrt(2 * rounds * self._variance))) / 2
        swings = self._sum_of(rounds).items()
        return sum(p if lead + swing > 0 else p / 2 for swing, p in swings if lead + swing >= 0)

    def _sum_of(self, rounds: int) -> dict[int, float]:
        for count in range(len(self._sums), rounds + 1):
            pairs = product(self._sums[count - 1].items(), self._swings.items())
            self._sums[count] = totals((a + b, p * q) for (a, p), (b, q) in pairs)
        return self._sums[rounds]

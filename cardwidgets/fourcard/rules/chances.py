"""Exact odds, by counting. Nothing here samples, and `scoring` makes every decision."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate, combinations_with_replacement, product
from math import lcm, perm
from operator import mul
from typing import TypeVar

from cardwidgets.core.drawing import drawn_by
from cardwidgets.fourcard.rules.cards import HAND_SIZE, Card, Cards, card_of
from cardwidgets.fourcard.rules.deck import Deck
from cardwidgets.fourcard.rules.house_rules import Rules, check_rules
from cardwidgets.fourcard.rules.scoring import Outcome, Points, meet, worth

Result = tuple[Outcome, Points]
Pool = Mapping[Card, int]
K = TypeVar("K")
N = TypeVar("N", int, float, Fraction)


def totals(amounts: Iterable[tuple[K, N]]) -> dict[K, N]:
    """What the amounts with each key add up to."""
    found: dict[K, N] = {}
    for key, amount in amounts:
        found[key] = found[key] + amount if key in found else amount
    return found


@dataclass(frozen=True, repr=False)
class Odds:
    """The exact chances of one round. What cannot happen is left out.

    They assume the standard declaration and, with `look=True`, that each player keeps their
    highest card for last.

    Attributes:
        results: The chance of each `(outcome, points)`.
    """

    results: Mapping[Result, Fraction]

    @cached_property
    def outcomes(self) -> dict[Outcome, Fraction]:
        """The chance of each outcome, such as `outcomes["tie"]`."""
        chances = totals((outcome, chance) for (outcome, _), chance in self.results.items())
        return {outcome: chances[outcome] for outcome in Outcome if chances.get(outcome)}

    @cached_property
    def points(self) -> dict[Points, Fraction]:
        """The chance of each score, by seat, such as `points[4, 0]`."""
        chances = totals((points, chance) for (_, points), chance in self.results.items())
        return dict(sorted(chances.items()))

    @cached_property
    def expected_by_seat(self) -> tuple[Fraction, Fraction]:
        """What each seat scores on average. The two differ only once cards are face up."""
        whole = lcm(*(chance.denominator for chance in self.results.values()))
        ways = [(p, c.numerator * (whole // c.denominator)) for (_, p), c in self.results.items()]
        first, second = (Fraction(sum(p[seat] * n for p, n in ways), whole) for seat in (0, 1))
        return first, second

    @property
    def expected_points(self) -> Fraction:
        """What a player scores on average."""
        return sum(self.expected_by_seat, Fraction(0)) / 2

    def __str__(self) -> str:
        rows = [f"{name:<11} {p!s:>15}  {float(p):6.1%}" for name, p in self.outcomes.items()]
        average = self.expected_points
        return "\n".join([*rows, f"Expected points a player: {average} ≈ {float(average):.2f}"])

    def __repr__(self) -> str:
        return f"<Odds: {', '.join(f'{name} {p}' for name, p in self.outcomes.items())}>"

    _repr_html_ = drawn_by("fourcard.odds_picture")


def odds(rules: Rules | None = None) -> Odds:
    """The exact odds of one round, dealt from a full deck."""
    rules = check_rules(rules)
    return count_round(Counter(rules.deck.cards), rules)


def standard_declarations(card: Card, other: Card, deck: Deck) -> Cards:
    """What `card` may stand for against `other`, each as likely as the next."""
    if not card.is_undeclared:
        return (card,)
    shapes = deck.shapes if other.is_wild else (other.shape,)
    return tuple(card_of(shape, deck.highest) for shape in shapes)


def standard_meetings(
    first: Card, second: Card, rules: Rules
) -> Iterator[tuple[Outcome, Points | None, int]]:
    """Where two first cards may lead, with weights that add up to the shapes squared."""
    ours = standard_declarations(first, second, rules.deck)
    theirs = standard_declarations(second, first, rules.deck)
    weight = len(rules.deck.shapes) ** 2 // (len(ours) * len(theirs))
    for our in ours:
        for their in theirs:
            meeting = meet(our, their, rules)
            yield meeting.outcome, meeting.points, weight


def first_pairs(pool: Pool) -> Iterator[tuple[Card, Card, int]]:
    """Every ordered pair of first cards, and in how many ways it can be drawn."""
    for first, copies in pool.items():
        for second, others in pool.items():
            yield first, second, copies * (others - (first is second))


def _pairs_unlike(pool: Pool, rules: Rules) -> Iterator[tuple[Card, Card, int]]:
    """As `first_pairs`, with one pair standing for all those that lead to the same."""
    cards, groups = _pairs_alike(rules)
    held = [pool.get(card, 0) for card in cards]
    for pairs in groups:
        ways = sum([held[a] * (held[b] - (a == b)) for a, b in pairs])
        yield cards[pairs[0][0]], cards[pairs[0][1]], ways


@lru_cache(maxsize=4)  # A strong player counts at every wild, and a deck may have 26,000 pairs.
def _pairs_alike(rules: Rules) -> tuple[Cards, list[list[tuple[int, int]]]]:
    cards, groups = tuple(dict.fromkeys(rules.deck.cards)), defaultdict(list)
    for (a, first), (b, second) in product(enumerate(cards), repeat=2):
        values = worth(first, rules.deck), worth(second, rules.deck)
        groups[values, *standard_meetings(first, second, rules)].append((a, b))
    return cards, list(groups.values())


def count_round(pool: Pool, rules: Rules, firsts: Cards = ()) -> Odds:
    """The odds of a round dealt from `pool`. `firsts` are already face up, and not in it."""
    settled: Counter[Result] = Counter()
    # A follow-up depends only on what the two cards that left the pool were worth.
    followed: Counter[tuple[int, ...]] = Counter()
    pairs = [(firsts[0], firsts[1], 1)] if firsts else _pairs_unlike(pool, rules)
    for first, second, ways in pairs:
        for outcome, points, weight in standard_meetings(first, second, rules) if ways else ():
            if points is not None:
                settled[outcome, points] += ways * weight
            else:
                gone = () if firsts else sorted(worth(card, rules.deck) for card in (first, second))
                followed[tuple(gone)] += ways * weight
    total = settled.total() + followed.total()
    results = {result: Fraction(ways, total) for result, ways in settled.items()}
    share = Fraction(followed.total(), total or 1)
    for points, chance in count_follow_ups(pool, rules, followed).items():
        results[Outcome.FOLLOW_UP, points] = chance * share
    return Odds(results)


def count_follow_ups(
    pool: Pool, rules: Rules, gone: Mapping[tuple[int, ...], int]
) -> dict[Points, Fraction]:
    """The chance of each score in a follow-up.

    `gone` says what the cards missing from `pool` may be worth, and in how many ways. A player
    scores the best of one card, or of three with `look`. Counting the deals in which one scores
    *at most* a and the other *at most* b is a product; differences of those give exact scores.
    """
    numbers, drawn = rules.deck.numbers, HAND_SIZE - 1 if rules.look else 1
    held = Counter(totals((worth(card, rules.deck), copies) for card, copies in pool.items()))
    lower: list[list[int]] = [[] for _ in numbers]  # The hands up to a number, for each of `gone`.
    higher: list[list[int]] = [[] for _ in numbers]  # The same, once the lower hand is dealt.
    for missing, ways in gone.items():
        for at, up_to in enumerate(accumulate(held[n] - missing.count(n) for n in numbers)):
            lower[at].append(ways * perm(max(up_to, 0), drawn))
            higher[at].append(perm(max(up_to - drawn, 0), drawn))
    at_most: Counter[tuple[int, int]] = Counter()
    for low, high in combinations_with_replacement(range(len(numbers)), 2):
        at_most[low, high] = at_most[high, low] = sum(map(mul, lower[low], higher[high]))
    exactly = {
        (x, y): at_most[a, b] - at_most[a - 1, b] - at_most[a, b - 1] + at_most[a - 1, b - 1]
        for a, x in enumerate(numbers)
        for b, y in enumerate(numbers)
    }
    total = sum(exactly.values())
    return {points: Fraction(ways, total) for points, ways in exactly.items() if ways}

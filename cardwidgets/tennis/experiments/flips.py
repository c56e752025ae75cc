"""Which verdicts a change of rules turns, among all the small shots."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from cardwidgets.core import seeds
from cardwidgets.tennis.rules.cards import DECK, Card, Cards, Suit, card_of, has_ace_with_face
from cardwidgets.tennis.rules.hierarchy import Figures, decide, figures
from cardwidgets.tennis.rules.house_rules import Rules, forbidden, own_questions
from cardwidgets.tennis.rules.notation import RANKS
from cardwidgets.tennis.rules.shots import known_shot
from cardwidgets.tennis.rules.verdicts import Verdict, compare

_MOST_CARDS, _MOST_GROUPS, _MOST_SHOWN = 4, 600, 4
_Both = tuple[Figures, Figures]


class Flip(NamedTuple):
    """The verdict on two shots, `before` a change of rules and `after` it."""

    before: Verdict
    after: Verdict


class Flips(NamedTuple):
    """How many pairs of small shots get another verdict. A match that is no return counts.

    Attributes:
        changed: How many pairs do.
        pairs: How many were compared: all that are shots under both sets of rules.
        smallest: The `Flip`s of fewest cards, one for each way in which the deciding rule changes.
        most_cards: The size of the largest shots: 4, or 3 where a house question has many values.
        sampled_suits: Whether suits may matter, so that each set of ranks got suits at random.
        barred: How many of the shots are allowed by only one of the two sets of rules.
    """

    changed: int
    pairs: int
    smallest: tuple[Flip, ...]
    most_cards: int
    sampled_suits: bool
    barred: int


def flips_between(old: Rules, new: Rules) -> Flips:
    """Shots that neither set of rules can tell apart are compared once, and weighted."""
    suits = any(rules.one_suit or own_questions(rules) for rules in (old, new))
    first: dict[_Both, Cards] = {}
    weights: Counter[_Both] = Counter()
    barred = most_cards = 0
    for size in range(1, _MOST_CARDS + 1):
        shots = [
            (c, bool(forbidden(c, old)) + bool(forbidden(c, new))) for c in _shots(size, suits)
        ]
        found = [((figures(c, old), figures(c, new)), c) for c, refused in shots if not refused]
        if len({*first, *(both for both, _ in found)}) > _MOST_GROUPS:
            break
        most_cards, barred = size, barred + sum(refused == 1 for _, refused in shots)
        for both, cards in found:
            first.setdefault(both, cards)
            weights[both] += 1
    changed, smallest = _count(first, weights, old, new)
    total = weights.total()
    return Flips(changed, total * (total - 1) // 2, smallest, most_cards, suits, barred)


def _count(
    first: dict[_Both, Cards], weights: Counter[_Both], old: Rules, new: Rules
) -> tuple[int, tuple[Flip, ...]]:
    matches_change = old.allow_match != new.allow_match
    changed = 0
    ways: dict[object, tuple[Cards, Cards]] = {}
    if matches_change and first:
        changed = sum(count * (count - 1) // 2 for count in weights.values())
        cards = next(iter(first.values()))
        ways[None, None] = cards, cards  # Any shot matches itself, so this is the smallest flip.
    for one, other in combinations(first, 2):
        (was, before), (now, after) = decide(one[0], other[0], old), decide(one[1], other[1], new)
        if before * after > 0 or (before == after == 0 and not matches_change):
            continue
        changed += weights[one] * weights[other]
        pair = first[one], first[other]
        if _size(pair) < _size(ways.setdefault((was, now), pair)):
            ways[was, now] = pair
    pairs = (map(known_shot, pair) for pair in sorted(ways.values(), key=_size)[:_MOST_SHOWN])
    return changed, tuple(Flip(compare(a, b, old), compare(a, b, new)) for a, b in pairs)


def _size(pair: tuple[Cards, Cards]) -> int:
    return len(pair[0]) + len(pair[1])


def _shots(size: int, suits: bool) -> Iterator[Cards]:
    """Each set of ranks once. Where suits may matter, every single card is there."""
    if suits and size == 1:
        yield from ((card,) for card in DECK)
        return
    random = seeds.generator("suits", size)
    for ranks in combinations_with_replacement((*RANKS[1:], "A"), size):
        cards: list[Card] = []
        for rank, count in Counter(ranks).items():
            chosen = seeds.shuffled(Suit, random)[:count] if suits else [None] * count
            cards += (card_of(rank, suit) for suit in chosen)
        if not has_ace_with_face(cards):
            yield tuple(cards)

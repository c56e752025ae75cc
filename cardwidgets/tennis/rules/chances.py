"""The exact chance that a random hand can return a shot, by counting the hands that cannot.

Whether a hand holds a return depends only on its Aces, its faces and its highest plain cards, so
hands are counted in those groups and never listed. `returns.least_number` says what is enough.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import comb

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import listed
from cardwidgets.tennis.rules.cards import DECK, Cards, CardsLike, take
from cardwidgets.tennis.rules.hierarchy import Figures, figures, returns
from cardwidgets.tennis.rules.house_rules import (
    Number,
    Rules,
    check_rules,
    own_questions,
    parse_shot,
)
from cardwidgets.tennis.rules.returns import (
    NEVER,
    Kinds,
    heads,
    kinds_of,
    least_number,
    playable_together,
    split,
)
from cardwidgets.tennis.rules.trying import Search

MOST_TRIED = 3
_ALL_ACES, _ALL_FACES, _ = split(kinds_of(DECK))
_BITS = 40  # Enough to count the ways of choosing from all 36 plain cards.


def return_chance(shot: CardsLike, hand_size: int = 5, rules: Rules | None = None) -> Fraction:
    """The exact chance that a random hand from the rest of the deck can return `shot`.

    Args:
        shot: The shot on the table. Under `one_suit`, cards with no suit share one if they can.
        hand_size: How many cards the hand holds.
        rules: The house rules.

    Raises:
        CardError: The rules hold a house question, and the hand has more than three cards. Every
            hand would have to be tried, and there are too many.
    """
    rules = check_rules(rules)
    table = parse_shot(shot, rules)
    played = take(table.cards, DECK, one_suit=rules.one_suit)
    assert isinstance(played, tuple)  # One deck holds any shot.
    rest = tuple(card for card in DECK if card not in played)
    size = whole_number("hand_size", hand_size, 0, len(rest))
    if own_questions(rules) and size > MOST_TRIED:
        names = listed(f"“{own.text}”" for own in own_questions(rules))
        raise CardError(
            f"With {names} in the rules, an exact chance is known only for a hand of up to "
            f"{MOST_TRIED} cards, not {size}: there are too many hands to try."
        )
    return chance_among(rest, size, figures(played, rules), rules)


def chance_among(pool: Cards, size: int, table: Figures, rules: Rules) -> Fraction:
    """The chance that `size` random cards of `pool` hold a return."""
    hands = hands_from(pool, size, rules)
    return 1 - Fraction(hands.stuck(table), comb(len(pool), size))


class CountedHands:
    """Every hand of `size` cards from a pool, under the built-in questions."""

    def __init__(self, pool: Cards, size: int, rules: Rules) -> None:
        self._groups = [split(kinds_of(cards)) for cards in playable_together(pool, rules)]
        self._size, self._rules = size, rules

    def stuck(self, table: Figures, most: int | None = None) -> int:
        """How many hold no return, or none of up to `most` cards."""
        size, rules = self._size, self._rules
        if len(self._groups) == 1:
            return _stuck(*self._groups[0], size, table, rules, most)
        # Suit by suit: a hand is stuck when its part of every suit is.
        stuck = [1] + [0] * size
        for aces, faces, plain in self._groups:
            sizes = range(min(size, aces + faces + len(plain)) + 1)
            parts = [_stuck(aces, faces, plain, part, table, rules, most) for part in sizes]
            stuck = [
                sum(ways * stuck[total - part] for part, ways in enumerate(parts[: total + 1]))
                for total in range(size + 1)
            ]
        return stuck[size]


class TriedHands:
    """The same under a house question, for a few cards: each hand's shots are measured once."""

    def __init__(self, pool: Cards, size: int, rules: Rules) -> None:
        self._rules, search = rules, Search(None, rules)
        self._shots: dict[Figures, int] = {}  # A bit for each different shot.
        holds: dict[Cards, int] = {(): 0}
        for count in range(1, size + 1):
            smaller, holds = holds, dict.fromkeys(combinations(pool, count), 0)
            for cards, shot in search.measured(holds):
                holds[cards] = self._shots.setdefault(shot, 1 << len(self._shots))
            for hand in holds:
                for part in combinations(hand, count - 1):
                    holds[hand] |= smaller[part]
        self._hands = Counter(holds.values())

    def stuck(self, table: Figures, most: int | None = None) -> int:
        """How many hold no return, or none of up to `most` cards."""
        enough = sum(
            bit
            for shot, bit in self._shots.items()
            if (most is None or shot.size <= most) and returns(shot, table, self._rules)
        )
        return sum(count for holds, count in self._hands.items() if not holds & enough)

    def none_returns(self, table: Figures) -> bool:
        """Whether every hand is stuck. It stops at the first return, so it is quick."""
        return not any(returns(shot, table, self._rules) for shot in self._shots)


def hands_from(pool: Cards, size: int, rules: Rules) -> CountedHands | TriedHands:
    """Whichever way of counting these rules need."""
    return (TriedHands if own_questions(rules) else CountedHands)(pool, size, rules)


def _stuck(
    all_aces: int,
    all_faces: int,
    plain: Kinds,
    size: int,
    table: Figures,
    rules: Rules,
    most: int | None,
) -> int:
    """How many hands of `size` of these cards hold no return."""
    hands, adds = 0, rules.number is Number.SUM
    if most:
        for aces in range(min(all_aces, size) + 1):
            for faces in range(min(all_faces, size - aces) + 1):
                counts = range(size - aces - faces + 1)
                caps = tuple(_cap(aces, faces, count, table, rules, most) for count in counts)
                if min(caps):
                    ways = comb(all_aces, aces) * comb(all_faces, faces)
                    hands += ways * _staying_below(plain, caps, adds)
        return hands
    for aces, faces, cap in _may_be_stuck(size, table, rules):
        if ways := comb(all_aces, aces) * comb(all_faces, faces):
            hands += ways * _below(plain, size, size - aces - faces, cap, adds)
    return hands


@lru_cache(maxsize=2**13)
def _may_be_stuck(size: int, table: Figures, rules: Rules) -> list[tuple[int, int, int]]:
    """The Aces and faces with which a hand may be stuck, and the cap on all its plain cards.

    One more card of a sort that a shot already holds never hurts it, nor does a plain card. So
    only a hand's plain cards, alone or with all its faces or all its Aces, need be asked about.
    """
    found = []
    for aces in range(min(_ALL_ACES, size) + 1):
        if not least_number(aces, 0, 0, table, rules):
            break
        for faces in range(min(_ALL_FACES, size - aces) + 1):
            if not least_number(0, faces, 0, table, rules):
                break
            count = size - aces - faces
            cap = least_number(0, 0, count, table, rules)
            cap = cap and min(cap, least_number(0, faces, count, table, rules))
            if cap := cap and min(cap, least_number(aces, 0, count, table, rules)):
                found.append((aces, faces, cap))
    return found


def _cap(aces: int, faces: int, count: int, table: Figures, rules: Rules, most: int) -> int:
    """The least number with which `count` plain cards return, in a shot of up to `most`."""
    fitting = (head for head in heads(aces, faces) if sum(head) + count <= most)
    return min((least_number(a, f, count, table, rules) for a, f in fitting), default=NEVER)


def _below(plain: Kinds, size: int, count: int, cap: int, adds: bool) -> int:
    """The ways to take `count` cards, of a hand of `size`, whose number is below `cap`."""
    if cap == NEVER:
        return comb(len(plain), count)
    if not adds:
        return comb(sum([kind < cap for kind in plain]), count)
    # The remainder adds up the counts that are left, as casting out nines adds up digits.
    return (_sums(plain, size)[count] & (1 << _BITS * cap) - 1) % ((1 << _BITS) - 1)


@lru_cache(maxsize=64)
def _sums(plain: Kinds, size: int) -> list[int]:
    """For each count of cards, the ways to make each sum: `_BITS` bits a sum, in one integer."""
    ways = [1] + [0] * size
    for kind in plain:
        for count in range(size, 0, -1):
            ways[count] += ways[count - 1] << _BITS * kind
    return ways


@lru_cache(maxsize=2**10)
def _staying_below(plain: Kinds, caps: Kinds, adds: bool) -> int:
    """The ways to take `len(caps) - 1` cards so that the highest `n` stay below `caps[n]`."""
    size = len(caps) - 1
    if min(caps) == NEVER:
        return comb(len(plain), size)
    ways = Counter({(0, 0): 1})
    for kind, copies in Counter(plain).items():
        for (count, number), before in list(ways.items()):
            for taken in range(1, min(copies, size - count) + 1):
                number = number + kind if adds else max(number, kind)
                if number >= caps[count + taken]:
                    break
                ways[count + taken, number] += before * comb(copies, taken)
    return sum(found for (count, _), found in ways.items() if count == size)

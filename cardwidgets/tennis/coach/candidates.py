"""The shots worth weighing: a few dozen at most, however large the hand.

A shot's *head* is its Aces or its faces. For each head there are the leanest ways to make a return,
and some heavier ones that attack. `returns.least_number` says what makes a return.
"""

from functools import lru_cache

from cardwidgets.tennis.rules.cards import ACE, FACE
from cardwidgets.tennis.rules.hierarchy import Figures
from cardwidgets.tennis.rules.house_rules import Number, Rules
from cardwidgets.tennis.rules.returns import Kinds, heads, least_number, split

_MOST_FILLS = 3


@lru_cache(maxsize=2**13)
def candidate_shots(
    held: Kinds, table: Figures | None, theirs: int, rules: Rules
) -> tuple[Kinds, ...]:
    """The kinds of each shot worth a look, against a player who holds `theirs` cards."""
    all_aces, all_faces, plain = split(held)
    adds = rules.number is Number.SUM
    # Sizes that win by count, that they cannot beat by count, and that they cannot meet at all.
    extra = rules.extra_cards
    key_sizes = ((table.size if table else 1) + extra, theirs - extra + 1, theirs + extra)
    found: list[Kinds] = []
    for aces, faces in heads(all_aces, all_faces):
        leanest = _leanest(aces, faces, plain, table, rules)
        if leanest is None:
            continue
        head = aces + faces
        # A head that is heavier than it need be is only tried in its simplest forms.
        lavish = aces > 1 or faces > (table.faces if table else 0) + 2
        counts = [leanest] if lavish else [leanest, leanest + 1, *(n - head for n in key_sizes)]
        for count in dict.fromkeys(counts):
            if leanest <= count <= len(plain):
                least = least_number(aces, faces, count, table, rules)
                fills = _fills(plain, count, least, adds, count == leanest)
                found += [(FACE,) * faces + fill + (ACE,) * aces for fill in fills]
    return tuple(found)


def strongest_shots(held: Kinds, table: Figures | None, most: int, rules: Rules) -> list[Kinds]:
    """The highest legal shot of each shape, up to `most` cards. No other is harder to return."""
    all_aces, all_faces, plain = split(held)
    adds = rules.number is Number.SUM
    return [
        (FACE,) * faces + plain[:count] + (ACE,) * aces
        for aces, faces in heads(all_aces, all_faces)
        for count in range(min(len(plain), most - aces - faces) + 1)
        if _number(plain[:count], adds) >= least_number(aces, faces, count, table, rules)
    ]


def _leanest(
    aces: int, faces: int, plain: Kinds, table: Figures | None, rules: Rules
) -> int | None:
    """The fewest plain cards that make a return with this head."""
    adds = rules.number is Number.SUM
    for count in range(len(plain) + 1):
        if _number(plain[:count], adds) >= least_number(aces, faces, count, table, rules):
            return count
    return None


@lru_cache(maxsize=2**14)
def _fills(plain: Kinds, count: int, least: int, adds: bool, varied: bool) -> tuple[Kinds, ...]:
    """Ways to reach `least` with `count` plain cards: the cheapest, and the highest."""
    if _number(plain[:count], adds) < least:
        return ()
    if count == 1 and varied:
        return tuple((kind,) for kind in reversed(dict.fromkeys(plain)) if kind >= least)
    fills = {_cheapest(plain, count, least, adds): None}
    for end in range(len(plain) - 1, count - 1, -1) if varied else ():
        if len(fills) < _MOST_FILLS:
            fills[_cheapest(plain[:end], count, least, adds)] = None
    if count <= 2:
        fills[plain[:count]] = None
    return tuple(fills)


def _cheapest(plain: Kinds, count: int, least: int, adds: bool) -> Kinds:
    """Start from the lowest cards, and raise one after another until they reach `least`."""
    chosen = list(plain[len(plain) - count :])
    for place in range(count):
        for index in range(len(plain) - count + place, place - 1, -1):
            chosen[place] = plain[index]
            if _number(chosen, adds) >= least:
                return tuple(chosen)
    return tuple(chosen)


def _number(plain: Kinds | list[int], adds: bool) -> int:
    return sum(plain) if adds else max(plain, default=0)

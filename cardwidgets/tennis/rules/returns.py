"""Finding the shots in a hand that return the one on the table, without trying every subset.

The search works on kinds of card. It goes by *shape*: how many Aces, faces and plain number
cards a shot holds. Within a shape a higher number never hurts, so each shape has a least number
that its plain cards must reach. That comes from `hierarchy.returns`, so no rule is repeated here.
That holds for the built-in questions in any order. Under a house question, `trying` searches.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from cardwidgets.tennis.rules import trying
from cardwidgets.tennis.rules.cards import ACE, FACE, Card, Cards
from cardwidgets.tennis.rules.hierarchy import Figures, figures, longest_minimal, returns
from cardwidgets.tennis.rules.house_rules import Number, Rules, own_questions
from cardwidgets.tennis.rules.shots import Shot, known_shot

Kinds = tuple[int, ...]
NEVER = 10_000


def legal_shots(hand: Cards, table: Shot | None, rules: Rules) -> Iterator[Shot]:
    """One shot of each kind, fewest cards first. With no table, any shot is a serve."""
    if own_questions(rules):
        return trying.legal_shots(hand, table, rules)
    return _shots(hand, table, rules, len(hand), minimal=False)


def minimal_shots(hand: Cards, table: Shot | None, rules: Rules) -> list[Shot]:
    """The legal shots of which no smaller part is legal."""
    if own_questions(rules):
        return trying.minimal_shots(hand, table, rules)
    most = longest_minimal(len(hand), len(table or ()), rules)
    return list(_shots(hand, table, rules, most, minimal=True))


def _shots(
    hand: Cards, table: Shot | None, rules: Rules, most: int, *, minimal: bool
) -> Iterator[Shot]:
    against = figures(table, rules) if table else None
    groups = [(cards, kinds_of(cards)) for cards in playable_together(hand, rules)]
    for size in range(1, most + 1):
        seen: set[Kinds] = set()
        for cards, held in groups:
            for kinds in shots_of_size(size, held, against, rules, minimal=minimal):
                if kinds not in seen:
                    if len(groups) > 1:
                        seen.add(kinds)
                    yield real_shot(kinds, cards)


def playable_together(hand: Cards, rules: Rules) -> list[Cards]:
    """The whole hand or, under `one_suit`, each of its suits."""
    if not rules.one_suit:
        return [hand]
    suits = dict.fromkeys(card.suit for card in hand)
    return [tuple(card for card in hand if card.suit is suit) for suit in suits]


def kinds_of(cards: Sequence[Card]) -> Kinds:
    """The kinds of these cards, highest first."""
    return tuple(sorted([card.kind for card in cards], reverse=True))


def split(held: Kinds) -> tuple[int, int, Kinds]:
    """How many Aces, how many faces, and the plain numbers, highest first."""
    aces, faces = held.count(ACE), held.count(FACE)
    return aces, faces, held[faces : len(held) - aces]


def heads(aces: int, faces: int) -> list[tuple[int, int]]:
    """Each `(aces, faces)` that a shot can hold, out of so many. It never holds both."""
    return [(0, count) for count in range(faces + 1)] + [(count + 1, 0) for count in range(aces)]


def real_shot(kinds: Kinds, hand: Cards) -> Shot:
    """The shot of these kinds, from the first cards in the hand that fit."""
    if len(kinds) == 1:  # Most shots are one card.
        for card in hand:
            if card.kind == kinds[0]:
                return known_shot((card,))
    chosen, free = [], list(hand)
    for kind in kinds:
        for card in free:
            if card.kind == kind:
                chosen.append(card)
                free.remove(card)
                break
    return known_shot(tuple(chosen))


def shots_of_size(
    size: int, held: Kinds, table: Figures | None, rules: Rules, *, minimal: bool
) -> Iterator[Kinds]:
    """The kinds of each legal shot of `size` cards, from a hand that holds `held`."""
    all_aces, all_faces, plain = split(held)
    for aces, faces in heads(min(all_aces, size), min(all_faces, size)):
        count = size - aces - faces
        least = least_number(aces, faces, count, table, rules) if count <= len(plain) else NEVER
        if least == NEVER:
            continue
        caps = _caps(aces, faces, count, table, rules) if minimal else (NEVER,) * (count + 1)
        if min(caps) > 0:
            start = (FACE,) * faces + (ACE,) * aces
            yield from _with_numbers(start, plain, count, least, caps, rules.number is Number.SUM)


@lru_cache(maxsize=2**14)
def least_number(aces: int, faces: int, plain: int, table: Figures | None, rules: Rules) -> int:
    """The number that a shape's plain cards must reach: 0 if any will do, `NEVER` if none."""
    size = aces + faces + plain
    if size == 0 or (aces and plain and not rules.ace_with_numbers):
        return NEVER
    if table is None:
        return 0
    adds = rules.number is Number.SUM
    level = max(0, table.number - aces if adds else table.number)
    for reached in (0, level, level + 1) if plain else (0,):
        number = reached + aces if adds else max(reached, min(aces, 1))
        if returns(Figures(size, aces, faces, number), table, rules):
            return reached
    return NEVER


@lru_cache(maxsize=2**14)
def _caps(aces: int, faces: int, plain: int, table: Figures | None, rules: Rules) -> Kinds:
    """For each `n`, what the `n` highest plain cards must stay below, or a part would be legal."""
    whole = (aces, faces, plain)
    parts = (
        [(a, f, n) for a, f in heads(aces, faces) if (a, f, n) != whole] for n in range(plain + 1)
    )
    return tuple(
        min((least_number(*p, table, rules) for p in some), default=NEVER) for some in parts
    )


def _with_numbers(
    start: Kinds, plain: Kinds, count: int, least: int, caps: Kinds, adds: bool
) -> Iterator[Kinds]:
    """`start` with each choice of `count` of the `plain` cards, which come highest first."""
    totals = (0, *accumulate(plain))

    def extend(chosen: Kinds, first: int, left: int, number: int) -> Iterator[Kinds]:
        cap = caps[count - left + 1]
        for index in range(len(plain) - left, first - 1, -1):
            kind = plain[index]
            if index > first and plain[index - 1] == kind:
                continue
            reached = number + kind if adds else max(number, kind)
            if reached >= cap:
                return
            best = number + totals[index + left] - totals[index] if adds else reached
            if best >= least and left == 1:
                yield (*chosen, kind)
            elif best >= least:
                yield from extend((*chosen, kind), index + 1, left - 1, reached)

    return extend(start, 0, count, 0) if count else iter([start])

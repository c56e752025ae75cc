"""Finding returns under house questions, by trying the sets of cards in a hand one by one.

A house question may look at anything, so no set can stand for another. A hand of up to
`EXACT_HAND` cards is tried in full. In a larger one, so are the shots of one or two cards, and
at least `LEAST_TRIED` sets of each other size.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, combinations, islice
from math import comb

from cardwidgets.core import seeds
from cardwidgets.core.trials import clock
from cardwidgets.core.words import listed
from cardwidgets.tennis.rules.cards import Cards, has_ace_with_face, in_deck_order
from cardwidgets.tennis.rules.hierarchy import Figures, figures, longest_minimal, returns
from cardwidgets.tennis.rules.house_questions import QuestionError
from cardwidgets.tennis.rules.house_rules import Rules, forbidden, own_questions
from cardwidgets.tennis.rules.shots import Shot, known_shot

EXACT_HAND, LEAST_TRIED = 12, 100
MOST_SECONDS = 0.9
_ALL_TRIED = comb(EXACT_HAND, EXACT_HAND // 2)


def is_exact(hand: Cards, rules: Rules) -> bool:
    """Whether a search of this hand finds every legal shot."""
    return len(hand) <= EXACT_HAND or not own_questions(rules)


class Search:
    """One search for the returns of one shot. A measure that is too slow ends it with an error."""

    def __init__(self, table: Shot | None, rules: Rules) -> None:
        self._table = figures(table, rules) if table else None
        self._rules, self._spent = rules, 0.0

    def legal(self, sets: Iterable[Cards]) -> list[Cards]:
        """Those that are shots, and that return the one on the table."""
        if (table := self._table) is None:
            return [cards for cards in sets if _is_shot(cards, self._rules)]
        return [cards for cards, shot in self.measured(sets) if returns(shot, table, self._rules)]

    def measured(self, sets: Iterable[Cards]) -> list[tuple[Cards, Figures]]:
        """Those that are shots, each with its figures."""
        found, started, rules = [], clock() - self._spent, self._rules
        for tried, cards in enumerate(sets):
            if not _is_shot(cards, rules):
                continue
            found.append((cards, figures(cards, rules)))
            if tried % 4 == 0 and clock() - started > MOST_SECONDS:
                names = listed((f"“{own.text}”" for own in own_questions(rules)), "or")
                raise QuestionError(
                    f"The question {names} is too slow: trying one hand's shots with it would "
                    "take over a second. Make its measure quicker."
                )
        self._spent = clock() - started
        return found


def legal_shots(hand: Cards, table: Shot | None, rules: Rules) -> Iterator[Shot]:
    """Each legal set of cards that is tried, fewest cards first."""
    search = Search(table, rules)
    for size in range(1, len(hand) + 1):
        yield from map(known_shot, search.legal(sets_of(size, hand, rules)))


def minimal_shots(hand: Cards, table: Shot | None, rules: Rules) -> list[Shot]:
    """The legal shots that hold no smaller one that was tried."""
    search, found = Search(table, rules), list[Cards]()
    bits = {card: 1 << 4 * place for place, card in enumerate(hand)}
    smaller: list[int] = []

    def as_bits(cards: Cards) -> int:
        """A bit for each card, and the next bit for a repeat: cards with no suit may repeat."""
        held = 0
        for card in cards:
            held |= bits[card] | (held & 7 * bits[card]) << 1
        return held

    def is_new(cards: Cards) -> bool:
        return all(map((~as_bits(cards)).__and__, smaller))

    for size in range(1, longest_minimal(len(hand), len(table or ()), rules) + 1):
        legal = search.legal(filter(is_new, sets_of(size, hand, rules)))
        smaller += map(as_bits, legal)
        found += legal
    return [known_shot(cards) for cards in found]


def sets_of(size: int, hand: Cards, rules: Rules) -> Iterable[Cards]:
    """The sets of `size` cards to try. They depend only on the hand, so games replay."""
    if size <= 2 or comb(len(hand), size) <= (_ALL_TRIED if len(hand) <= EXACT_HAND else 300):
        return combinations(hand, size)
    pools = [pool for pool in _pools(in_deck_order(hand), rules) if len(pool) >= size]
    if sum(comb(len(pool), size) for pool in pools) <= 2 * LEAST_TRIED:
        return dict.fromkeys(chain(*(combinations(pool, size) for pool in pools)))
    # Neighbours in rank or in suit come first: the cheapest, the highest, pairs, runs, flushes.
    orders = [*pools, *(tuple(sorted(pool, key=lambda card: card.suit or "")) for pool in pools)]
    runs = (order[at : at + size] for order in orders for at in range(len(order) - size + 1))
    found = dict.fromkeys(map(in_deck_order, runs))
    random = seeds.generator("tries", len(hand), size).random
    for cards in islice(_at_random(pools, size, random), 20 * LEAST_TRIED):
        if len(found) >= LEAST_TRIED:
            break
        found[cards] = None
    return found


def _at_random(pools: list[Cards], size: int, random: Callable[[], float]) -> Iterator[Cards]:
    while True:
        for pool in pools:
            yield in_deck_order(sorted(pool, key=lambda _: random())[:size])


def _pools(hand: Cards, rules: Rules) -> list[Cards]:
    """The largest groups of cards that may be played together."""
    pools: list[Cards] = []
    for first in hand:
        if not any(first in pool for pool in pools):
            pools.append(tuple(card for card in hand if not forbidden((first, card), rules)))
    parts = (
        tuple(card for card in pool if not getattr(card, kind))
        for pool in pools
        for kind in ("is_ace", "is_face")
    )
    return list(dict.fromkeys(parts))


def _is_shot(cards: Cards, rules: Rules) -> bool:
    return not has_ace_with_face(cards) and not forbidden(cards, rules)

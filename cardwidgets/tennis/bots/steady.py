"""The yardstick bot. Other bots are measured against it, so how it plays never changes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from cardwidgets.tennis.play.positions import OPENING, discards_due
from cardwidgets.tennis.play.views import View
from cardwidgets.tennis.rules import returns, trying
from cardwidgets.tennis.rules.cards import ACE, DECK, FACE, Card, Cards
from cardwidgets.tennis.rules.hierarchy import Figures, count_up, longest_minimal
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.returns import Kinds
from cardwidgets.tennis.rules.shots import Shot, known_shot

PRICES = {kind: kind + 6 for kind in range(2, 11)} | {ACE: 19, FACE: 21}


# Shots of up to this many cards are priced once for each shot on the table. Longer ones are too
# many to list, so they are searched for in the hand.
_MOST_LISTED = 4
_WHOLE_DECK = returns.kinds_of(DECK)
_LOWEST_PRICE = min(PRICES.values())

# A hand is one integer, with five bits for each kind: four to count, and a top one that a
# subtraction borrows from when the hand lacks a card. One subtraction then tests a whole shot.
_ONE_OF = [1 << 5 * kind for kind in range(FACE + 1)]
_TOP_BITS = 16 * sum(_ONE_OF)


@dataclass(slots=True, order=True)  # Its fields are read faster than a named tuple's.
class _Offer:
    """A minimal shot. Offers sort as `steady` prefers them: `prices` is the cheapest card first."""

    price: int
    size: int
    prices: list[int]
    kinds: Kinds
    needs: int


def cheapest_shot(view: View) -> Shot | None:
    """The cheapest legal shot, or `None` when there is no legal shot."""
    rules = view.rules
    if rules._own:
        return _cheapest_tried(view)
    table = None if view.table is None else count_up(view.table.cards, rules.number)
    best, source = None, view.hand
    for cards in returns.playable_together(source, rules):
        if (offer := _cheapest(cards, table, rules)) and (best is None or offer < best):
            best, source = offer, cards
    return None if best is None else returns.real_shot(best.kinds, source)


def cheapest_discard(view: View) -> Cards:
    """The cheapest cards in the opening, and later the cheapest of those drawn."""
    cards = view.hand if view.phase is OPENING else view.drawn
    return by_price(cards)[: discards_due(view.phase, view.drawn, view.rules)]


def _cheapest_tried(view: View) -> Shot | None:
    """Under house questions. Only sets that are cheaper than the best so far are measured."""
    hand, search = by_price(view.hand), trying.Search(view.table, view.rules)
    best, to_beat = None, returns.NEVER
    for size in range(1, len(hand) + 1):
        if to_beat <= _price(hand[:size]):
            break
        sets = trying.sets_of(size, hand, view.rules)
        if legal := search.legal([cards for cards in sets if _price(cards) < to_beat]):
            best = min(legal, key=lambda cards: _offer(returns.kinds_of(cards)))
            to_beat = _price(best)
    return None if best is None else known_shot(best)


def _price(cards: Cards) -> int:
    return sum([PRICES[card.kind] for card in cards])


def by_price(cards: Iterable[Card]) -> Cards:
    """The cheapest first."""
    return tuple(sorted(cards, key=lambda card: PRICES[card.kind]))


def _cheapest(cards: Cards, table: Figures | None, rules: Rules) -> _Offer | None:
    """Every card has a price, so the cheapest shot is always a minimal one."""
    held, best, to_beat = _TOP_BITS, None, returns.NEVER
    for card in cards:
        held += _ONE_OF[card.kind]
    listed, size, most = _price_lists(table, rules), 0, len(cards)
    while (size := size + 1) <= most and to_beat > size * _LOWEST_PRICE:
        offers: list[_Offer] | None
        if size > _MOST_LISTED:
            if size > longest_minimal(most, table.size if table else 0, rules):
                break
            offers = _offers(size, returns.kinds_of(cards), table, rules)
        elif (offers := listed[size]) is None:
            offers = listed[size] = _offers(size, _WHOLE_DECK, table, rules)
        for offer in offers:
            if offer.price >= to_beat:
                break
            if (held - offer.needs) & _TOP_BITS == _TOP_BITS:
                best, to_beat = offer, offer.price
                break
    return best


@lru_cache(maxsize=2**10)
def _price_lists(_table: Figures | None, _rules: Rules) -> list[list[_Offer] | None]:
    """The offers against one shot, by size. Each is filled in when it is first needed."""
    return [None] * (_MOST_LISTED + 1)


def _offers(size: int, held: Kinds, table: Figures | None, rules: Rules) -> list[_Offer]:
    return sorted(
        map(_offer, returns.shots_of_size(size, held, table, rules, minimal=True)), key=_order
    )


_order = attrgetter("price", "size", "prices")


@lru_cache(maxsize=2**12)
def _offer(kinds: Kinds) -> _Offer:
    prices = sorted(PRICES[kind] for kind in kinds)
    return _Offer(sum(prices), len(kinds), prices, kinds, sum(_ONE_OF[kind] for kind in kinds))

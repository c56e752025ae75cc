"""The yardstick bot. Other bots are measured against it, so how it plays never changes."""

from collections.abc import Iterable
from functools import lru_cache

from cardwidgets.tennis import returns
from cardwidgets.tennis.cards import ACE, FACE, Card, Cards
from cardwidgets.tennis.hierarchy import Figures, figures
from cardwidgets.tennis.positions import OPENING_DISCARDS, Phase
from cardwidgets.tennis.returns import Kinds
from cardwidgets.tennis.rules import Rules
from cardwidgets.tennis.shots import Shot
from cardwidgets.tennis.views import View

PRICES = {kind: kind + 6 for kind in range(2, 11)} | {ACE: 19, FACE: 21}


def cheapest_shot(view: View) -> Shot | None:
    """The cheapest legal shot, or `None` when there is no legal shot."""
    rules = view.rules
    table = figures(view.table, rules.number) if view.table else None
    options = [
        (kinds, cards)
        for cards in returns.playable_together(view.hand, rules)
        if (kinds := _cheapest(returns.kinds_of(cards), table, rules))
    ]
    if not options:
        return None
    kinds, cards = min(options, key=lambda o: _cost(o[0])) if len(options) > 1 else options[0]
    return returns.real_shot(kinds, returns.by_kind(cards))


def cheapest_discard(view: View) -> Cards:
    """The two cheapest cards in the opening, and later the cheapest of those drawn."""
    if view.phase is Phase.OPENING:
        return _by_price(view.hand)[:OPENING_DISCARDS]
    return _by_price(view.drawn)[:1]


def _by_price(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=lambda card: PRICES[card.kind]))


def _cost(kinds: Kinds) -> tuple[int, int, list[int]]:
    """Between equal prices: fewer cards, then the cheaper cheapest card, and so on."""
    prices = sorted(PRICES[kind] for kind in kinds)
    return sum(prices), len(prices), prices


@lru_cache(maxsize=2**15)
def _cheapest(held: Kinds, table: Figures | None, rules: Rules) -> Kinds:
    """Every card has a price, so the cheapest shot is always a minimal one."""
    prices = sorted(PRICES[kind] for kind in held)
    best: Kinds = ()
    for size in range(1, len(held) + 1):
        if best and sum(prices[:size]) >= _cost(best)[0]:
            break
        shots = returns.shots_of_size(size, held, table, rules, minimal=True)
        best = min([*shots, best] if best else shots, key=_cost, default=())
    return best

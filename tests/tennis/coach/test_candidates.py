from itertools import product
from random import Random

import pytest

from cardwidgets import tennis
from cardwidgets.tennis.coach.candidates import candidate_shots, strongest_shots
from cardwidgets.tennis.rules.cards import DECK
from cardwidgets.tennis.rules.hierarchy import figures
from cardwidgets.tennis.rules.returns import kinds_of, legal_shots


@pytest.mark.parametrize("house", list(product(("sum", "highest"), (True, False), (True, False))))
def test_candidates_are_legal_and_exist_whenever_a_return_does(house):
    random, rules = Random(str(house)), tennis.Rules(5, *house[:2], ace_with_numbers=house[2])
    for _ in range(120):
        cards = random.sample(DECK, 52)
        hand, without_aces = (
            tuple(cards[: random.randint(1, 8)]),
            [c for c in cards[8:] if c.kind > 1],
        )
        table = tennis.Shot(without_aces[: random.randint(1, 5)] if random.random() < 0.9 else "A")
        against = figures(table, rules)
        legal = {kinds_of(shot.cards) for shot in legal_shots(hand, table, rules)}
        found = candidate_shots(kinds_of(hand), against, random.randint(0, 9), rules)
        assert {tuple(sorted(kinds, reverse=True)) for kinds in found} <= legal
        assert bool(found) == bool(legal)
        most = random.randint(0, 5)
        highest = {}
        for kinds in sorted(kinds for kinds in legal if len(kinds) <= most):
            highest[len(kinds), kinds.count(1), kinds.count(11)] = kinds
        assert set(strongest_shots(kinds_of(hand), against, most, rules)) == set(highest.values())

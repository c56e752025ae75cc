from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.tennis.rules.cards import DECK
from cardwidgets.tennis.rules.chances import chance_among
from cardwidgets.tennis.rules.hierarchy import figures

HOUSE_RULES = [
    tennis.Rules(number=number, allow_match=match, one_suit=suit, ace_with_numbers=ace)
    for number, match, suit, ace in product(("sum", "highest"), *[(True, False)] * 3)
]


def is_return(cards, table, rules):
    try:
        result = tennis.compare(cards, table, rules=rules).result
    except cw.IllegalShotError:
        return False
    return result == "first" or (result == "match" and rules.allow_match)


def by_listing(pool, size, table, rules):
    """Try every part of every hand."""
    parts = (part for count in range(1, size + 1) for part in combinations(pool, count))
    good = [set(part) for part in parts if is_return(part, table, rules)]
    hands = [set(hand) for hand in combinations(pool, size)]
    return Fraction(sum(any(part <= hand for part in good) for hand in hands), len(hands))


@pytest.mark.parametrize(
    ("shot", "size", "chance"),
    [
        ("K", 1, Fraction(5, 17)),
        ("K Q", 3, Fraction(11, 35)),
        ("K Q J", 5, Fraction(11789, 30268)),
        ("A 10 9", 5, Fraction(10571, 19458)),
        ("K", 0, 0),
        ("K", 51, 1),
        ("2 3 4 5", 1, 0),
    ],
)
def test_known_chances(shot, size, chance):
    assert tennis.return_chance(shot, hand_size=size) == chance


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_counting_agrees_with_listing_every_hand(rules):
    random = Random(repr(rules))
    for shot, size in (("K♣ 9♣", 5), ("10♣ 9♣ 8♣", 4), ("A♣", 2), ("K♣ Q♣ J♣", 6), ("8♣", 2)):
        table = tennis.Shot(shot)
        pool = tuple(random.sample([card for card in DECK if card not in table.cards], 9))
        counted = chance_among(pool, size, figures(table, rules), rules)
        assert counted == by_listing(pool, size, table, rules)


def test_bare_cards_share_a_suit_when_they_must():
    rules = tennis.Rules(one_suit=True)
    assert tennis.return_chance("K 9", 4, rules) == tennis.return_chance("K♥ 9♥", 4, rules)


@pytest.mark.parametrize("size", [-1, 52, 2.5, "5", True, None])
def test_an_impossible_hand_is_refused(size):
    with pytest.raises(cw.CardError, match="hand_size must be a whole number from 0 to 51"):
        tennis.return_chance("K", size)


def test_what_is_no_shot_is_refused():
    with pytest.raises(cw.IllegalShotError):
        tennis.return_chance("A 5", rules=tennis.Rules(ace_with_numbers=False))

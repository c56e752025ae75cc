from itertools import islice
from random import Random

import pytest

from cardwidgets import tennis
from cardwidgets.tennis.bots.steady import cheapest_shot
from cardwidgets.tennis.rules.returns import legal_shots
from tests.tennis import by_hand


def positions(rules, count):
    random = Random(repr(rules))
    while count:
        cards = random.sample(by_hand.DECK[:26] if rules.one_suit else by_hand.DECK, 13)
        hand, table = cards[: random.randint(0, 8)], cards[8 : 8 + random.randint(0, 5)] or None
        if table is None or by_hand.is_shot(table, rules):
            count -= 1
            yield hand, table, tennis.Game.from_position((hand, ""), table, rules=rules).view(0)


@pytest.mark.parametrize("rules", by_hand.EVERY_HOUSE_RULE)
def test_the_search_agrees_with_trying_every_subset(rules):
    for hand, table, view in positions(rules, 50):
        legal = by_hand.legal(hand, table, rules)
        found = list(view.legal_shots())
        assert sorted(map(by_hand.kinds, found)) == sorted(set(map(by_hand.kinds, legal)))
        assert [len(shot) for shot in found] == sorted(map(len, found))
        assert {frozenset(map(str, shot)) for shot in found} <= set(map(frozenset, legal))

        lookup = set(legal)
        minimal = [s for s in legal if lookup.isdisjoint(by_hand.parts(s)[:-1])]
        smallest = view.minimal_shots()
        assert sorted(map(by_hand.kinds, smallest)) == sorted(set(map(by_hand.kinds, minimal)))

        steady = cheapest_shot(view)
        cheapest = min(legal, key=by_hand.steady_order, default=None)
        assert (steady and by_hand.kinds(steady)) == (cheapest and by_hand.kinds(cheapest))


def test_a_hand_of_thirty_is_searched_without_listing_its_subsets():
    table = "10♣ 10♦ 9♣ 9♦ 8♣ 8♦ 7♣ 7♦ 6♣ 6♦"
    hand = Random(1).sample([card for card in by_hand.DECK if card not in table.split()], 30)
    view = tennis.Game.from_position((hand, ""), table).view(0)
    assert [len(shot) for shot in islice(view.legal_shots(), 3)] == [8, 8, 8]
    minimal = view.minimal_shots()
    assert {len(shot) for shot in minimal} >= {8, 13}
    for shot in Random(2).sample(minimal, 5):
        assert by_hand.legal(shot.cards, table.split(), view.rules) == [shot.cards]


def test_nothing_is_legal_out_of_turn():
    game = tennis.Game(seed=1)
    assert list(game.view(0).legal_shots()) == game.view(0).minimal_shots() == []
    waiting = tennis.Game.from_position(("K", "Q"), "2", turn=0).view(1)
    assert list(waiting.legal_shots()) == []


def test_cards_with_no_suit_may_repeat():
    hand = tennis.Shot("7 7").cards
    assert list(legal_shots(hand, tennis.Shot("10"), tennis.Rules())) == [tennis.Shot("7 7")]

import random

from cardwidgets.tennis import Rules, Shot
from cardwidgets.tennis.rules.cycles import counts_cards, cycles, ring


def shots(text):
    return [Shot(cards) for cards in text.split(",")]


def named(found):
    return [[str(verdict.first) for verdict in cycle] for cycle in found]


def test_both_kinds_of_cycle_are_found_in_the_direction_of_beats():
    [ace] = cycles(shots("A, 2, K"))
    [count] = cycles(shots("J, 2 2 2 2, 10 9"))
    assert named([ace, count]) == [["A", "K", "2"], ["J", "10 9", "2 2 2 2"]]
    assert (counts_cards(ace), counts_cards(count)) == (False, True)


def test_a_ladder_and_a_match_make_no_cycle():
    assert cycles(shots("2, 5, 9, K, J Q")) == []
    assert cycles(shots("A 4, K, 5")) == []


def test_a_house_rule_can_close_a_cycle():
    assert named(cycles(shots("A 4, K, 5"), Rules(number="highest"))) == [["A 4", "K", "5"]]


def test_single_cards_make_a_cycle_for_each_face_and_number():
    assert len(cycles(shots("A,2,3,4,5,6,7,8,9,10,J,Q,K"))) == 3 * 9


def test_printed_rules_come_before_rulings():
    assert named(cycles(shots("A 3, K, 9, A")))[0] == ["K", "9", "A"]


def test_the_ring_follows_beats_and_a_new_shot_moves_no_other():
    assert ring(shots("A, 2, K, J Q, 9")) == shots("A, J Q, K, 9, 2")
    pool = shots("A, K, 2, J Q, 10 9, 2 2 2 2, A 4, 5, J, K 6, 8 8 8, A A")
    for seed in range(10):
        *old, new = random.Random(seed).sample(pool, len(pool))
        assert [shot for shot in ring([*old, new]) if shot != new] == ring(old)

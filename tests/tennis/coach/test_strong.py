import pytest

from benchmarks.other_rules import NUMBER_FIRST, SHEDDERS
from cardwidgets import tennis
from cardwidgets.tennis.rules.cards import DECK


def test_it_beats_steady_clearly():
    """`benchmarks/strength.py` has the real figure. This catches weights that no longer fit."""
    assert tennis.simulate("strong", "steady", games=40, seed="test").wins[0] >= 26


@pytest.mark.parametrize(
    "house",
    [
        {"number": "highest"},
        {"allow_match": False},
        {"one_suit": True},
        {"ace_with_numbers": False},
    ],
)
def test_it_plays_well_under_each_house_rule(house):
    rules = tennis.Rules(points_to_win=3, **house)
    assert tennis.simulate("strong", "random", games=6, seed=1, rules=rules).wins[0] >= 5


def test_with_the_number_first_it_holds_its_own_against_a_player_who_sheds_faces():
    """`benchmarks/other_rules.py` has the real figure. Hoarding faces wins about one game in 40."""
    assert tennis.simulate("strong", SHEDDERS[0], 40, "test", NUMBER_FIRST).wins[0] >= 18


@pytest.mark.parametrize("sizes", [(30, 22), (26, 26), (20, 20), (15, 15), (45, 1)])
def test_hoarded_hands_do_not_make_an_endless_rally(sizes):
    cards = DECK[::2] + DECK[1::2]
    hands = cards[: sizes[0]], cards[sizes[0] : sum(sizes)]
    game = tennis.Game.from_position(hands, seed=1, rules=tennis.Rules(points_to_win=1))
    assert len(tennis.play_out(game, "strong", "strong").moves) < 200

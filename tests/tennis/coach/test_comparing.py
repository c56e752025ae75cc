import pickle
from fractions import Fraction

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.pictures.tennis_coach import moves_table


def position(theirs="2♦ 3♦", **more):
    return tennis.Game.from_position(("K♣ 9♣ 4♥ 8♠", theirs), "7♠", 0, **{"seed": 1, **more})


VIEW = position().view(0)


def test_it_shows_what_each_move_leaves_and_risks():
    both = tennis.compare_moves(VIEW, "K", "concede")
    # They are stuck with two of the 32 unseen number cards, out of 47.
    assert both.first.returned == 1 - Fraction(32 * 31, 47 * 46)
    assert both.second.returned is None
    assert moves_table(both)[:4] == [
        ["Move", "Play K♣", "Concede"],
        ["Your hand after it", "4♥ 8♠ 9♣ and one new card", "4♥ 8♠ 9♣ K♣ and two new cards"],
        ["Chance that they can return it", "54%", "no shot: they win the point"],
        [
            "A return would likely cost them",
            "one face card or Ace (100% of the time)",
            "no shot to return",
        ],
    ]
    said = tennis.advise(VIEW)
    assert (both.first.move, both.second.move) == (said.judge("play", "K"), said.judge("concede"))


def test_the_order_changes_only_the_columns():
    one, other = (tennis.compare_moves(VIEW, *moves) for moves in (("8", "K 9"), ("K 9", "8")))
    assert (one.result, other.result) == ("first", "second")
    assert (one.first, one.second) == (other.second, other.first)
    assert one.explanation == other.explanation
    assert one.explanation.startswith("Playing 8♠ is better. ")


def test_it_says_when_it_is_close_or_level():
    close, level = (tennis.compare_moves(VIEW, "8", second) for second in ("9", "8♠"))
    assert (close.result, level.result) == ("match", "match")
    assert close.headline.startswith("It is close")
    assert level.headline == "They are equally good."


def test_it_sees_only_the_view():
    other = position("A♠ A♥", seed=2).view(0)
    assert tennis.compare_moves(other, "K", "9") == tennis.compare_moves(VIEW, "K", "9")


@pytest.mark.parametrize(
    "move",
    ["k 9", "Play K♣ 9♣", ["K", 9], tennis.Shot("K 9"), tennis.advise(VIEW).judge("play", "K 9")],
)
def test_a_move_may_be_given_in_any_usual_way(move):
    assert str(tennis.compare_moves(VIEW, move, tennis.CONCEDE).first.move) == "play K♣ 9♣"


def test_discards_and_lets_compare_too():
    game = tennis.Game(1, stack="K♣ 2♦ A♠ 3♥ 10♠ Q♦ 9♣", first_server=0)
    both = tennis.compare_moves(game.view(0), "2 3", "discard K Q")
    assert (both.result, len(both.first.hand), both.first.draws) == ("first", 5, 0)
    assert "two face cards" in both.reason
    game.discard("2 3")
    game.discard(game.hands[1][:2])
    both = tennis.compare_moves(game.view(0), "call a let", "9")
    assert (both.first.draws, len(both.first.hand), len(both.second.hand)) == (2, 5, 4)


def test_a_house_question_leaves_a_large_hand_uncounted():
    rules = tennis.Rules(questions=[tennis.HouseQuestion("Longer?", len), "faces", "number"])
    both = tennis.compare_moves(position("2 3 4 5 6", rules=rules).view(0), "K", "9")
    assert (both.first.returned, both.first.cost) == (None, "")
    assert "too many hands to count" in both._repr_html_()


@pytest.mark.parametrize(
    ("move", "message"),
    [("4", "is not good enough"), ("Q", "does not hold Q"), ("let", "call a let"), (None, "None")],
)
def test_an_illegal_move_is_refused(move, message):
    with pytest.raises(cw.CardError, match=message):
        tennis.compare_moves(VIEW, "K", move)


def test_it_takes_a_view_and_not_a_game():
    with pytest.raises(cw.CardError, match="takes a view"):
        tennis.compare_moves(position(), "K", "9")


def test_it_draws_itself_and_pickles():
    both = tennis.compare_moves(VIEW, "K", "concede")
    page = both._repr_html_()
    assert all(words in page for words in (both.headline, "54%", "King of clubs"))
    assert pickle.loads(pickle.dumps(both)) == both

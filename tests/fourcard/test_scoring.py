import pytest

from cardwidgets.core.errors import NotationError
from cardwidgets.fourcard import EXAMPLES, Rules, score_round

REST, OTHER_REST = ", circle 1, circle 1, circle 2", ", x 1, x 1, x 3"


def test_the_printed_examples():
    first, second = map(score_round, EXAMPLES)
    assert (first.outcome, first.points, first.rulings) == ("same-shape", (4, 0), ())
    assert (second.outcome, second.points, second.rulings) == ("follow-up", (4, 3), ())
    assert first.source == second.source == "printed rule"
    assert "4 beats 2" in first.explanation
    assert "last card: x 4 and triangle 3" in second.explanation


@pytest.mark.parametrize(
    ("first", "second", "house", "outcome", "points", "source"),
    [
        ("square 2", "square 3", {}, "same-shape", (0, 3), "printed rule"),
        ("wild as square 4", "square 2", {"tie": "both"}, "same-shape", (4, 0), "printed rule"),
        ("square 3", "square 3", {}, "tie", (0, 0), "our ruling"),
        ("square 3", "square 3", {"tie": "both"}, "tie", (3, 3), "house rule"),
        ("square 3", "square 3", {"tie": "follow-up"}, "follow-up", (2, 3), "house rule"),
        ("square 3", "x 3", {}, "follow-up", (2, 3), "our ruling"),
        ("square 3", "x 3", {"same_number": "nobody"}, "no-score", (0, 0), "house rule"),
        ("square 3", "x 2", {"same_number": "nobody"}, "follow-up", (2, 3), "printed rule"),
        ("square 3", "x 2", {"look": True}, "follow-up", (2, 3), "house rule"),
    ],
)
def test_every_way_to_score(first, second, house, outcome, points, source):
    scored = score_round(first + REST, second + OTHER_REST, Rules(**house))
    assert (scored.outcome, scored.points, scored.source) == (outcome, points, source)
    assert [len(side) for side in scored.sides] == [4 if outcome == "follow-up" else 1] * 2
    assert [q.decides for q in scored.questions].index(True) == 1 + (outcome == "follow-up")
    mirrored = score_round(second + OTHER_REST, first + REST, Rules(**house))
    assert mirrored.points == points[::-1]


def test_a_last_wild_is_the_highest_unless_declared_lower():
    scored = score_round("x 1, wild, x 2, blank", "square 2, circle 1, circle 1, wild as x 1")
    assert (scored.points, scored.rulings) == ((4, 1), ("wild-last",))


def test_matches_on_the_way_count_for_nothing():
    scored = score_round("x 1, circle 4, x 2, x 1", "square 2, circle 1, square 1, circle 2")
    assert (scored.points, scored.rulings) == ((1, 2), ("match-on-the-way",))


def test_a_ruling_says_what_other_readings_give():
    assert str(score_round("x 3", "x 3")).splitlines()[-1] == (
        "Our ruling: when the cards are equal, nobody scores. "
        "Others might say both score 3, or there is a follow-up."
    )


def test_sentences_suit_a_player_called_you():
    scored = score_round("wild as x 4", "x 1", players=("You", "Computer"))
    assert scored.explanation.startswith("You score 4. Your wild is x 4.")


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        (("wild", "x 1"), "must be declared"),
        (("square 1", "x 2"), "needs its other three"),
        (("square 1" + REST, "x 2"), "second side needs its other three"),
        (("square 1, x 1", "x 2"), "one card or all four"),
        (("", "x 2"), "the first has 0"),
        (("square 1",), "two sides"),
    ],
)
def test_refusals(sides, cause):
    with pytest.raises(NotationError, match=cause):
        score_round(*sides)

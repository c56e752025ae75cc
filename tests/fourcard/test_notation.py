import itertools

import pytest

from cardwidgets.core.errors import CardError, NotationError
from cardwidgets.fourcard import Card, Deck, Rules, score_round
from cardwidgets.fourcard.rules.notation import parse_numbers

SPELLINGS = {
    "square 4": [
        *("square 4", "Square & 4", "(Square and 4)", "4 square", "square4", "■4", "□ 4"),
        *("“square\u00a04”", "◼️4", "four of squares", "SQUARE-4", "ｓｑｕａｒｅ４", " square 4, "),
    ],
    "x 4": ["x4", "X 4", "cross 4", "✕4", "4x", "❌ 4", "×4"],
    "wild as circle 3": ["wild as circle 3", "Wild: ●3", "wild card as 3 circle", "wild (○ 3)"],
    "blank as circle 3": ["blank=circle 3", "BLANK as circle3"],
    "wild": ["wild", "Wildcard"],
}


@pytest.mark.parametrize(("typed", "name"), [(t, n) for n, ts in SPELLINGS.items() for t in ts])
def test_spellings(typed, name):
    assert str(Card(typed)) == name
    assert Card(typed) == Card(name)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("square 5", '"square 5".*1 to 4'),
        ("square 0", "1 to 4"),
        ("square -4", "1 to 4"),
        ("square 2.5", "1 to 4"),
        ("square ²", "not a shape"),
        ("hexagon 2", '"hexagon" is not a shape'),
        ("sqare 2", 'Did you mean "square"'),
        ("square", "needs a shape and a number"),
        ("wild as 4", "needs a shape and a number"),
        ("square 4 circle 2", "commas"),
        ("square 4 as wild", "declare a wild as in"),
        ("", "one card"),
        ("square 4, x 1", "one card"),
        (4, "text or a list"),
        ("x" * 1001, "at most 1,000 characters"),
    ],
)
def test_refusals_name_the_cause(typed, cause):
    with pytest.raises(NotationError, match=cause):
        Card(typed)


def test_a_side_is_text_a_list_or_cards():
    names = ["triangle 1", "circle 3", "circle 4", "x 4"]
    other = "square 2, square 3, x 2, triangle 3"
    sides = [", ".join(names), "\r\n".join(names), names, [Card(name) for name in names]]
    assert {score_round(side, other).points for side in sides} == {(4, 3)}


def test_a_deck_of_your_own_reads_its_own_words():
    rules = Rules(Deck(shapes=("Étoile", "cross", "★"), numbers=(10, 1)))
    assert (rules.deck.shapes, rules.deck.numbers) == (("étoile", "x", "star"), (1, 10))
    assert str(Card("ÉTOILE ten", rules)) == "étoile 10"
    with pytest.raises(NotationError, match='"square" is not a shape'):
        score_round(Card("square 1"), "x 1", rules)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"shapes": list("abcdefghi")}, "at most 8 shapes"),
        ({"numbers": range(1, 22)}, "at most 20 numbers"),
        ({"numbers": itertools.count(1)}, "at most 20 numbers"),
        ({"copies": 63}, "at most 1,000 cards; this one has 1,016"),
        ({"copies": 10**30}, "from 1 to 1,000"),
        ({"shapes": ["x"], "copies": 1, "wilds": 3, "blanks": 0}, "at least 8 cards.*has 7"),
        ({"shapes": "square"}, "takes a list"),
        ({"shapes": ()}, "cannot be empty"),
        ({"shapes": ("x", "cross")}, '"x" twice'),
        ({"shapes": ("wild", "x")}, 'cannot be called "wild"'),
        ({"shapes": ("<b>",)}, "one word"),
        ({"numbers": (1, 1)}, "1 twice"),
        ({"numbers": (1.5,)}, "whole number"),
        ({"wilds": -1}, "wilds must be"),
        ({"blanks": True}, "blanks must be"),
    ],
)
def test_impossible_decks(fields, cause):
    with pytest.raises(CardError, match=cause):
        Deck(**fields)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tie": "follow up"}, 'Did you mean "follow-up"'),
        ({"look": "False"}, "True or False"),
        ({"deck": 40}, "fourcard.Deck"),
    ],
)
def test_impossible_rules(fields, cause):
    with pytest.raises(CardError, match=cause):
        Rules(**fields)


def test_typed_numbers():
    assert [*parse_numbers("1-3")] == [*parse_numbers(" 1 to 3")] == [1, 2, 3]
    assert [*parse_numbers("1, 5 and 10")] == [1, 5, 10]
    with pytest.raises(CardError, match="1 to 4"):
        parse_numbers("1, two")

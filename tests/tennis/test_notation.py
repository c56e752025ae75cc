import copy
import itertools
import pickle
import re

import pytest

import cardwidgets as cw
from cardwidgets.tennis import Card, Shot

READ = {
    "K♣ 6♦": [
        *(
            "K♣ 6♦",
            "kc 6d",
            "KC,6D",
            "Kc6d",
            "♣K ♦6",
            "K♧ 6♢",
            "K ♣ 6 ♦",
            "♣K♦6",
            "K♣ ♦6",
            "♣ K ♦ 6",
        ),
        "king of clubs and six of diamonds",
        "The King of Clubs & the 6 of Diamonds.",
        "“K♣\ufe0f\u00a06♦\ufe0f”",
        "\ufeff‘K♣\u200b 6♦’\n",
        "ＫＣ，６Ｄ",
        ["K♣", Card("6d")],
    ],
    "K 6": ["K 6", "k6", "King, 6", "K + 6", "[K, 6]", "['K', '6']", ["K", 6], ("k 6",), "K\t6"],
    "K 6♦": ["K ♦6", "K, ♦ 6", "K 6 d"],
    "10♥": ["10h", "Th", "ten of hearts", "10❤\ufe0f", Card("10♥")],
    "K Q J": ["KQJ"],
    "A♠": ["as", "an ace of spades"],
    "7": [7, "seven"],
    "7 7 7 7": ["7 7 7 7"],
}


@pytest.mark.parametrize(("typed", "meant"), [(t, m) for m, ways in READ.items() for t in ways])
def test_a_shot_is_read_however_it_is_typed(typed, meant):
    assert str(Shot(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "error", "words"),
    [
        ("1", cw.NotationError, 'no card "1". Did you mean A?'),
        ("11", cw.NotationError, "Did you mean J?"),
        ("13", cw.NotationError, "Did you mean K?"),
        (["K", 12], cw.NotationError, "Did you mean Q?"),
        ("23", cw.NotationError, "a space between two cards"),
        ("joker", cw.NotationError, '"joker"'),
        ("Kx", cw.NotationError, '"Kx"'),
        ("K 6x", cw.NotationError, '"6x"'),
        ("quen", cw.NotationError, 'Did you mean "queen"?'),
        ("kings", cw.NotationError, '"kings"'),
        ("jacks", cw.NotationError, 'Did you mean "jack"?'),
        ("6 and 7 of clubs", cw.NotationError, "its own suit"),
        ("2 of 3", cw.NotationError, "its own suit"),
        ("a six", cw.NotationError, "could mean two things"),
        ("two 6s", cw.NotationError, "could mean two things"),
        ("2-5", cw.NotationError, '"2-5"'),
        ("2.5", cw.NotationError, '"2.5"'),
        ("K♣♦", cw.NotationError, "needs a rank"),
        ("cat", cw.NotationError, "needs a rank"),
        ("", cw.NotationError, "at least one card"),
        (" , ", cw.NotationError, "at least one card"),
        ([], cw.NotationError, "at least one card"),
        (None, cw.NotationError, "None"),
        (True, cw.NotationError, "True"),
        (7.5, cw.NotationError, "7.5"),
        (b"K", cw.NotationError, "b'K'"),
        ("K " * 501, cw.NotationError, "1,000 characters"),
        (itertools.repeat("K"), cw.NotationError, "1,000 characters"),
        ("K♣ K♣", cw.IllegalShotError, "only one K♣"),
        ("7 7 7 7 7", cw.IllegalShotError, "only four 7s"),
        ("A K", cw.IllegalShotError, "an Ace cannot go with a face card"),
    ],
    ids=lambda value: str(value)[:20] if isinstance(value, str | list) else type(value).__name__,
)
def test_a_refusal_names_the_cause(typed, error, words):
    with pytest.raises(error, match=re.escape(words)):
        Shot(typed)


def test_a_shot_is_its_cards_in_any_order():
    shot = Shot("K♣ 6♦")
    assert len(shot) == 2
    assert [str(card) for card in shot] == ["K♣", "6♦"]
    assert {shot: "found"}[Shot("6d kc")] == "found"
    assert [card in shot for card in ("K", "kc", Card("6d"), "K♦", 7)] == [True] * 3 + [False] * 2
    assert shot != Shot("K 6")
    assert Shot("7 7 8") != Shot("7 8 8")
    assert pickle.loads(pickle.dumps(shot)) == copy.deepcopy(shot) == shot
    with pytest.raises(TypeError):
        sorted([shot, Shot("2")])


def test_a_card_knows_its_name_and_cannot_change():
    card = Card("kc")
    assert (card.rank, card.suit, card.name, Card("6").name) == ("K", "clubs", "King of clubs", "6")
    with pytest.raises(AttributeError):
        card.rank = "Q"
    with pytest.raises(cw.NotationError, match="two cards, not one"):
        Card("K 6")

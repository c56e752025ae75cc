import pytest

from cardwidgets.core.games import node_of
from cardwidgets.scenes.tennis.narration import details_for, narrate
from cardwidgets.tennis import Game
from tests.tennis.by_hand import DECK


def last_words(game, shown):
    headline, details, _ = narrate(node_of(game))
    return f"{headline} {details_for(details, (0, 1) if shown else ())}"


@pytest.mark.parametrize(
    ("hand", "words"),
    [("A♠ 2♠", "Ana could have returned K♥ with A♠, but chose not to."), ("2♠", "Ana had nothing")],
)
def test_a_concession_tells_of_a_return_only_when_the_hand_shows(hand, words):
    game = Game.from_position((hand, "3♦"), "K♥")
    game.concede()
    assert words in last_words(game, shown=True)
    assert last_words(game, shown=False) == (
        "Ana concedes, so Ben wins the round and a point. Whoever can't or won't return a shot "
        "loses the round. The winner draws one card and the loser three."
    )


def test_a_draw_is_named_only_when_the_hand_shows():
    game = Game.from_position(("A♥", "3♦"), "Q♦", stack="7♥")
    game.play("A")
    told = "Ana returns Q♦ with A♥. An Ace beats any face card. Ana draws "
    assert last_words(game, shown=True) == told + "7♥."
    assert last_words(game, shown=False) == told + "one card."


def test_empty_piles_are_explained():
    game = Game.from_position((DECK[:26], DECK[26:]))
    game.play("2♣")
    assert last_words(game, shown=False).endswith("No card is left for Ana to draw.")
    game.play("3♥")
    assert "the discards were shuffled into a new one. Ben draws 2♣." in last_words(
        game, shown=True
    )

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.core.games import node_of
from cardwidgets.pictures.markup import MARK
from cardwidgets.scenes.tennis.comparison import comparison_scene
from cardwidgets.scenes.tennis.court import cards_scene
from cardwidgets.scenes.tennis.frames import frames_to


@pytest.mark.parametrize(
    ("caption", "holders"),
    [
        ("Ben is saving that Ace.", [[1]]),
        ("Ben has an A, and Ana the 9♣.", [[1], [0]]),
        ("No ACES here, and no 9s.", [[1], [0]]),
        ("Ana keeps a nine.", [[0]]),
        ("Both hold a Q.", [[0, 1]]),
        ("The Qd stays.", [[1]]),
        ("A 7 is a cheap serve.", None),
        ("As round 9 starts it is 2–9, with 9 cards left.", None),
        ("A King would be nice.", None),
    ],
)
def test_a_caption_waits_for_the_hands_whose_cards_it_names(caption, holders):
    game = tennis.Game.from_position(("7♣ 9♣ Q♣", "A♦ 7♦ Q♦"), stack="3♠ 4♠")
    game.play("7", caption=caption)
    for hands, seats in {"both": {0, 1}, "first": {0}, "second": {1}, "none": set()}.items():
        frame = frames_to(node_of(game))[1]
        told = frame["court"]["told"] | frame["hiding"].get(hands, {})
        assert (told["caption"] == caption) == all(seats & {*each} for each in holders or ())


@pytest.mark.parametrize(
    ("first", "second", "marked", "left_standing"),
    [
        ("K 6", "J Q", ([], [0, 1]), 1),
        ("2 3 4 5", "K", ([0, 1, 2, 3], []), 3),
        ("K", "J", ([], []), 0),
    ],
)
def test_only_the_winner_gets_stars(first, second, marked, left_standing):
    verdict = tennis.compare(first, second)
    assert comparison_scene(verdict)["marked"] == marked
    assert verdict._repr_html_().count(f"4px solid {MARK}") == left_standing


def test_an_empty_court_says_what_it_waits_for():
    start, serve, won = (f["court"] for f in cw.RallyStepper("You: 2; Ben: pass")._frames)
    assert (start["by"], start["awaited"]) == (0, "Your serve goes here")
    assert "awaited" not in serve | won
    game = tennis.play_out(tennis.Game(seed=3, rules=tennis.Rules(2)))
    for frame in frames_to(node_of(game)):
        assert any(frame["court"]["shots"]) != ("awaited" in frame["court"])


def test_plain_text_does_not_count_the_steps_to_a_fault():
    assert repr(cw.RallyStepper("9, 3, K")) == repr(cw.RallyStepper("9, 10, K"))


def test_a_court_without_what_is_told_is_the_same_whatever_the_verdict():
    def court(rules):
        return cards_scene(node_of(tennis.rally("5♣, 5♦", rules=rules)), ())

    assert court(tennis.Rules(allow_match=False)) == court(tennis.Rules())

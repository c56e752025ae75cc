"""Every sentence in a scene is right for a player named "You"."""

import json
import re

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.core.games import node_of
from cardwidgets.scenes.fourcard import frames as fourcard_frames
from cardwidgets.scenes.tennis.frames import frames_to
from cardwidgets.scenes.tennis.transcripts import transcript

# A verb for someone else, a possessive made by rule, or a capital in mid-sentence but for a score.
SLIP = re.compile(r"\b[Yy]ou (?!pass\b)[a-z]+s\b|You's|[a-z,] Your?\b(?! \d)")


def test_a_rally_is_told_to_you():
    frames = frames_to(node_of(tennis.rally("2, 9, K, pass", players=("Ana", "You"))))
    assert [frame["court"]["told"]["headline"] for frame in frames[2:]] == [
        "You return 2 with 9.",
        "Ana returns 9 with K.",
        "You concede, so Ana wins the round.",
    ]
    assert frames[2]["prediction"]["setting"] == "You play 9 against 2."
    fault = frames_to(node_of(tennis.rally("9, 2", players=("Ana", "You"))))[-1]
    assert fault["court"]["told"]["headline"] == "Fault! Your 2 is not good enough."


@pytest.mark.parametrize("players", [("You", "Ben"), ("Ana", "You")], ids=str)
def test_whole_games_have_no_slip(players):
    game = tennis.play_out(tennis.Game(1, players, tennis.Rules(3)), "random", "random")
    four = fourcard.play_out(fourcard.Game(3, players))
    frames = [*frames_to(node_of(game)), *fourcard_frames.game_frames(four)]
    ending = transcript(game).splitlines()[-1]
    text = json.dumps([frames, cw.RallyStepper(game)._actions, ending])
    assert "You discard two cards." in text
    assert SLIP.findall(text) == []

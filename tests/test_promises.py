"""Our two promises: the manual's programs keep working, and saved files keep opening.

A released sample is never rewritten. The other formats' samples are in tests/fourcard and
tests/quiz.
"""

import re
from pathlib import Path

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.scenes.tennis.transcripts import transcript
from tests.examples import examples_in, run_examples

SAMPLES = Path(__file__).with_name("samples")


def lines(name):
    return (SAMPLES / name).read_text(encoding="utf-8").splitlines()


def released_examples():
    """The examples of each page and lesson of 9686a86. A line with `####` heads each."""
    text, found = (SAMPLES / "examples-1.txt").read_text(encoding="utf-8"), {}
    text = text.replace("never gets a say", "doesn't count")  # Wording is not promised.
    for page, language, code in re.findall(r"(?ms)^#### (\S+) (\w+)\n(.*?)(?=^#### |\Z)", text):
        found.setdefault(page, []).append((language, code))
    return found


@pytest.mark.parametrize("page", released_examples())
def test_the_released_examples_still_run(page, tmp_path, monkeypatch):
    """Lessons are slow, so one whose code is the same today is left to test_lessons.py."""
    released, today = released_examples()[page], SAMPLES.parents[1] / page
    if today.suffix != ".ipynb" or examples_in(today) != released:
        monkeypatch.chdir(tmp_path)
        run_examples(released, page)


def test_a_saved_game_opens_whole():
    game = cw.load(SAMPLES / "tennis-1.game")
    assert (game.players, game.seed) == (("Zoë", "李"), "sample")
    assert game.rules == tennis.Rules(points_to_win=2, number="highest")
    assert (game.moves[2].action, game.moves[2].caption) == ("let", "Two lines,\nand a # sign.")
    moves = [line for line in lines("tennis-1.game") if line[:1].isdigit()]
    assert (len(game.moves), game.is_over) == (len(moves), True)


def test_a_saved_position_opens_whole():
    game = cw.load(SAMPLES / "position-1.game")
    assert (game.score, game.turn, game.server, str(game.table)) == ((2, 1), 1, 1, "K♣ 6♣")
    assert [" ".join(map(str, hand)) for hand in game.hands] == ["2♣ 3♥", "J♣ Q♣ A♣"]
    assert sorted(map(str, game.discards)) == ["5♦", "9♣"]


def test_a_saved_rally_opens_whole():
    rally = cw.load(SAMPLES / "rally-1.game")
    rules = tennis.Rules(allow_match=False)
    assert rally == tennis.rally("2 3, Q♦, pass", players=("Mika", "Sam"), rules=rules)
    assert rally.captions == ("", "A face!", "")


def playthrough():
    """Lets, a willing concession and reshuffles, so that any change of rules shows in the diff."""
    game = tennis.Game(seed="playthrough", rules=tennis.Rules(points_to_win=3))
    game = tennis.play_out(game).at(2)
    game.let()
    game = tennis.play_out(game).at(12)
    game.concede()
    return transcript(tennis.play_out(game))


def test_the_playthrough_is_unchanged():
    assert playthrough().splitlines() == lines("tennis-playthrough.txt")

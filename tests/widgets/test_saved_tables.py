"""Downloading a table's game, and opening it again."""

import base64

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from tests.widgets.tennis_tables import follow_the_coach, record, scene
from tests.widgets.views import ask


def upload(table, content):
    data = content.encode() if isinstance(content, str) else content
    return ask(table, "open", data=base64.b64encode(data).decode())


def thrifty(view):
    return view.minimal_shots()[0]


@pytest.mark.parametrize(
    ("opponent", "key"), [("strong", "strong"), (None, "friend"), (thrifty, "own")]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_download_resumes_with_its_opponent(opponent, key, encoding):
    table = cw.TennisTable(opponent, seed=5, players=("Zoë", "</script>"))
    for _ in range(9):
        follow_the_coach(table)
    text = record(table)
    assert cw.loads(text).to_text() == table.game.to_text()
    other = cw.TennisTable(thrifty)
    assert upload(other, text.replace("\n", "\r\n").encode(encoding)) == ""
    assert other._new_game["opponent"] == key
    assert record(other) == text


def test_the_comment_that_names_the_opponent_keeps_its_meaning():
    text = tennis.Game(seed=1).to_text()
    table = cw.TennisTable("random")
    upload(table, text)
    assert scene(table)["setting"]["roles"] == ("you", "random bot")
    upload(table, text + "# Player 1 is the bot: strong\n")
    assert scene(table)["setting"]["roles"] == ("strong bot", "you")
    upload(table, text + "# Two people are playing.\n")
    assert table._new_game["opponent"] == "friend"
    upload(table, text + "# Player 2 is your own bot: thrifty\n")
    assert table._new_game["opponent"] == "steady"
    assert '"thrifty", which this table does not have' in scene(table)["note"]["words"]
    upload(table, tennis.Game(players=("Ana", "Strong")).to_text())
    assert table._new_game["opponent"] == "strong"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a game of Catgirl Tennis"),
        (b"\x89PNG\0\0\0\0\0", "not a text file"),
        (b"2, 3, pass", "not a game of Catgirl Tennis"),
        (fourcard.Game(seed=1).to_text(), "not a game of Catgirl Tennis"),
        (tennis.Game(seed=1).to_text().removesuffix("End\n"), "cut short"),
        (tennis.Game(seed=1).to_text().replace("End", "1. Ana: let\nEnd"), "Line 10"),
        (b"x" * 2_000_001, "2 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_says_why_and_keeps_the_game(content, cause):
    table = cw.TennisTable(seed=2)
    game, before = table.game, scene(table)
    assert cause in upload(table, content)
    assert table.game is game
    assert scene(table) == before


def test_a_game_and_one_played_on_from_it_both_resume():
    table = cw.TennisTable(seed=5)
    for _ in range(6):
        follow_the_coach(table)
    ask(table, "review")
    assert ask(table, "play_from", step=2, seat=1) == ""
    assert scene(table, "side")["setting"]["near"] == 0  # The bot's seat would show its hand.
    again = cw.TennisTable()
    assert ask(again, "resume", files=table._work["files"]) == ""
    assert (again._place, again.game.to_text()) == ("side", table.game.to_text())
    assert again.continuation.to_text() == table.game.at(2).to_text()


@pytest.mark.parametrize("make", [cw.TennisTable, cw.FourCardTable])
def test_a_game_is_personal_once_someone_has_given_a_name(make):
    assert not make()._work["personal"]
    assert not make(opponent=None)._work["personal"]
    assert make(players=("Kim", "Bot"))._work["personal"]


def test_redo_takes_back_each_undo_until_another_move_is_made():
    table = cw.TennisTable(None)
    table.game = tennis.play_out(tennis.Game(1)).at(5)
    played = table.game.moves
    for request in ("undo", "undo", "redo", "redo"):
        assert ask(table, request, table="game") == ""
    assert table.game.moves == played
    assert table._tables["game"]["task"]["kind"] == "cover"
    ask(table, "undo", table="game")
    table.game.concede()
    ask(table, "ping")
    ask(table, "redo", table="game")  # This only finds that Python has moved.
    assert ask(table, "redo", table="game") == "There is no move to redo."

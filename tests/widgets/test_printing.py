"""What a learner's bot prints shows at the table."""

import sys
import threading

import cardwidgets as cw
from cardwidgets import tennis
from tests.widgets.tennis_tables import do, scene
from tests.widgets.views import ask


def printed_by(bot):
    table = cw.TennisTable(bot)
    table.game = tennis.Game.from_position(("2♣", "3♦ K♦"), "9♣", turn=1)
    do(table, "reply")
    return scene(table)["printed"]


def test_a_tennis_bots_words_show_even_when_it_fails(capsys):
    def chatty(view):
        print("facing", view.table)
        print("oh no", end="", file=sys.stderr)

    assert printed_by(chatty) == "facing 9♣\noh no\n"
    assert capsys.readouterr() == ("", "")


def test_only_the_end_of_a_flood_is_kept():
    def flood(_view):
        for number in range(20_000):
            print(number)
        return "K♦"

    printed = printed_by(flood)
    assert printed.startswith("…")
    assert printed.endswith("19998\n19999\n")
    assert len(printed) < 5_000


def test_a_cell_that_prints_meanwhile_keeps_its_own_words(capsys):
    def bot(_view):
        cell = threading.Thread(target=print, args=["from a cell"])
        cell.start()
        cell.join()
        return "K♦"

    assert printed_by(bot) == ""
    assert capsys.readouterr().out == "from a cell\n"


def test_a_four_card_bots_words_show_until_the_next_game():
    def chatty(view):
        print("facing", view.firsts[0])
        return "x 4"

    table = cw.FourCardTable(opponent=chatty, stack="x 1, x 1, x 2, x 2, wild, wild, wild, wild")
    ask(table, "move", action="pick", seat=0, choice=0)
    assert table._scene["printed"] == "facing x 1\n"
    ask(table, "new")
    assert table._scene["printed"] == ""

import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.scenes.fourcard.table import worth_scene
from tests.fourcard.test_simulations import BEHIND, facing_a_four
from tests.widgets.views import ask, still

WILD_FACING_A_4 = "wild, x 1, x 2, x 3, circle 4, circle 4, square 4, square 4"
TWO_WILDS = "wild, x 1, x 2, x 3, blank, blank, blank, blank"


def upload(table, text):
    return ask(table, "open", data=base64.b64encode(text.encode("utf-16")).decode())


def test_the_computer_answers_and_a_round_stays_until_the_next_is_dealt():
    table = cw.FourCardTable(seed=1, stack="x 1, x 1, x 2, x 2, wild, wild, wild, wild")
    assert ask(table, "move", action="pick", seat=0, choice=0) == ""
    assert (table.game.score, table._scene["task"]) == ((0, 4), {"kind": "next"})
    assert "Deal the next one first" in ask(table, "move", action="pick", seat=0, choice=0)
    ask(table, "deal")
    assert table._scene["frames"][-1]["round"] == "Round 2"
    ask(table, "undo")
    assert table.game.moves == ()


def test_a_repeated_request_plays_once():
    table = cw.FourCardTable(seed=1, opponent=None)
    at = table._revision
    ask(table, "move", action="pick", at=at, seat=0, choice=0)
    ask(table, "move", action="pick", at=at, seat=1, choice=0)
    assert len(table.game.moves) == 1


def test_a_move_out_of_turn_changes_nothing():
    table = cw.FourCardTable(seed=1)
    assert "the computer's" in ask(table, "move", action="pick", seat=1, choice=0)
    assert "cannot declare a wild now" in ask(table, "move", action="declare", seat=0, choice="x 1")
    assert "no wild to declare" in ask(table, "weigh")
    assert table.game.moves == ()


def test_what_each_choice_is_worth_is_told_only_when_asked():
    table = cw.FourCardTable(seed=1, stack=WILD_FACING_A_4)
    ask(table, "move", action="pick", seat=0, choice=0)
    assert table._scene["worth"] == {}
    ask(table, "weigh")
    # The 38 unseen cards hold 104 points: 80 on plain cards less a 4, and seven wilds.
    assert [row["cells"] for row in table._scene["worth"]["rows"]] == [
        ["square 4", "tie", "0", "0"],
        ["triangle, circle or x, any number", "follow-up", "2.74", "2.74"],
        ["square 1 to 3", "same shape", "0", "4"],
    ]


def test_a_chance_to_win_is_told_in_the_last_round_where_it_is_exact():
    rows = worth_scene(facing_a_four(BEHIND))["rows"]
    # Of 13 × 12 pairs of last cards, 9 win and 21 draw.
    assert [row["cells"][4] for row in rows] == ["0%", "6%, and 13% to draw", "0%"]


def test_the_first_of_two_declarations_is_not_drawn():
    table = cw.FourCardTable(seed=1, stack=TWO_WILDS, opponent=None)
    ask(table, "move", action="pick", seat=1, choice=0)
    ask(table, "move", action="pick", seat=0, choice=0)
    ask(table, "uncover", view="ours")
    ask(table, "move", action="declare", seat=0, choice="circle 3")
    assert (table._scene["task"]["seat"], table._scene["task"]["cover"]["button"]) == (
        1,
        "I am Ben",
    )
    assert "circle" not in json.dumps(table._scene["frames"]) + still(table)


def test_a_bot_that_fails_changes_nothing():
    table = cw.FourCardTable(seed=1, stack=TWO_WILDS, opponent=lambda view: None)
    assert "failed in round 1" in ask(table, "move", action="pick", seat=0, choice=1)
    assert table.game.moves == ()


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"players": ("Ana", "Ben")},
        {"opponent": None},
        {"opponent": None, "players": ("Zoë", "李")},
    ],
)
def test_a_download_resumes_with_the_same_people(options):
    first = cw.FourCardTable(seed=1, stack=TWO_WILDS, **options)
    ask(first, "move", action="pick", seat=0, choice=0)
    second = cw.FourCardTable(opponent="strong" if "opponent" in options else None)
    assert upload(second, first._work["files"]["main"]) == ""
    assert second.game.to_text() == first.game.to_text()
    assert second._scene["task"] == first._scene["task"]


def test_a_bad_file_keeps_the_game():
    table = cw.FourCardTable(seed=1)
    ask(table, "move", action="pick", seat=0, choice=0)
    record = table.game.to_text()
    assert "cut short" in upload(table, record[:-5])
    assert "not a game of 4 Card!" in upload(table, tennis.Game(seed=1).to_text())
    assert "not a game of 4 Card!" in upload(table, "shopping list")
    assert table.game.to_text() == record


def test_a_game_changed_from_python_is_drawn_again_before_any_move():
    table = cw.FourCardTable(seed=1)
    fourcard.play_out(table.game)
    assert "changed from Python" in ask(table, "move", action="pick", seat=0, choice=0)
    assert table._scene["task"]["kind"] == "over"


def test_a_table_that_is_run_again_deals_new_games():
    tables = [cw.FourCardTable(seed="class"), cw.FourCardTable(seed="class")]
    first = tables[0].game.deal
    for table in tables:
        ask(table, "new", two_people=True)
    assert len({tables[0].game.deal, tables[1].game.deal, first}) == 3
    assert tables[0]._scene["task"]["seats"] == [0, 1]


def test_an_observer_hears_of_each_move():
    table, heard = cw.FourCardTable(seed=1, opponent=None), []
    table.observe(lambda news: heard.append(len(news.new.moves)), "game")
    ask(table, "move", action="pick", seat=0, choice=0)
    ask(table, "review")
    ask(table, "undo")
    assert heard == [1, 0]


JUNK = st.sampled_from([0, 1, 3, 9, None, True, "x 4", "wild", "circle 1", [], {"a": 1}])
ACTIONS = st.sampled_from(["pick", "declare", "last"])
MOVE = {"action": ACTIONS, "seat": st.just(0) | JUNK, "choice": JUNK}
REQUESTS = st.one_of(
    st.tuples(st.just("move"), st.just({"action": "pick", "seat": 0, "choice": 0})),
    st.tuples(st.just("move"), st.fixed_dictionaries(MOVE)),
    st.tuples(st.just("move"), st.fixed_dictionaries(MOVE | {"action": JUNK})),
    st.tuples(st.just("open"), st.fixed_dictionaries({"data": JUNK})),
    st.tuples(st.sampled_from(["deal", "undo", "new", "weigh", "review", "move"]), st.just({})),
)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(st.lists(st.tuples(REQUESTS, st.booleans()), min_size=10, max_size=30))
def test_stale_and_malformed_requests_leave_a_sound_game(requests):
    table = cw.FourCardTable(seed=1, rules=fourcard.Rules(look=True), stack=TWO_WILDS)
    for (name, arguments), stale in requests:
        before = table.game.to_text()
        problem = ask(table, name, at=table._revision - stale, **arguments)
        assert "Python ran into" not in problem
        assert table._work["files"]["main"].startswith(table.game.to_text())
        assert not (problem or stale) or table.game.to_text() == before
    assert cw.loads(table.game.to_text()).moves == table.game.moves
    table.close()

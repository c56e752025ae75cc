"""Votes, own pace and games, and the marks that come of them."""

import asyncio
import csv
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest

import cardwidgets as cw
from cardwidgets import quiz
from cardwidgets.room.activities import own_pace
from cardwidgets.room.serving import school
from cardwidgets.room.serving.doors import RoomSettings
from tests.browser.classroom import LESSON
from tests.room.rooms import Desk, Device

# By hand: the second shot wins each.
QUIZ = "Title: Faces\nwins: K 2 against J 8\nwins: A against 2\nwins: 10 9 against J"


def refused(cause):
    return pytest.raises(cw.CardError, match=cause)


def test_the_first_vote_counts_and_both_spreads_are_shown():
    desk = Desk("Ana", "Ben", "Cy")
    ana, ben, cy = desk.devices
    desk.start("together", QUIZ)
    desk.show(0)
    for device in (ana, ben):
        device.ask("vote", answer="first")
    old_key = cy.scene["key"]
    for _ in range(2):
        tally = desk.ask("vote_again", key="None 0")["tally"]
    assert (tally["counts"], tally["spread"]) == ([], [{"label": "K 2 wins", "votes": "2"}])
    with refused("too late"):
        cy.ask("vote", key=old_key, answer="first")
    for device, answer in ((ana, "second"), (ben, "first"), (cy, "second")):
        device.ask("vote", answer=answer)
    tally = desk.show(0, closed=True)
    assert tally["counts"] == [1, 0, 2]
    assert tally["spread"] == [
        {"label": "J 8 wins", "votes": "0 → 2", "right": True},
        {"label": "K 2 wins", "votes": "2 → 1", "right": False},
    ]
    assert "King" in tally["mixUp"]
    assert ["uncounted" in each.scene for each in desk.devices] == [True, False, False]
    assert desk.sheet[1:] == [["Ana", "0", "1", "0"], ["Ben", "0", "1", "0"], ["Cy", "1", "1", "1"]]


def test_a_vote_after_the_answer_was_shown_earns_nothing():
    desk = Desk("Ana", "Ben")
    desk.start("together", QUIZ)
    desk.show(0)
    desk.devices[0].ask("vote", answer="second")
    desk.show(0, closed=True)
    desk.show(0)
    desk.devices[1].ask("vote", answer="second")
    desk.show(0, closed=True)
    assert "earns no mark" in desk.devices[1].scene["uncounted"]
    assert desk.sheet[1:] == [["Ana", "1", "1", "1"], ["Ben", "0", "1", ""]]


def test_a_vote_that_was_on_its_way_when_the_projector_moved_on_is_kept():
    desk = Desk("Ana")
    desk.start("together", QUIZ)
    desk.show(0)
    key = desk.devices[0].scene["key"]
    desk.show(1)
    desk.devices[0].ask("vote", key=key, answer="second")
    assert desk.sheet[1] == ["Ana", "1", "1", "1"]


def test_a_move_is_judged_in_python():
    desk = Desk("Ana", "Ben")
    ana, ben = desk.devices
    desk.start("together", LESSON, "walkthrough")
    desk.show(0, page=1)
    eight, four = (
        next(c for c in ana.scene["move"]["turn"]["choosable"] if c[0] == n) for n in "84"
    )
    for answer, cause in (("play K♠", "in your hand"), ("play", "some cards"), ("right", "A move")):
        with refused(cause):
            ana.ask("vote", answer=answer)
    ana.ask("vote", answer=f"play {eight}")
    ben.ask("vote", answer=f"play {four}")
    spread = desk.show(0, page=1, closed=True)["spread"]
    assert {row["label"]: row["right"] for row in spread} == {eight: True, four: False}
    assert ben.scene["move"]["acting"]
    assert [row[1] for row in desk.sheet[1:]] == ["1", "0"]


def test_a_poll_and_a_wild_take_votes_but_earn_no_mark():
    desk = Desk("Ana")
    (ana,) = desk.devices
    desk.start(
        "together", "# T\n```fourcard\n? wild as circle 4 against circle 2\n```", "walkthrough"
    )
    poll = {"question": "How often?", "choices": ["1 in 4", "1 in 5"]}
    desk.show(9, page=0, poll=poll)
    ana.ask("vote", answer="0")
    assert desk.show(9, page=0, poll=poll, closed=True)["counts"] == [1, 0]
    assert "right" not in ana.scene["question"]["said"]
    desk.show(9, page=0, poll=poll, closed=True, right=[1])
    assert ana.scene["question"]["said"]["right"] is False
    desk.show(1, page=0)
    ana.ask("vote", answer="circle 4")
    assert desk.show(1, page=0, closed=True)["spread"] == [{"label": "circle 4", "votes": "1"}]
    assert desk.files["main"] == ""


def test_own_pace_shows_who_is_where_and_who_is_stuck_on_what(monkeypatch):
    desk = Desk("Ana", "Ben", "Cy")
    ana, ben, _ = desk.devices
    desk.start("own", QUIZ)
    with refused("Answer this question first"):
        ana.ask("next", step=0)
    with refused("not been asked yet"):
        ana.ask("answer", step=1, answer="second")
    for step in range(3):
        ana.ask("answer", step=step, answer="second")
        with refused("already answered"):
            ana.ask("answer", step=step, answer="first")
        ana.ask("next", step=step)
    for step in range(2):
        ben.ask("next", step=step - 1)
        ben.ask("answer", step=step, answer="first")
    assert ana.scene["said"]["headline"] == "You got 3 of 3 right."
    progress = desk.room.scene()["progress"]
    assert [place["names"] for place in progress["places"]] == [["Cy"], ["Ben"], [], ["Ana"]]
    assert progress["stuck"] == [{"label": quiz.RULES["ace-is-low"].label, "names": ["Ben"]}]
    monkeypatch.setattr(own_pace, "STUCK_SECONDS", -1)
    assert [each["names"] for each in desk.room.scene()["progress"]["stuck"]] == [["Ben"], ["Cy"]]


def test_an_activity_goes_on_from_where_it_was_and_a_latecomer_starts_it():
    desk = Desk("Ana")
    (ana,) = desk.devices
    desk.start("own", QUIZ)
    key = ana.ask("answer", step=0, answer="second")["key"]
    desk.start("own", "wins: 3 against 2")
    with refused("already answered"):
        ana.ask("answer", key=key, step=0, answer="first")
    with refused("too late"):
        ana.ask("next", key=key, step=0)
    assert "item" not in ana.scene["question"]
    desk.start("own", QUIZ)
    assert "item" in ana.scene["question"]
    assert Device(desk.room, "Ben").scene["question"]["heading"] == "Question 1 of 3"


@pytest.mark.parametrize("activity", ["play", "together", "own"])
def test_an_answer_that_was_on_its_way_as_the_class_turned_still_counts(activity):
    desk = Desk("Ana")
    (ana,) = desk.devices
    desk.start("own", QUIZ)
    key = ana.scene["key"]
    desk.start(activity, "wins: 3 against 2")
    rows = ana.ask("answer", key=key, step=0, answer="second")["file"].splitlines()
    assert [row["Result"] for row in csv.DictReader(rows)].count("right") == 1


def test_a_walkthroughs_move_cannot_be_claimed_right_and_its_free_game_can_be_played():
    desk = Desk("Ana")
    (ana,) = desk.devices
    desk.start("own", f"{LESSON}\n## Go\n```play\ntennis against gentle\n```", "walkthrough")
    with refused("An answer"):
        ana.ask("answer", step=1, answer=0)
    with refused("no game"):
        ana.ask("play", page=0)
    ana.ask("place", page=3, step=0)
    assert ana.ask("play", page=3)["tennis"]["setting"]["players"] == ("Ana", "Mochi")
    assert ana.ask("hint")["tennis"]["note"]
    assert ana.ask("leave")["walked"]["place"] == {"page": 3, "step": 0}


def test_material_that_needs_the_notebooks_code_is_refused_with_the_reason():
    desk = Desk("Ana")
    with refused("runs none of your notebook's code.*thrifty"):
        desk.start("own", "# T\n```play\ntennis against thrifty\n```", "walkthrough")
    assert "activity" not in desk.room.scene()


def test_names_are_told_apart_renamed_and_kept_as_text():
    desk = Desk("Sam", " sam ", "=1+1", "Rude")
    desk.start("own", QUIZ)
    desk.devices[1].ask("answer", step=0, answer="second")
    for name, cause in (("", "Type your name"), ("\u200b", "Type your name"), ("x" * 31, "30")):
        with refused(cause):
            desk.room.join(name)
    with refused("Someone else has that name"):
        desk.ask("rename", number=2, name="SAM")
    desk.ask("rename", number=2, name="Sam B")
    desk.ask("remove", number=4)
    desk.ask("remove", number=2)
    assert desk.sheet[1:] == [
        ["'=1+1", "0", "3", ""],
        ["Sam", "0", "3", ""],
        ["Sam B", "1", "3", "1"],
    ]


def test_joins_are_capped_even_when_learners_are_removed():
    desk = Desk()
    for number in range(1, 301):
        desk.room.join("Sam")
        desk.ask("remove", number=number)
    with refused("300 joins"):
        desk.room.join("Sam")


def test_marks_outlast_the_room_and_a_learners_own_file_counts_once(tmp_path):
    desk = Desk("Ana")
    (ana,) = desk.devices
    desk.start("together", QUIZ)
    desk.show(0)
    ana.ask("vote", answer="second")
    desk.show(0, closed=True)
    desk.start("own", QUIZ)
    ana.ask("answer", step=0, answer="second")
    (file := tmp_path / "ana.csv").write_text(ana.scene["file"], "utf-8")
    assert sorted(results.score for results in quiz.merge(file).learners) == [(1, 1), (1, 3)]

    next_day = Desk("Ben", "Ana", marks=desk.files, opened="Tuesday")
    next_day.start("own", QUIZ)
    dropped = [{"place": "ana.csv", "data": b64encode(file.read_bytes()).decode()}]
    next_day.ask("guest", page="marks", message={"request": "add", "arguments": {"files": dropped}})
    assert next_day.sheet == [
        ["Name", "Total", "Out of", "Faces (out of 3)", "Faces, together (out of 1)"],
        ["Ana (Room of Monday)", "2", "4", "1", "1"],
        ["Ana (Room of Tuesday)", "0", "3", "", ""],
        ["Ben", "0", "3", "", ""],
    ]
    assert next(csv.reader(next_day.files["every"].splitlines()[1:]))[:2] == ["Name", "Right"]


def test_a_cat_takes_an_odd_seat_a_latecomers_and_a_removed_players():
    desk = Desk("Ana", "Ben", "Cy")
    desk.start("play")
    desk.ask("games", kind="quick")
    Device(desk.room, "Di")
    pair, odd, late = (row["players"] for row in desk.room.scene()["games"]["rows"])
    assert ({*pair, odd[0]}, odd[1], late) == ({"Ana", "Ben", "Cy"}, "Mochi", ("Di", "Mochi"))
    with refused("Only a finished game"):
        desk.ask("step_through", number=1)
    leaver, stayer = (next(d for d in desk.devices if d.learner.name == name) for name in pair)
    assert stayer.scene["tennis"]["task"]["kind"] == "wait"
    for request, cause in (("hint", "not your turn"), ("reply", "not a bot"), ("undo", "late")):
        with refused(cause):
            stayer.ask(request)
    desk.ask("remove", number=leaver.learner.number)
    assert stayer.scene["tennis"]["setting"]["players"] == ("Mochi", pair[1])
    assert stayer.ask("reply")["tennis"]["task"]["kind"] == "turn"
    with refused("too late"):
        stayer.ask("reply", at=0)


def test_a_lonely_laptop_says_what_usually_blocks_it(monkeypatch):
    async def details():
        server = school.School(RoomSettings(address="127.0.0.1"), "/room", {})
        server.open("", 0, "", {})
        said = [server.scene()["door"]["details"]]
        monkeypatch.setattr(school, "LONELY_SECONDS", -1)
        said.append(server.scene()["door"]["details"])
        server.room.join("Kim")
        said.append(server.scene()["door"]["details"])
        server.close()
        return said

    with ThreadPoolExecutor(1) as apart:  # A browser test may have left this thread a loop.
        said = apart.submit(asyncio.run, details()).result()
    assert ["firewall" in each for each in said] == [False, True, False]


def test_mended_words_lose_no_answer_and_split_no_row():
    desk = Desk("Ana")
    (ana,) = desk.devices
    desk.start("together", LESSON, "walkthrough")
    desk.show(0, page=0)
    ana.ask("vote", answer="second")
    desk.start("own", LESSON, "walkthrough")
    ana.ask("answer", step=0, answer=2)
    ana.ask("place", page=1, step=0)
    before, walked = desk.sheet, ana.scene["walked"]
    assert before[1] == ["Ana", "2", "4", "1", "1"]

    mended = LESSON.replace("## Faces", "## First\n\nHello.\n\n## Faces")
    desk.start("own", mended, "walkthrough")
    assert ana.scene["walked"] == walked
    desk.start("together", mended, "walkthrough")
    desk.show(0, page=1)
    with refused("already voted"):
        ana.ask("vote", answer="first")
    assert desk.sheet == before

    desk.start("own", LESSON.replace("J 8", "J 9"), "walkthrough")  # Another question.
    ana.ask("answer", step=0, answer=2)
    assert desk.sheet[0][-1] == "Year 7 (2) (out of 3)"
    assert desk.sheet[1:] == [["Ana", "3", "7", "1", "1", "1"]]


def test_a_dropped_file_joins_the_only_learner_of_its_name():
    desk = Desk("Ana")
    desk.start("own", QUIZ)
    files = []
    for name in ("ana", "Bo"):
        (results := quiz.Results("wins: 3 against 2", name)).answer(1, "first")
        files.append(
            {"place": f"{name}.csv", "data": b64encode(results.to_csv().encode()).decode()}
        )
    desk.ask("guest", page="marks", message={"request": "add", "arguments": {"files": files}})
    assert [row[:3] for row in desk.sheet[1:]] == [["Ana", "1", "4"], ["Bo", "1", "1"]]

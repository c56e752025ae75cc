import json

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from tests.widgets.views import ask, receive, still


def short_game(players=None):
    game = tennis.Game.from_position(
        ("7♣ 9♣ K♣", "4♦ 8♦ Q♦ A♦"), stack="2♠ 3♠ 5♠ 6♠", seed=1, players=players
    )
    game.play("7")
    game.play("8")
    game.concede()
    return game


def tried(stepper, step, text):
    assert ask(stepper, "try", step=step, text=text) == ""
    return stepper._trial


def keep(stepper, step, *texts):
    for text in texts:
        assert ask(stepper, "keep", step=step, text=text) == ""
        step = None


def moves(stepper):
    return [frame["line"]["what"] for frame in stepper._frames[1:]]


def labels(stepper):
    return [choice["label"] for choice in stepper._lines["choices"]]


def resume(stepper, text):
    return ask(stepper, "resume", files={"lines": text})


def test_a_try_is_judged_beside_the_move_that_was_played_and_changes_nothing():
    stepper = cw.RallyStepper("K, Q 2, pass", step=2)
    trial = tried(stepper, 2, "10 10 9")
    assert (trial["played"]["comparison"]["shots"], trial["played"]["legal"]) == (
        ("K", "Q 2"),
        True,
    )
    assert (trial["tried"]["comparison"]["shots"][1], trial["tried"]["legal"]) == ("10 10 9", False)
    assert "mayKeep" not in trial
    assert "not good enough" in ask(stepper, "keep", step=2, text="10 10 9")
    assert tried(stepper, 2, "2 2 2 2")["keep"] == "Keep as a side line"
    assert tried(stepper, 2, "2 q")["keep"] == "Back to that move"
    assert (moves(stepper), stepper._work["summary"]) == (["K", "Q 2", "concedes"], "")


@pytest.mark.parametrize(
    ("source", "step", "text", "words"),
    [
        ("K, A", 2, "A K", "an Ace cannot"),
        ("K♣, A", 2, "K♣", "only one K♣"),
        ("K, A", 1, "pass", "cannot concede"),
        ("K, A", 1, "let", "nobody can call a let"),
        (short_game(), 2, "K", "does not hold K"),
        (short_game(), 2, "let", "Nobody can call a let"),
        (short_game(), 4, "K", "just drawn"),
    ],
)
def test_a_move_that_cannot_be_made_says_why(source, step, text, words):
    stepper = cw.RallyStepper(source)
    assert words in tried(stepper, step, text)["message"]
    assert words in ask(stepper, "keep", step=step, text=text)
    assert not stepper._lines["canUndo"]


def test_a_side_line_is_kept_gone_on_with_left_removed_and_taken_back():
    game = short_game()
    stepper = cw.RallyStepper(game, step=2)
    assert "3♠" not in json.dumps(tried(stepper, 2, "Q"), ensure_ascii=False)  # Its draw.
    keep(stepper, 2, "Q", "K")
    assert (moves(stepper), stepper.step) == (["7♣", "Q♦", "K♣"], 3)
    assert [" ".join(hand["cards"]) for hand in stepper._frames[3]["court"]["hands"]] == [
        "9♣ 2♠ 5♠",
        "4♦ 8♦ A♦ 3♠",
    ]
    ask(stepper, "play_from", step=3)
    assert str(stepper.continuation.table) == "K♣"
    keep(stepper, 1, "let")
    assert labels(stepper) == ["Main line", "Step 2: Q♦", "Step 1: let"]
    ask(stepper, "line", place=1)
    assert (stepper.step, stepper.last_step) == (2, 3)
    ask(stepper, "remove_line")
    assert (moves(stepper), len(labels(stepper))) == (["7♣", "8♦", "concedes"], 2)
    ask(stepper, "take_back")
    assert moves(stepper) == ["7♣", "Q♦", "K♣"]
    for _ in range(3):
        ask(stepper, "take_back")
    assert (labels(stepper), stepper.step, stepper._work["summary"]) == (["Main line"], 2, "")
    assert "nothing to take back" in ask(stepper, "take_back")
    assert game.to_text() == short_game().to_text()


def test_a_rally_is_built_on_an_empty_court():
    stepper = cw.RallyStepper(players=("Kim", "Mo"), rules=tennis.Rules(allow_match=False))
    assert stepper._trial["prompt"]["headline"] == "What will Kim serve?"
    assert "empty" in still(stepper)
    keep(stepper, None, "5")
    assert "not good enough" in ask(stepper, "keep", step=None, text="5")
    keep(stepper, None, "J", "pass")
    assert (labels(stepper), stepper._frames[-1]["outcome"]) == (["Main line"], "Mo won")
    assert "is over" in ask(stepper, "keep", step=None, text="A")


def test_side_lines_stop_at_the_depth_that_a_text_can_hold():
    stepper = cw.RallyStepper("K, K")
    for step in range(2, 7):
        keep(stepper, step, "Q", "J")
    assert "at most 5 deep" in tried(stepper, 7, "Q")["message"]


def test_answers_past_the_fork_are_forgotten():
    stepper = cw.RallyStepper("2, 3, 4, 5", predict=True)
    receive(stepper, "update", state={"_answers": {"2": 0, "3": 1, "4": 0}})
    keep(stepper, 3, "K")
    assert stepper._answers == {"2": 0, "3": "shown"}


def test_kept_work_resumes_with_its_own_names_and_can_be_taken_back():
    names = ("Zoë, 李", "Hands")
    first = cw.RallyStepper(short_game(names))
    keep(first, 2, "Q", "K")
    again = cw.RallyStepper(short_game(names))
    assert resume(again, first._walkthrough) == ""
    assert (moves(again), again.step, again._setting["players"]) == (["7♣", "Q♦", "K♣"], 3, names)
    assert again._work["summary"] == first._work["summary"] != ""

    edited = cw.RallyStepper("2, 3")
    assert "no rally" in resume(edited, "# Title\n\n## Page\nWords.")
    assert resume(edited, first._walkthrough) == ""
    assert moves(edited) == ["7♣", "Q♦", "K♣"]
    ask(edited, "take_back")
    assert moves(edited) == ["2", "3"]


def test_a_line_from_a_hand_hides_with_it():
    stepper = cw.RallyStepper(short_game())
    keep(stepper, 2, "Q")
    stepper.hands = "first"
    assert (labels(stepper), moves(stepper)[1]) == (["Main line"], "8♦")
    assert "hidden" in ask(stepper, "line", place=1)
    # Whether or not the card is held, the answer is the same.
    assert tried(stepper, 2, "Q") | {"text": "J"} == tried(stepper, 2, "J")
    assert "hidden" in ask(stepper, "keep", step=2, text="Q")
    stepper.hands = "both"
    assert labels(stepper) == ["Main line", "Step 2: Q♦"]


def test_take_back_never_deletes_a_line_that_is_hidden():
    stepper = cw.RallyStepper(short_game())
    keep(stepper, 1, "9")
    keep(stepper, 2, "Q")
    stepper.hands = "first"
    assert labels(stepper) == ["Main line"]
    ask(stepper, "take_back")
    assert (stepper.hands, moves(stepper)) == ("both", ["9♣", "Q♦"])
    stepper.hands, stepper.hands = "none", "both"
    ask(stepper, "take_back")
    assert moves(stepper) == ["9♣"]


def test_lines_and_a_game_played_on_from_them_resume_together():
    first, again = cw.RallyStepper(short_game()), cw.RallyStepper(short_game())
    keep(first, 2, "Q")
    ask(first, "play_from", step=2)
    assert ask(first, "move", table="side", action="play", cards="K") == ""
    assert ask(again, "resume", files=first._work["files"]) == ""
    assert (again._place, moves(again), str(again.continuation.table)) == (
        "side",
        ["7♣", "Q♦"],
        "K♣",
    )
    before = again._work
    assert "not a game" in ask(
        again, "resume", files={"lines": "# A\n```tennis\nAna: 2\n```", "side": ""}
    )
    assert again._work == before


def test_a_try_is_judged_again_when_its_hand_is_shown():
    stepper = cw.RallyStepper(short_game(), hands="first")
    assert "tried" not in tried(stepper, 2, "Q")
    stepper.hands = "both"
    assert "Q♦" in stepper._trial["tried"]["headline"]


def test_work_under_a_house_question_resumes():
    sevens = tennis.HouseQuestion("More sevens?", lambda shot: sum(c.rank == "7" for c in shot))
    rules = tennis.Rules(questions=[sevens, "faces", "number"])
    first, again = cw.RallyStepper(rules=rules), cw.RallyStepper(rules=rules)
    keep(first, None, "K", "7")
    assert resume(again, first._walkthrough) == ""
    assert moves(again) == ["K", "7"]


def test_a_kept_rally_resumes_though_it_is_too_long_for_a_walkthrough():
    text = "# A rally\n```tennis\n" + "Ana: 5\nBen: 5\n" * 2_501 + "```\n"
    stepper = cw.RallyStepper()
    assert ask(stepper, "resume", files={"lines": text}) == ""
    assert stepper.to_walkthrough().count(": 5") == 5_002

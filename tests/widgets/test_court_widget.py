"""The review, "Try again" and "Play from here", which the stepper and the table share."""

import json
import re

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.widgets.parts import steps
from tests.widgets.tennis_tables import record
from tests.widgets.views import ask, state_bytes


def thrown_away():
    """Ana concedes the game, though either of her faces would have won it for certain."""
    rules = tennis.Rules(points_to_win=1)
    game = tennis.Game.from_position(("K♣ Q♦", ""), "9♠", 0, seed=1, rules=rules)
    game.concede()
    return game


def reviewed(widget):
    while "scores" not in widget._review:
        assert ask(widget, "think") == ""
    return widget._review


def side(widget, request, **arguments):
    assert ask(widget, request, table="side", **arguments) == ""
    return widget._tables["side"]


def labels(widget):
    return [action["label"] for action in widget._actions]


def downloaded(widget):
    here = (action for action in widget._actions if action.get("when") == {"_place": widget._place})
    return next(record(widget, action["file"]["work"]) for action in here if "file" in action)


def exported_traits(widget, tmp_path):
    page = widget.save_html(tmp_path / "page.html").read_text(encoding="utf-8")
    return json.loads(re.search(r"application/json[^>]*>(.*?)</script>", page)[1])["traits"]


def test_the_review_names_the_costly_move_and_a_better_one():
    review = reviewed(cw.RallyStepper(thrown_away(), review=True))
    assert review["scores"] == [(0, 0), (0, 1)]
    (mistake,) = review["mistakes"]
    assert mistake["played"] == (
        "Move 1: Ana chose to concede. "
        "It gave away the game. The other player's chance of returning K♣ would have been 0%."
    )
    assert mistake["better"].startswith("Better: play")
    assert "wins the game" in mistake["reason"]
    assert mistake["why"]["head"][1] == "Concede"
    assert mistake["why"]["rows"][-1] == [
        "Chance that they can return it",
        "no shot: they win the point",
        "0%",
    ]


@pytest.mark.parametrize(("hands", "is_told"), [("first", True), ("second", False)])
def test_what_if_compares_the_two_moves_unless_the_hand_is_hidden(hands, is_told):
    stepper = cw.RallyStepper(thrown_away(), hands=hands)
    assert ask(stepper, "try", step=1, text="Q") == ""
    assert ("moves" in stepper._trial) == is_told
    if is_told:
        assert stepper._trial["moves"]["headline"] == "Playing Q♦ is better."


def test_the_review_reports_its_progress_and_equals_the_coachs(monkeypatch):
    monkeypatch.setattr(steps, "_SLICE_SECONDS", 0)
    game = tennis.play_out(tennis.Game(seed=7), "random").at(9)
    stepper, shares = cw.RallyStepper(game), []
    for _ in range(9):
        ask(stepper, "think")
        shares.append(stepper._review["done"])
    assert shares == [step / 10 for step in range(1, 10)]
    assert reviewed(stepper) == cw.RallyStepper(tennis.review(game, progress=False))._review


@pytest.mark.parametrize("cards", ["K♣", "Q♦", "K♣ Q♦"])
def test_try_again_accepts_every_equally_good_move(cards):
    stepper = cw.RallyStepper(thrown_away())
    reviewed(stepper)
    assert ask(stepper, "retry", step=1) == ""
    assert side(stepper, "move", action="play", cards=cards)["note"]["tone"] == "right"


def test_a_poor_second_try_can_be_played_out_or_taken_back():
    # One card cannot return four, so all four together win for certain.
    game = tennis.Game.from_position(("2♣ 3♣ 4♣ 5♣", "3♥"), score=(4, 4), seed=1)
    game.play("2♣")
    stepper = cw.RallyStepper(game)
    reviewed(stepper)
    assert ask(stepper, "retry", step=1) == ""
    scene = side(stepper, "move", action="play", cards="2♣")
    assert scene["note"]["tone"] == "wrong"
    assert scene["task"] == {"kind": "bot", "label": "Play it out", "pause": None, "upNext": ""}
    assert side(stepper, "reply")["court"]["told"]["headline"] == "Ben returns 2♣ with 3♥."
    assert side(stepper, "undo")["note"]["title"] == "Try again."
    assert "no mistake" in ask(stepper, "retry", step=2)


def test_play_from_here_works_at_every_step_and_leaves_the_original_alone():
    game = tennis.play_out(tennis.Game(seed=7, rules=tennis.Rules(points_to_win=2)))
    text, stepper = game.to_text(), cw.RallyStepper(game, step=5)
    frames = stepper._frames
    assert stepper.continuation is None
    for step in range(stepper.last_step):
        assert ask(stepper, "play_from", step=step) == ""
        assert stepper.continuation.to_text() == game.at(step).to_text()
        assert not stepper._tables["side"]["canUndo"]
        side(stepper, "hint")
        scene = side(stepper, "hint")
        side(stepper, "move", action=scene["task"]["advised"], cards=scene["chosen"])
        assert len(stepper.continuation.moves) == step + 1
    assert "over" in ask(stepper, "play_from", step=stepper.last_step)
    assert (game.to_text(), stepper._frames, stepper.step) == (text, frames, 5)


def test_a_side_game_takes_a_seat_and_can_change_its_opponent():
    stepper = cw.RallyStepper(tennis.Game(seed=1), opponent="strong")
    ask(stepper, "play_from", step=0, seat=1)
    assert stepper._tables["side"]["setting"]["roles"] == ("strong bot", "you")
    assert record(stepper, "side").endswith("# Player 1 is the bot: strong\n")
    ask(stepper, "opponent", opponent="friend")
    assert stepper._tables["side"]["task"]["button"] == "I am Ana"


def test_a_typed_rally_cannot_be_played_on_or_reviewed():
    stepper = cw.RallyStepper("2, 3")
    assert "no hands" in ask(stepper, "play_from", step=1)
    assert "no hands" in ask(stepper, "think")
    with pytest.raises(cw.CardError, match="no hands"):
        cw.RallyStepper("2, 3", review=True)


def test_a_tables_review_keeps_to_one_hand_until_the_game_is_over():
    table = cw.TennisTable(seed=7)
    table.game = tennis.play_out(tennis.Game(seed=7)).at(20)
    ask(table, "review")
    assert (table.hands, "Hands shown" in labels(table), table.last_step) == ("first", False, 20)
    assert len(reviewed(table)["scores"]) == 21
    table.game = thrown_away()
    ask(table, "review")
    assert "Hands shown" in labels(table)
    assert len(reviewed(table)["scores"]) == 2
    ask(table, "retry", step=1)
    side(table, "move", action="play", cards="K♣")
    assert table.game.to_text() == thrown_away().to_text()
    assert downloaded(table) == record(table)


def test_a_second_try_downloads_the_real_game():
    stepper = cw.RallyStepper(thrown_away())
    reviewed(stepper)
    ask(stepper, "retry", step=1)
    side(stepper, "move", action="play", cards="K♣")
    assert downloaded(stepper) == thrown_away().to_text()


def test_an_export_holds_the_steps_and_any_review_that_was_asked_for(tmp_path):
    table = cw.TennisTable()
    table.game = thrown_away()
    traits = exported_traits(table, tmp_path)
    assert (traits["_place"], traits["_tables"], traits["_review"]) == ("steps", {}, {})
    ask(table, "review")
    assert exported_traits(table, tmp_path)["_review"]["scores"] == [[0, 0], [0, 1]]
    stepper = cw.RallyStepper(thrown_away(), review=True)
    ask(stepper, "play_from", step=0)
    traits = exported_traits(stepper, tmp_path)
    assert (traits["_place"], len(traits["_review"]["mistakes"])) == ("steps", 1)


class Letter:
    def __call__(self, view):
        return view.minimal_shots()[0]

    def wants_let(self, view):
        return True


def test_400_reviewed_moves_and_a_side_game_are_under_500_kb():
    rules = tennis.Rules(points_to_win=20)
    game = tennis.play_out(tennis.Game(seed=1, rules=rules), Letter(), Letter()).at(400)
    stepper = cw.RallyStepper(game, review=True)
    reviewed(stepper)
    ask(stepper, "play_from", step=400)
    assert state_bytes(stepper) < 500_000

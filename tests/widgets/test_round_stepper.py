import json

import pytest

import cardwidgets as cw
from cardwidgets import fourcard
from cardwidgets.scenes.fourcard.frames import game_frames, round_frames
from tests.fourcard.house import EVERY_RULE
from tests.widgets.views import state_bytes, still

FOLLOW_UP = fourcard.EXAMPLES[1]


def shown(frame):
    return [[each["card"] for each in seat["played"]] for seat in frame["seats"]]


def test_a_follow_up_lands_card_by_card():
    frames = round_frames(fourcard.score_round(FOLLOW_UP))
    assert [len(shown(frame)[0]) for frame in frames] == [0, 1, 2, 3, 4]
    assert [frame.get("points") and list(frame["points"]) for frame in frames] == [None] * 4 + [
        [4, 3]
    ]
    questions = [frame["prediction"] for frame in frames if "prediction" in frame]
    assert [q["choices"][q["right"][0]] for q in questions] == ["A follow-up", "Ana 4, Ben 3"]


def test_a_wild_turns_up_before_it_is_declared():
    frames = round_frames(fourcard.score_round("x 2 against blank as x 4"))
    assert [shown(frame)[1] for frame in frames] == [[], ["blank"], ["blank as x 4"]]


@pytest.mark.parametrize("house", EVERY_RULE, ids=str)
def test_frames_tell_the_whole_game_and_name_only_face_up_cards(house):
    game = fourcard.play_out(fourcard.Game(3, rules=fourcard.Rules(**house)))
    frames = game_frames(game)
    scored = [frame for frame in frames if "points" in frame]
    assert [shown(f) for f in scored] == [[[*map(str, s)] for s in r.sides] for r in game.rounds]
    assert [f["ending"] for f in scored] == [""] * (len(scored) - 1) + [game.summary]
    totals = [seat["total"] for seat in scored[-1]["seats"]]
    assert tuple(map(sum, zip(totals, scored[-1]["points"], strict=True))) == game.score
    for question in (frame["prediction"] for frame in scored):
        assert len(set(question["choices"])) == len(question["choices"]) > 1


def test_an_unfinished_game_keeps_its_secrets_and_its_captions():
    game = fourcard.Game(1, stack="wild, x 1, x 1, x 2, blank")
    game.pick(0, 0)
    game.caption(1, "Watch this.")
    assert game_frames(game)[-1]["caption"] == "Watch this."
    game.pick(1, 0)
    game.declare(0, "circle 3")
    frames = game_frames(game)
    assert [frame.get("caption") for frame in frames] == [None, "Watch this."]
    assert "circle" not in json.dumps(frames)


def test_the_still_picture_holds_a_prediction_back():
    assert "Ana scores 4" in still(cw.RoundStepper(FOLLOW_UP))
    held = still(cw.RoundStepper(FOLLOW_UP, step=4, predict=True))
    assert "What do these cards score?" in held
    assert "scores 4" not in held


def test_a_usual_game_is_small():
    assert state_bytes(cw.RoundStepper(fourcard.play_out(fourcard.Game(7)))) < 100_000


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: cw.RoundStepper(4), "takes a 4 Card! game"),
        (lambda: cw.RoundStepper("square 4"), "two sides"),
        (lambda: cw.RoundStepper(FOLLOW_UP, step=5), "from 0 to 4"),
        (lambda: cw.RoundStepper(fourcard.Game(), players=("A", "B")), "text only"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(cw.CardError, match=cause):
        make()

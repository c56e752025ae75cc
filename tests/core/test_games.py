"""What a table relies on is the same in both games."""

import copy
import enum
import pickle

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from cardwidgets.core.games import node_of
from cardwidgets.fourcard import bots as fourcard_bots
from cardwidgets.tennis.bots import bot as tennis_bots

both = pytest.mark.parametrize(
    ("engine", "bots", "name"),
    [(tennis, tennis_bots, "steady"), (fourcard, fourcard_bots, "standard")],
    ids=["tennis", "fourcard"],
)


@both
def test_bots_move_for_whoever_must_and_undo_brings_each_position_back(engine, bots, name):
    game, bot, seen = engine.Game(1), bots.check_bot(name), []
    while waiting := node_of(game).position.waiting:
        seen.append(node_of(game).position)
        bots.take_turn(game, bot, waiting[-1])
        assert (len(game.moves), game.moves[-1].seat) == (len(seen), waiting[-1])
        assert node_of(game).position is not seen[-1]
    assert game.is_over
    with pytest.raises(cw.CardError, match="the game is over"):
        bots.take_turn(game, bot, 0)
    end = pickle.loads(pickle.dumps(game))
    for position in reversed(seen):
        game.undo()
        assert node_of(game).position is position
    assert [node.position for node in node_of(end).line()[:-1]] == seen


@both
def test_a_bot_cannot_move_out_of_turn(engine, bots, name):
    game, bot = engine.Game(1), bots.check_bot(name)
    bots.take_turn(game, bot, 0)
    with pytest.raises(cw.CardError, match="not that seat's turn"):
        bots.take_turn(game, bot, 0)
    assert len(game.moves) == 1


@both
def test_a_faulty_bot_changes_nothing(engine, bots, name):
    game = engine.Game(1, stack="wild, wild, wild, wild" if engine is fourcard else None)
    for seat in (0, 1):
        bots.take_turn(game, bots.check_bot(name), seat)
    before = node_of(game).position
    with pytest.raises(cw.BotError, match="ZeroDivisionError"):
        bots.take_turn(game, bots.check_bot(lambda view: 1 / 0), before.waiting[0])
    assert node_of(game).position is before


def test_a_game_deeper_than_pythons_stack_is_pickled_and_copied():
    rally = tennis.rally(["5"] * 5_000)
    assert pickle.loads(pickle.dumps(rally)) == copy.deepcopy(rally) == rally


@both
def test_a_caption_on_a_copy_leaves_the_game_alone(engine, bots, name):
    game = engine.play_out(engine.Game(1))
    twin = copy.copy(game)
    twin.caption(2, "Hm.")
    assert [move.caption for move in twin.moves[:3]] == ["", "Hm.", ""]
    assert (game.moves[1].caption, twin.score, len(twin.moves)) == ("", game.score, len(game.moves))


def test_every_enum_prints_as_its_text():
    public = [getattr(part, name) for part in (tennis, fourcard, cw.quiz) for name in part.__all__]
    members = [member for each in public if isinstance(each, enum.EnumType) for member in each]
    assert len(members) > 30
    assert str(members) == str([member.value for member in members])


def test_tennis_speaks_to_a_player_named_you():
    names = ("You", "Ben")
    game = tennis.Game.from_position(("2", "3"), "K", 0, (0, 4), players=names)
    for move, words in [
        (lambda: game.play("2"), "Your 2. is not good enough"),
        (lambda: game.play("9"), "You do not hold 9"),
        (game.let, "now: you must return"),
        (lambda: tennis.rally("Ben: 2", names), "It is not Ben's turn"),
        (lambda: tennis.rally("You: 2; You: 3", names), "It is not your turn"),
    ]:
        with pytest.raises(cw.CardError, match=words):
            move()
    won = tennis.Game.from_position(("2", "3"), "K", 1, (4, 0), players=names)
    won.concede()
    assert "You have won." in str(won)
    assert str(tennis.rally("2, pass", names)).endswith("You win the round.")
    assert str(tennis.rally("2, 3", names)).endswith("You have yet to return 3.")


def test_four_card_speaks_to_a_player_named_you():
    names = ("You", "Ben")
    scored = fourcard.score_round("wild as x 4", "x 1", players=names)
    assert scored.explanation.startswith("You score 4. Your wild is x 4.")
    with pytest.raises(cw.CardError, match="You have no wild"):
        fourcard.Game(1, names).view(0).choices()
    with pytest.raises(cw.CardError, match="You and Ben must pick"):
        fourcard.Game(1, names).declare(1, "x 1")


def test_at_finds_every_step_of_a_long_game():
    game = tennis.play_out(tennis.Game(3))
    line = node_of(game).line()
    assert len(line) > 100
    assert [node_of(game).at(step) for step in range(len(line))] == line

import functools
import pickle
import random
import sys

import pytest

import cardwidgets as cw
from cardwidgets import tennis
from cardwidgets.tennis.bots.bot import check_bot, check_bots, take_turn


def shortest(view):
    return view.minimal_shots()[0]


def facing_a_nine():
    return tennis.Game.from_position(("K♣ 6♦ 2♠", "J Q A"), table="9♥", turn=0, seed=4)


def test_a_function_discards_like_steady_and_never_lets():
    game = tennis.play_out(tennis.Game(stack="K 2♣ A 9 3♦ 10 Q", seed=1), shortest, shortest)
    assert str(game.moves[0]) == "discard 2♣ 3♦"
    assert game.is_over
    assert "let" not in {move.action for move in game.moves}


def test_a_bot_is_asked_only_when_it_has_a_shot():
    game = tennis.Game.from_position(("2", "A"), table="K", turn=0)
    take_turn(game, check_bot(lambda view: 1 / 0))
    assert game.score == (0, 1)


def test_a_bot_may_concede_with_a_return_in_hand():
    game = facing_a_nine()
    take_turn(game, check_bot(lambda view: tennis.CONCEDE))
    assert game.score == (0, 1)


def test_an_object_chooses_its_discards_and_lets():
    class Keen:
        __call__ = staticmethod(shortest)

        def discard(self, view):
            return view.drawn[-1] if view.drawn else view.hand[:2]

        def wants_let(self, view):
            return True

    game = tennis.Game(seed=1, stack="K♣ Q♦", first_server=0, rules=tennis.Rules(points_to_win=1))
    tennis.play_out(game, Keen())
    assert [str(game.moves[step]) for step in (0, 2)] == ["discard K♣ Q♦", "let"]
    assert game.moves[3].action == "play"


def test_random_is_seeded_and_leaves_the_global_generator_alone():
    state = random.getstate()
    first, again = (tennis.play_out(tennis.Game(5), "random", "random") for _ in range(2))
    assert first.moves == again.moves
    assert random.getstate() == state


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view: None, "returned None"),
        (lambda view: view.hand[99], "raised IndexError"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: (1 / 0 for _ in view.hand), "raised ZeroDivisionError"),
        (lambda view: "6", "6♦ is not good enough"),
        (lambda view: "10", "does not hold 10"),
        (lambda view: "banana", 'Cannot read "banana"'),
        (lambda view: [], "at least one card"),
        (lambda view: 2.5, "Cannot read 2.5"),
    ],
)
def test_a_fault_names_the_bot_the_game_and_the_cause(bot, cause):
    game = facing_a_nine()
    with pytest.raises(cw.BotError, match=cause) as caught:
        tennis.play_out(game, bot)
    message = str(caught.value)
    assert message.startswith('The bot "lambda" went wrong at move 1 of the game with seed 4')
    assert "holding K♣ 6♦ 2♠ against 9♥" in message
    assert "\n" not in message
    assert game.moves == ()


def test_a_fault_draws_the_position_even_after_a_journey_from_a_worker():
    def clumsy(view):
        raise ValueError("<b>oops</b>\nagain")

    with pytest.raises(cw.BotError) as caught:
        tennis.play_out(facing_a_nine(), clumsy)
    assert isinstance(caught.value.__cause__, ValueError)
    error = pickle.loads(pickle.dumps(caught.value))
    assert "King of clubs" in error._repr_html_()
    assert "<b>oops" not in error._repr_html_()
    shown = "\n".join(error._render_traceback_())
    assert "in clumsy" in shown
    assert "Table: 9♥" in shown


def test_a_notebook_draws_the_position_once(monkeypatch):
    drawn = []
    monkeypatch.setattr("builtins.display", drawn.append, raising=False)
    with pytest.raises(cw.BotError) as caught:
        tennis.play_out(facing_a_nine(), lambda view: None)
    assert caught.value._render_traceback_() == caught.value._render_traceback_()
    assert drawn == [caught.value.game]


def test_a_server_may_not_concede():
    with pytest.raises(cw.BotError, match="must serve"):
        tennis.play_out(tennis.Game(1, first_server=0), lambda view: tennis.CONCEDE)


def test_wants_let_must_answer():
    def forgetful(view):
        return shortest(view)

    forgetful.wants_let = lambda view: None
    with pytest.raises(cw.BotError, match="answered wants_let with None"):
        tennis.play_out(tennis.Game(1, first_server=0), forgetful)


@pytest.mark.parametrize(
    ("bot", "message"),
    [("stedy", 'Did you mean "steady"'), (7, "a function of a view"), (dict, r"dict\(\)")],
)
def test_what_is_no_bot_is_refused(bot, message):
    with pytest.raises(cw.BotError, match=message):
        tennis.play_out(tennis.Game(1), bot)


def test_bots_get_names_that_differ():
    class Named:
        name = "Bo\ntt"
        __call__ = staticmethod(shortest)

    bots = check_bots(["steady", "steady", functools.partial(shortest), Named()])
    assert [bot.name for bot in bots] == ["steady", "steady 2", "shortest", "Bo tt"]


@pytest.mark.parametrize(("written", "meant"), [("want_let", "wants_let"), ("discards", "discard")])
def test_a_misspelt_method_is_refused(written, meant):
    def bot(**members):
        return type("Mine", (), {"__call__": lambda self, view: shortest(view), **members})()

    with pytest.raises(cw.BotError, match=f'"{written}".*Did you mean "{meant}"'):
        check_bot(bot(**{written: shortest}))
    assert check_bot(bot(**{written: []})).name == "Mine"
    assert check_bot(bot(**{written: shortest, meant: shortest})).name == "Mine"


@pytest.mark.parametrize(
    ("bot", "message"),
    [(lambda view: "Pass", "tennis.CONCEDE"), (lambda view: view.minimal_shots(), "must pick one")],
)
def test_a_misunderstanding_is_put_right(bot, message):
    game = facing_a_nine()
    with pytest.raises(cw.BotError, match=message):
        take_turn(game, check_bot(bot))
    assert not game.moves

import pytest

import cardwidgets as cw
from cardwidgets import fourcard, tennis
from tests.widgets.views import receive, state_bytes, still


def test_it_takes_text_a_rally_or_a_game():
    game = tennis.play_out(tennis.Game(seed=1, rules=tennis.Rules(1)))
    assert cw.RallyStepper("2 3, 6 7, Q, pass").last_step == 4
    assert cw.RallyStepper(tennis.rally("6 7, 2 3, K, pass")).last_step == 2
    assert (
        cw.RallyStepper(game).last_step
        == cw.RallyStepper(game.to_text()).last_step
        == len(game.moves)
    )
    assert cw.RallyStepper("5, 5, 6", rules=tennis.Rules(allow_match=False)).last_step == 2


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: cw.RallyStepper("2, 3", step=3), "from 0 to 2"),
        (lambda: cw.RallyStepper("2, 3", hands="all"), '"both"'),
        (lambda: cw.RallyStepper("final.game"), "cw.load"),
        (lambda: cw.RallyStepper("2, Kx"), "Shot 2"),
        (lambda: cw.RallyStepper(fourcard.Game()), "RoundStepper"),
        (lambda: cw.RallyStepper(tennis.Game(), players=("A", "B")), "has its own"),
    ],
)
def test_bad_arguments_are_refused(make, words):
    with pytest.raises(cw.CardError, match=words):
        make()


def test_a_step_out_of_range_changes_nothing():
    stepper = cw.RallyStepper("2, 3", step=1)
    with pytest.raises(cw.CardError):
        stepper.step = -1
    receive(stepper, "update", state={"step": 99})
    assert (stepper.step, "from 0 to 2" in stepper._problem) == (1, True)


@pytest.mark.parametrize("players", [None, ("李" * 100, "x" * 100)], ids=["short", "long"])
def test_a_400_move_game_is_under_500_kb(players):
    class Letting:
        def __call__(self, view):
            return view.minimal_shots()[0]

        def wants_let(self, view):
            return True

    game = tennis.Game(seed=2, players=players, rules=tennis.Rules(30))
    game = tennis.play_out(game, Letting(), Letting()).at(400)
    assert state_bytes(cw.RallyStepper(game)) < 500_000


def test_the_still_picture_hides_what_the_widget_hides():
    game = tennis.Game.from_position(("K♣", "2♦"))
    picture = still(cw.RallyStepper(game, hands="first"))
    assert ("King of clubs" in picture, "2 of diamonds" in picture) == (True, False)
    assert "fault" in still(cw.RallyStepper("9, 3"))
    assert "fault" not in still(cw.RallyStepper("9, 3", predict=True))

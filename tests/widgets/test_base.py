"""What every widget does alike, on whichever versions of ipywidgets and traitlets are here."""

import pytest

import cardwidgets as cw
from tests.widgets.views import ask, receive


@pytest.mark.parametrize("lookalike", [False, 0.0])
def test_a_value_that_only_equals_the_step_is_not_kept(lookalike):
    stepper = cw.RallyStepper("2, K, pass")
    receive(stepper, "update", state={"step": lookalike})
    assert repr(stepper.step) == "0"


def test_a_notebooks_own_listener_hears_the_views_too():
    comparer, heard = cw.ShotComparer("5", "6"), []
    comparer.on_msg(lambda _widget, content, _buffers: heard.append(content["request"]))
    ask(comparer, "swap")
    assert (heard, comparer.first) == (["swap"], "6")

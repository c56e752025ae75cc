"""What both games' steppers share. All frames go to the browser, so stepping needs no kernel."""

from typing import Any

import traitlets

from cardwidgets.core.checks import true_or_false, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.traits import Checked, RefusedValue, Trait


class Stepper(Widget):
    """The base of the steppers.

    Attributes:
        step: 0 before anything has happened, and one more for each step.
        predict: Ask before explaining.
    """

    _set_by_views = (*Widget._set_by_views, "step", "predict")

    step = Trait[int, int](0).tag(sync=True)
    predict = Checked(true_or_false, False).tag(sync=True)
    _frames: Any  # Of each game's own type. Set them before `__init__`, which checks `step`.

    @property
    def last_step(self) -> int:
        """The highest value that `step` takes."""
        return len(self._frames) - 1

    @traitlets.validate("step")
    def _check_step(self, proposal: traitlets.Bunch) -> int:
        try:
            return whole_number("step", proposal["value"], 0, self.last_step)
        except CardError as error:
            raise RefusedValue(str(error)) from None

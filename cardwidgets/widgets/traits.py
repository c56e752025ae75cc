"""Traits. `tools/scene_types.py` gives views the type in a trait's brackets, or its default's."""

from collections.abc import Callable
from typing import Any, TypeVar

import traitlets

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.hosts.old_traitlets import Trait as Trait
from cardwidgets.scenes.shared.packing import pack

T = TypeVar("T")


class RefusedValue(CardError, traitlets.TraitError):
    """Being a `TraitError` too makes traitlets put the old value back."""


class Synced(Trait[T, T]):
    """A trait that carries a scene to the views."""

    metadata = {"sync": True}  # noqa: RUF012 - Each trait takes a copy.

    def make_dynamic_default(self) -> object:
        return {}


class Packed(Synced[T]):
    """The same for a long scene, which travels compressed. Neither end need know."""

    metadata = {"sync": True, "to_json": lambda scene, _widget: pack(scene)}  # noqa: RUF012


class Unsaved(Synced[T]):
    """A trait that reaches the views in messages, so that no saved notebook holds it.

    A view lacks it until Python has answered, and still has it once Python has gone.
    """

    metadata = {"unsaved": True}  # noqa: RUF012


class Checked(Trait[T, Any]):
    """A trait whose values pass through `check(name, value)`, and are refused in its words."""

    def __init__(self, check: Callable[[str, Any], T], default: T) -> None:
        super().__init__(default)
        self._check = check

    def validate(self, _owner: object, value: object) -> T:
        try:
            return self._check(self.name or "A trait", value)
        except CardError as error:
            raise RefusedValue(str(error)) from None


class Step(Trait[int, int]):
    """A step of a widget that has a `last_step`."""

    default_value = 0
    metadata = {"sync": True}  # noqa: RUF012

    def validate(self, stepper: Any, value: object) -> int:
        try:
            return whole_number("step", value, 0, stepper.last_step)
        except CardError as error:
            raise RefusedValue(str(error)) from None


class TablesGame(Trait[T, T]):
    """The game at a widget's `_table`. It is played in place, so the table tells observers."""

    def get(self, widget: Any, cls: object = None) -> T:
        game: T = widget._table.game
        return game

    def set(self, widget: Any, value: T) -> None:
        with widget._changing():
            widget._sit_down(widget._table.with_game(value))
            widget._revise()


class Reported(Trait[T, T]):
    """A read-only trait, made afresh at each reading. `set_trait` tells those who observe it."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        super().__init__(read_only=True)
        self._make = make

    def get(self, obj: Any, cls: object = None) -> T:
        with obj._lock:
            return self._make(obj)

"""Traits that refuse a bad value with a `CardError`, in the same words as the engine."""

from collections.abc import Callable
from typing import Any, TypeVar

import traitlets

from cardwidgets.core.errors import CardError

T = TypeVar("T")


class RefusedValue(CardError, traitlets.TraitError):
    """Being a `TraitError` too makes traitlets put the old value back."""


class Checked(traitlets.TraitType[T, Any]):
    """A trait whose values pass through `check(name, value)`."""

    def __init__(self, check: Callable[[str, Any], T], default: T) -> None:
        super().__init__(default)
        self._check = check

    def validate(self, _owner: object, value: object) -> T:
        try:
            return self._check(self.name or "A trait", value)
        except CardError as error:
            raise RefusedValue(str(error)) from None

"""Printables for A4 and Letter: rules cards, a deck to cut out, and worksheets."""

from typing import TYPE_CHECKING

from cardwidgets.core.lazy import lazy_names

if TYPE_CHECKING:
    from cardwidgets.publish.paper import Printable

__all__ = ["Printable"]

__getattr__, __dir__ = lazy_names(__name__, {"Printable": "paper"})

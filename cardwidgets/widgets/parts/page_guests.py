"""The widgets on a walkthrough's pages."""

from collections.abc import Callable
from importlib import import_module
from typing import cast

import cardwidgets
from cardwidgets.scenes.walkthrough.places import GuestScene
from cardwidgets.scenes.walkthrough.scene import ROUNDS_SHOWN, Layout
from cardwidgets.walkthrough.blocks.compare import Comparison
from cardwidgets.walkthrough.blocks.odds import Odds
from cardwidgets.walkthrough.blocks.play import Play
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.guests import Guests, unconnected

# By bundle, what a walkthrough sets for itself and keeps in its own work.
_LED = {"comparer": ("reveal", "_answers", "_votes"), "hierarchy-map": ("predict", "_answers")}


class PageGuests(Guests):
    """By the page's number as text. A page that is waiting has no widget until it is added."""

    def __init__(self, layout: Layout, changed: Callable[[], None]) -> None:
        super().__init__(changed)
        self._document = layout.document
        for number in range(len(layout.document.pages)):
            if number not in layout.waiting:
                self.add(number)

    def add(self, number: int) -> None:
        """Make a page's widget, if it shows one."""
        block = self._document.pages[number].block
        name, arguments = (block and block.guest()) or ("", {})
        if name:
            # The classes load on first use, so a walkthrough pays only for those that it shows.
            widget = unconnected(lambda: _widget_class(name)(**arguments))
            led = _LED.get(widget._bundle, ())
            widget._keeping["traits"] = [name for name in widget._kept_traits if name not in led]
            self.seat(str(number), widget)

    def exported(self) -> dict[str, GuestScene]:
        """Each widget as an exported page would hold it. A game needs Python, and is left out."""
        scenes: dict[str, GuestScene] = {}
        for page, widget in self.widgets.items():
            block = self._document.pages[int(page)].block
            if isinstance(block, Play):
                continue
            if isinstance(block, Odds):  # There, no rounds can be played.
                cast(cardwidgets.OddsLab, widget)._experiment.play(ROUNDS_SHOWN)
            traits = widget._exported()
            if isinstance(block, Comparison):  # Its page offers none of the examples.
                both = f"{block.first}|{block.second}", f"{block.second}|{block.first}"
                traits["_ready"] = {pair: traits["_ready"][pair] for pair in both}
            scenes[page] = {"bundle": widget._bundle, "traits": traits}
        return scenes


def _widget_class(name: str) -> Callable[..., Widget]:
    """A puzzle's table is only ever a guest, so it has no public name."""
    home = "cardwidgets.widgets.puzzle_table" if name == "PuzzleTable" else "cardwidgets"
    found: Callable[..., Widget] = getattr(import_module(home), name)
    return found

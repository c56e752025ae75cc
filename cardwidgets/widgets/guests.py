"""The widgets on a walkthrough's pages. They have no line to the notebook, so it carries theirs."""

from collections.abc import Callable
from typing import Any, cast

import cardwidgets
from cardwidgets.scenes.walkthrough.places import GuestScene
from cardwidgets.scenes.walkthrough.scene import ROUNDS_SHOWN, Layout
from cardwidgets.walkthrough import model
from cardwidgets.walkthrough.blocks.compare import Comparison
from cardwidgets.walkthrough.blocks.odds import Odds
from cardwidgets.walkthrough.blocks.play import Play
from cardwidgets.widgets.base import Widget, making_guest

# By bundle, what a walkthrough sets for itself and keeps in its own work.
_LED = {"comparer": ("reveal", "_answers", "_votes"), "hierarchy-map": ("predict", "_answers")}


def _made(block: model.Block | None) -> Widget | None:
    """The classes load on first use, so a walkthrough pays only for those that it shows."""
    name, arguments = (block and block.guest()) or ("", {})
    return getattr(cardwidgets, name)(**arguments) if name else None


class Guests:
    """One widget for each page that shows one, by the page's number as text.

    Args:
        layout: The walkthrough. A page that is waiting there has no widget until it is added.
        changed: Told a page, and the traits that have just changed on it.
    """

    def __init__(
        self,
        layout: Layout,
        changed: Callable[[str, dict[str, Any]], None],
    ) -> None:
        self._document, self._changed = layout.document, changed
        self.widgets: dict[str, Widget] = {}
        for number in range(len(layout.document.pages)):
            if number not in layout.waiting:
                self.add(number)

    def add(self, number: int) -> None:
        """Make a page's widget, if it shows one."""
        token = making_guest.set(True)
        try:
            widget = _made(self._document.pages[number].block)
        finally:
            making_guest.reset(token)
        if widget:
            self.widgets[page := str(number)] = widget
            led = _LED.get(widget._bundle, ())
            widget._keeping["traits"] = [name for name in widget._kept_traits if name not in led]
            self._follow(page, widget)

    def _follow(self, page: str, widget: Widget) -> None:
        def tell(change: Any) -> None:
            self._changed(page, widget.get_state(change["name"]))

        widget.observe(tell, widget._own_traits())

    def scenes(self) -> dict[str, GuestScene]:
        """Each widget as it stands."""
        return {
            page: {"bundle": widget._bundle, "traits": widget.get_state(widget._own_traits())}
            for page, widget in self.widgets.items()
        }

    def unsaved(self) -> dict[str, dict[str, Any]]:
        """Each widget's `Unsaved` traits."""
        return {page: widget._last_sent for page, widget in self.widgets.items()}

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

    def close(self) -> None:
        """Stop whatever any of them is doing."""
        for widget in self.widgets.values():
            widget.unobserve_all()
            widget.close()

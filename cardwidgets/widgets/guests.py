"""Widgets inside a widget. They have no line to the browser, so their host carries theirs."""

from collections.abc import Callable
from typing import Any, TypeVar

from cardwidgets.core.checks import one_of
from cardwidgets.scenes.walkthrough.places import GuestScene
from cardwidgets.widgets.base import Widget, making_guest
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.traits import Packed, Synced, Unsaved

W = TypeVar("W", bound=Widget)


def unconnected(make: Callable[[], W]) -> W:
    """A widget that no notebook hears of."""
    token = making_guest.set(True)
    try:
        return make()
    finally:
        making_guest.reset(token)


class Guests:
    """Widgets by name. `changed` is told whenever a trait of one has changed.

    Attributes:
        changes: By name, the traits that have changed since a guest was last seated.
    """

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self.widgets: dict[str, Widget] = {}
        self.changes: dict[str, dict[str, Any]] = {}

    def seat(self, name: str, widget: Widget) -> None:
        """Take in an `unconnected` widget, replacing any of that name. Then send `scenes`."""

        def tell(change: Any) -> None:
            traits = {**self.changes.get(name, {}), **widget.get_state(change["name"])}
            self.changes = {**self.changes, name: traits}
            self._changed()

        self.dismiss(name)
        self.widgets[name], self.changes = widget, {}
        widget.observe(tell, widget._own_traits())

    def dismiss(self, name: str) -> None:
        """Close one, if it is here."""
        if widget := self.widgets.pop(name, None):
            widget.unobserve_all()
            widget.close()

    def hear(self, name: object, message: object, traits: object) -> None:
        """Pass on a request, or the traits that a view has set."""
        widget = self.widgets[one_of("The page", name, self.widgets)]
        if isinstance(traits, dict):
            widget.set_state(traits)
        else:
            widget._hear(message)

    def scenes(self) -> dict[str, GuestScene]:
        """Each widget as it stands."""
        return {
            name: {"bundle": widget._bundle, "traits": widget.get_state(widget._own_traits())}
            for name, widget in self.widgets.items()
        }

    def unsaved(self) -> dict[str, dict[str, Any]]:
        """Each widget's `Unsaved` traits."""
        return {name: widget._last_sent for name, widget in self.widgets.items()}

    def close(self) -> None:
        """Stop whatever any of them is doing."""
        for name in [*self.widgets]:
            self.dismiss(name)


class Hosting(Widget):
    """The base of the widgets that show other widgets. Set `_widgets` before `Widget.__init__`."""

    _widgets: Guests
    _guests = Packed[dict[str, GuestScene]]()
    # By guest, the traits that are no longer as in `_guests`.
    _changes = Synced[dict[str, dict[str, Any]]]()
    _guests_unsaved = Unsaved[dict[str, dict[str, Any]]]()

    def close(self) -> None:
        """Close the widget, and those that it shows."""
        if hasattr(self, "_widgets"):
            self._widgets.close()
        super().close()

    def _seat(self, name: str, widget: Widget) -> None:
        self._widgets.seat(name, widget)
        self._guests, self._changes = self._widgets.scenes(), {}

    def _guest_changed(self) -> None:
        with self._changing():
            self._changes = self._widgets.changes

    def _finish_change(self) -> None:
        self._guests_unsaved = self._widgets.unsaved()
        super()._finish_change()

    @request()
    def _on_guest(self, page: object, message: object = None, traits: object = None) -> None:
        """Pass on a request to a guest, or the traits that its view has set."""
        self._widgets.hear(page, message, traits)

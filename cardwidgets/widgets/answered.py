"""The base of the widgets that give results."""

from typing import Any

import traitlets

from cardwidgets.quiz.results.attempts import Results, check_name, is_nobodys, renamed
from cardwidgets.quiz.results.identities import check_identity, new_identity
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.traits import Checked, Reported


def _name_as_typed(_trait: str, name: str) -> str:
    """Checked but not trimmed, or the space between two words would vanish under the cursor."""
    check_name(name)
    return name


class Answered(Widget):
    """It knows whose answers it holds, and which attempt they are. Its views list its work."""

    _set_by_views = (*Widget._set_by_views, "name", "_attempt", "_note")

    results = Reported[Results](lambda widget: widget._signed(widget._unsigned()))
    name = Checked(_name_as_typed, "").tag(sync=True)
    # A view fills this in at the first answer. Were it made here, everyone who opened a saved
    # notebook or an exported page would share it.
    _attempt = Checked(check_identity, "").tag(sync=True)
    _note = traitlets.Unicode().tag(sync=True)  # About the file that was opened.

    def __init__(self, **traits: Any) -> None:
        self._begin_attempt()
        self._reported: object = None
        super().__init__(**traits)

    def _unsigned(self) -> Results:
        """The answers so far, whoever gave them."""
        raise NotImplementedError

    def _report(self) -> None:
        """Tell those who observe `results`, if an answer or a show of hands has changed."""
        results = self.results
        if results.entries != self._reported:
            self._reported = results.entries
            self.set_trait("results", results)

    def _begin_attempt(self, opened: Results | None = None) -> None:
        """A new attempt, or the one in a file that was `opened`."""
        self._until_begun = new_identity()
        self._attempt = "" if opened is None or is_nobodys(opened) else opened.attempt
        self._note = opened.note if opened else ""

    def _signed(self, results: Results) -> Results:
        """A copy of `results`, as this learner's attempt."""
        signed = renamed(results, self.name)
        signed.attempt, signed.note = self._attempt or self._until_begun, ""
        return signed

    def _exported(self) -> dict[str, Any]:
        return {**super()._exported(), "name": "", "_attempt": "", "_note": ""}

"""What lets a walkthrough be edited in its own view, with no Python written."""

from typing import Any
from uuid import uuid4

import traitlets

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.limits import RECORD_BYTES
from cardwidgets.core.links import Kind, Material, write_fragment
from cardwidgets.core.storage import refuse_large
from cardwidgets.scenes.shared.links import LinkScene, link_scene
from cardwidgets.scenes.walkthrough.editor import EditorScene, Stop, editor_scene
from cardwidgets.scenes.walkthrough.scene import Layout
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, own_questions
from cardwidgets.walkthrough.examples import STARTER as STARTER
from cardwidgets.walkthrough.reading import check_walkthrough
from cardwidgets.walkthrough.tidying import tidy_lines
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.requests import request, uploaded_text
from cardwidgets.widgets.traits import Packed, Synced


class Editable(Widget):
    """It holds a draft, which may have slips, beside the last good version, which it plays."""

    _set_by_views = (*Widget._set_by_views, "_editing")

    _editing = traitlets.Bool().tag(sync=True)
    _editor = Packed[EditorScene]()
    _site = traitlets.Unicode().tag(sync=True)  # A site sets its own address.
    _link = Synced[LinkScene]()
    _given = DEFAULT_RULES  # They supply the house questions that the text names.

    _layout: Layout

    def _show(self, layout: Layout) -> None:
        """Play this from now on."""
        raise NotImplementedError

    def _go_to(self, stop: Stop) -> None:
        raise NotImplementedError

    def _begin_draft(self) -> None:
        """Start from the text that Python was given. The browser still has any earlier draft."""
        text = "\n".join(tidy_lines(self._layout.document.source))
        self._editor = editor_scene(text, self._layout.document.slips, self._layout, uuid4().hex)

    def _check_draft(self, text: str, line: int, work: str) -> None:
        document, slips = check_walkthrough(text, self._given)
        if document and text != self._layout.document.source:
            self._show(Layout(document))
        self._editor = editor_scene(text, slips, self._layout, work)
        if document:
            self._go_to([stop for stop in self._editor["stops"] if stop["line"] <= line][-1])

    @request()
    def _on_edit(self, text: object, line: object) -> None:
        """The preview goes to what `line` describes."""
        if not isinstance(text, str):
            raise CardError("A walkthrough is text.")
        refuse_large(text)
        sendable = text.encode(errors="replace").decode()  # A browser may send half an emoji.
        at = whole_number("line", line, 1, RECORD_BYTES)
        self._check_draft(sendable, at, self._editor["work"])

    @request()
    def _on_open_draft(self, data: object) -> None:
        self._check_draft("\n".join(tidy_lines(uploaded_text(data))), 1, uuid4().hex)

    @request()
    def _on_link(self, site: object) -> None:
        if self._editor["slips"]:
            raise CardError("Mend the slips first. A link cannot be changed once it is sent.")
        material = Material(Kind.WALKTHROUGH, self._layout.document.without_notes)
        if own_questions(self._given) and check_walkthrough(material.text)[1]:
            raise CardError("A link cannot hold a house question's code. Export a page instead.")
        self._link = link_scene(site, write_fragment(material), self._page)

    def _exported(self) -> dict[str, Any]:
        return {**super()._exported(), "_editing": False, "_editor": {}, "_link": {}}

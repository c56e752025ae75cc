"""What every widget shares: requests, errors, actions, work, the still picture and `save_html`."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, ClassVar, cast
from uuid import uuid4

import anywidget
import traitlets

from cardwidgets.core.checks import true_or_false
from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.hosts.cells import cell_keys
from cardwidgets.hosts.fresh_install import explain_fresh_install
from cardwidgets.hosts.hubs import is_binder, user_key
from cardwidgets.hosts.kernel_notices import KERNEL_NOTICES
from cardwidgets.hosts.old_ipywidgets import show_whole_bundle
from cardwidgets.hosts.spare_picture import publish_spare_picture
from cardwidgets.pictures.markup import Html, joined, tag
from cardwidgets.scenes.shared.actions import PRESENT, RULES, Action
from cardwidgets.scenes.shared.predictions import SHOWN
from cardwidgets.scenes.shared.work import DAMAGED, SENTENCES, Keeping, Work
from cardwidgets.widgets import pages
from cardwidgets.widgets.requests import Request, find_request, request
from cardwidgets.widgets.traits import Checked, Packed, Synced, Unsaved

_STILL_NOTE = (
    "This is a still picture. To use the widget, open this notebook in Jupyter and choose "
    "Run > Run All Cells. If you have only just installed cardwidgets, reload the page first."
)

# Set while a widget is made to be shown inside another: see `guests.py`.
making_guest = ContextVar("making_guest", default=False)


class Widget(anywidget.AnyWidget):
    """The base of every widget. State lives in traits, and requests travel as messages.

    Attributes:
        projector: Large and high in contrast, with boxes for a show of hands.
    """

    _bundle: ClassVar[str]
    _title: ClassVar[str]
    # The traits that a view may set for itself, with no kernel. Any other is Python's alone.
    _set_by_views: ClassVar[tuple[str, ...]] = ("projector", "_answers", "_votes", "_problem")
    # Those of them that are a person's work, and are kept with its files. They resume in order.
    _kept_traits: ClassVar[tuple[str, ...]] = ()
    # For a view that must speak with no kernel: whole sentences by name, with named {blanks}.
    # Where `count` is 1 it takes the name with " 1" after it, if there is one.
    _sentences: ClassVar[dict[str, str]] = {}
    _last_actions: ClassVar[tuple[Action, ...]] = (RULES, PRESENT)

    projector = Checked(true_or_false, False).tag(sync=True)
    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _answers = traitlets.Dict(traitlets.Int() | traitlets.Enum([SHOWN])).tag(sync=True)
    _votes = traitlets.Dict(traitlets.List(traitlets.Int())).tag(sync=True)
    _problem = traitlets.Unicode().tag(sync=True)
    _revision = traitlets.Int().tag(sync=True)
    _reply = traitlets.Unicode().tag(sync=True)
    _sent = traitlets.Int().tag(sync=True)  # The number of the last message of `Unsaved` traits.
    _actions = Synced[list[Action]]()
    _rule_sheets = Packed[dict[str, str]]()
    _cell = traitlets.List(traitlets.Unicode()).tag(sync=True)
    _work_id = traitlets.Unicode().tag(sync=True)
    _work = Unsaved[Work]()
    _keeping = Synced[Keeping]()
    _words = Synced[dict[str, str]]()

    def __init__(self, **traits: Any) -> None:
        """Call this once the widget can list its actions and its work."""
        for name in traits:
            if name.startswith("_") or not self.has_trait(name):  # Traitlets would only warn.
                raise TypeError(f"{type(self).__name__}() got an unexpected keyword {name!r}")
        # A handler may run on another thread while a cell changes the same widget.
        self._lock = threading.RLock()
        self._is_changing, self._last_sent = True, dict[str, Any]()
        self._cell = cell_keys(type(self).__name__)
        self._keeping = Keeping(traits=list(self._kept_traits), user=user_key(), public=is_binder())
        self._words = KERNEL_NOTICES | SENTENCES | self._sentences
        self._begin_work()
        script, styles = pages.bundle(f"{self._bundle}.js"), pages.bundle(f"{self._bundle}.css")
        super().__init__(_esm=script, _css=styles, **traits)
        self.on_msg(Widget._hear)

    def open(self) -> None:
        """Connect to the notebook's page. A guest goes through its host instead."""
        self._finish_change()
        if not making_guest.get():
            super().open()

    def _list_actions(self) -> list[Action]:
        """The controls, in order. It is asked again after every change."""
        raise NotImplementedError

    def _list_rules(self) -> dict[str, str]:
        """What the Rules button shows, likewise. A view shows the first unless it has a key."""
        return {}

    def _list_work(self) -> Work:
        """What a person has done here, likewise."""
        return {"files": {}, "summary": ""}

    def _resume(self, files: dict[str, str]) -> None:
        """Go on from files that `_list_work` once gave. A refusal must change nothing."""

    def _begin_work(self) -> None:
        """From here on the work is kept apart from what it replaces, so that can be taken back."""
        self._work_id = uuid4().hex

    def save_html(self, path: FilePath) -> Path:
        """Write one self-contained page, which works from disk with no Python and no network."""
        return write_file(path, self._page())

    def _page(self) -> str:
        return pages.page(self._title, self._bundle, self._exported(), self._still())

    def _own_traits(self) -> list[str]:
        """The names of the synced traits that our views read."""
        inherited = {*anywidget.AnyWidget.class_trait_names(), "_esm", "_css", "_anywidget_id"}
        return [name for name in self.keys if name not in inherited]

    def _exported(self) -> dict[str, Any]:
        """The traits that an exported page starts from. It has no `Unsaved` ones unless added."""
        fresh = {"_problem": "", "_sent": 0, "_cell": [], "_work_id": ""}
        keeping = {**self._keeping, "user": "", "public": False}
        return {**self.get_state(self._own_traits()), **fresh, "_keeping": keeping}

    def _still(self) -> Html:
        """The picture for wherever widgets cannot run. It must give no held-back answer away."""
        raise NotImplementedError

    def _summary(self) -> str:
        """The same, as one line of plain text."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._summary()}>"

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        explain_fresh_install()
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        picture = joined([self._still(), tag("p", _STILL_NOTE, style="font-size:13px;margin:4px")])
        publish_spare_picture(picture)
        return {**data, "text/html": str(picture)}, metadata

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """One change at a time, sent to the views as one update."""
        with self._lock, self.hold_sync():
            is_outermost, self._is_changing = not self._is_changing, True
            try:
                yield
            finally:
                if is_outermost:
                    self._finish_change()

    def _finish_change(self) -> None:
        try:
            self._actions = [*self._list_actions(), *self._last_actions]
            self._rule_sheets, self._work = self._list_rules(), self._list_work()
        finally:
            self._is_changing = False
        unsaved = {name: getattr(self, name) for name in self.trait_names(unsaved=True)}
        if unsaved != self._last_sent:
            self._last_sent = unsaved
            self._sent += 1
            self._send_unsaved()

    @contextmanager
    def _showing_errors(self) -> Iterator[None]:
        """Jupyter hides an exception in a handler or a task, so show it in the widget."""
        try:
            yield
        except (CardError, traitlets.TraitError) as error:
            self._problem = str(error)
        except Exception as error:
            self._problem = f"Python ran into an error. {type(error).__name__}: {error}"
            self.log.exception("%s failed", type(self).__name__)

    def _revise(self) -> None:
        """Make stale every move that a view asked for before now."""
        self._revision += 1

    def _hear(self, content: object, _buffers: object = None) -> None:
        message = content if isinstance(content, dict) else {}
        with self._lock, self.hold_sync():
            if message.get("request") == "unsaved":
                self._send_unsaved()
                return
            # To a ping, the reply alone says that the kernel is alive.
            self._reply = str(message.get("id", ""))[:40]
            if message.get("request") != "ping":
                with self._changing(), self._showing_errors():
                    self._carry_out(message)

    def _carry_out(self, message: dict[str, Any]) -> None:
        method, moves = self._find_request(message.get("request"), message.get("arguments", {}))
        if moves and message.get("at") != self._revision:
            return
        self._problem = ""
        method()
        if moves:
            self._revise()

    def _find_request(self, name: object, arguments: Any) -> Request:
        """A widget may pass some on to the parts that it holds."""
        return find_request(self, name, arguments)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the traits that a view set. If one is refused, tell the views what still holds."""
        allowed = {name: sync_data[name] for name in self._set_by_views if name in sync_data}
        with self._changing(), self._showing_errors():
            # Traitlets would store `False` over 0 unchecked, since it sees no change.
            allowed |= {n: getattr(self, n) for n in allowed if allowed[n] == getattr(self, n)}
            try:
                super().set_state(allowed)
            except Exception:
                self.send_state(list(allowed))
                raise

    def _send_unsaved(self) -> None:
        self.send({"number": self._sent, "unsaved": self._last_sent})

    @request()
    def _on_resume(self, files: object, traits: object = None) -> None:
        are_texts = isinstance(files, dict) and all(isinstance(t, str) for t in files.values())
        if not are_texts or not isinstance(traits, dict | None):
            raise CardError(DAMAGED)
        self._resume(cast(dict[str, str], files))
        for name in self._kept_traits:
            if traits and name in traits:
                with suppress(traitlets.TraitError):  # The cell may have been edited since.
                    setattr(self, name, traits[name])
        self._begin_work()
        self._revise()


show_whole_bundle(Widget)

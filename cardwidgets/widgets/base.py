"""What every widget shares: its bundle, requests, errors, the still picture and `save_html`."""

import inspect
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, ClassVar, Self

import anywidget
import traitlets

from cardwidgets.core.checks import refuse_unknown, true_or_false
from cardwidgets.core.errors import CardError, KeywordError
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.core.words import counted, quoted, spelled, suggestion
from cardwidgets.pictures.markup import Html, joined, tag
from cardwidgets.scenes.shared.predictions import SHOWN
from cardwidgets.widgets import pages
from cardwidgets.widgets.fresh_install import explain_fresh_install
from cardwidgets.widgets.requests import find_request, request
from cardwidgets.widgets.spare_picture import publish_spare_picture
from cardwidgets.widgets.traits import Checked

_STILL_NOTE = (
    "This is a still picture. To use the widget, open this notebook in Jupyter and choose "
    "Run > Run All Cells. If you have only just installed cardwidgets, reload the page first."
)

# Set while a walkthrough makes a widget to show on one of its pages.
making_guest = ContextVar("making_guest", default=False)


class Widget(anywidget.AnyWidget):
    """The base of every widget. State lives in traits, and requests travel as messages.

    Attributes:
        projector: Large and high in contrast, with boxes for a show of hands.
    """

    _bundle: ClassVar[str]
    _title: ClassVar[str]
    _example: ClassVar[str] = ""  # A right call, to show after a wrong one.
    # The traits that a view may set for itself, with no kernel. Any other is Python's alone.
    _set_by_views: ClassVar[tuple[str, ...]] = ("projector", "_answers", "_votes", "_problem")

    projector = Checked(true_or_false, False).tag(sync=True)
    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    _answers = traitlets.Dict(traitlets.Int() | traitlets.Enum([SHOWN])).tag(sync=True)
    _votes = traitlets.Dict(traitlets.List(traitlets.Int())).tag(sync=True)
    _problem = traitlets.Unicode().tag(sync=True)
    _revision = traitlets.Int().tag(sync=True)
    _reply = traitlets.Unicode().tag(sync=True)

    def __new__(cls, *arguments: Any, **keywords: Any) -> Self:
        """Keywords are checked here, before Python can complain that a misspelt one is missing."""
        parameters = list(inspect.signature(cls.__init__).parameters.values())[1:]
        named = [each.name for each in parameters if each.kind is not each.VAR_KEYWORD]
        refuse_unknown(cls.__name__, keywords, list(dict.fromkeys([*named, *cls._settable()])))
        most = sum(each.kind is each.POSITIONAL_OR_KEYWORD for each in parameters)
        if len(arguments) > most and not any(p.kind is p.VAR_POSITIONAL for p in parameters):
            call = cls._example or f"{cls.__name__}({', '.join(f'{n}=…' for n in named)})"
            raise KeywordError(
                f"{cls.__name__} takes at most {counted(most, 'value')} without a name, "
                f"not {spelled(len(arguments))}. Call it as in {call}."
            )
        widget: Self = super().__new__(cls, *arguments, **keywords)
        return widget

    def __init__(self, **traits: Any) -> None:
        # A handler may run on another thread while a cell changes the same widget.
        self._lock = threading.RLock()
        script, styles = pages.bundle(f"{self._bundle}.js"), pages.bundle(f"{self._bundle}.css")
        super().__init__(_esm=script, _css=styles, **traits)
        self.on_msg(Widget._hear)

    def open(self) -> None:
        """Connect to the notebook's page. A walkthrough's guest goes through its host instead."""
        if not making_guest.get():
            super().open()

    @classmethod
    def _settable(cls) -> list[str]:
        return [name for name in cls.class_trait_names(sync=True) if not name.startswith("_")]

    def __setattr__(self, name: str, value: object) -> None:
        """`widget.projecter = True` would otherwise do nothing, in silence."""
        is_new = not name.startswith("_") and not hasattr(type(self), name)
        if is_new and (hint := suggestion(name, self._settable(), closeness=0.8)):
            raise KeywordError(f"{type(self).__name__} has no trait {quoted(name)}.{hint}")
        super().__setattr__(name, value)

    def save_html(self, path: FilePath) -> Path:
        """Write one self-contained page, which works from disk with no Python and no network."""
        return write_file(path, self._page())

    def _page(self) -> str:
        return pages.page(self._title, self._bundle, self._exported(), self._still())

    def _own_traits(self) -> list[str]:
        """The names of the traits that our views read."""
        inherited = {*anywidget.AnyWidget.class_trait_names(), "_esm", "_css", "_anywidget_id"}
        return [name for name in self.keys if name not in inherited]

    def _exported(self) -> dict[str, Any]:
        """The traits that an exported page starts from."""
        return {**self.get_state(self._own_traits()), "_problem": ""}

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

    # ipywidgets 7 shows a widget by this method, and its own would leave out the still picture.
    if hasattr(anywidget.AnyWidget, "_ipython_display_"):

        def _ipython_display_(self) -> None:
            from IPython.display import publish_display_data

            publish_display_data(*self._repr_mimebundle_())  # type: ignore[no-untyped-call]

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """One change at a time, sent to the views as one update."""
        with self._lock, self.hold_sync():
            yield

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
        with self._changing(), self._showing_errors():
            self._reply = str(message.get("id", ""))[:40]
            arguments = message.get("arguments", {})
            method, moves = find_request(self, message.get("request"), arguments)
            if moves and message.get("at") != self._revision:
                return
            if method == self._on_ping:
                return
            self._problem = ""
            method(**arguments)
            if moves:
                self._revise()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the traits that a view set. If one is refused, tell the views what still holds."""
        allowed = {name: sync_data[name] for name in self._set_by_views if name in sync_data}
        with self._lock, self._showing_errors():
            # Traitlets would store `False` over 0 unchecked, since it sees no change.
            allowed |= {n: getattr(self, n) for n in allowed if allowed[n] == getattr(self, n)}
            try:
                super().set_state(allowed)
            except Exception:
                self.send_state(list(allowed))
                raise

    @request()
    def _on_ping(self) -> None:
        """The reply alone tells a view that the kernel is alive."""

"""The front page's Python. It runs in a worker, with no notebook: see `frontend/site/`."""

import json
import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any

import comm

from cardwidgets.core.errors import CardError
from cardwidgets.publish.site import shows
from cardwidgets.scenes.shared.links import LinkScene, link_scene

if TYPE_CHECKING:
    from cardwidgets.widgets.base import Widget

_IPYTHON = ("", ".core", ".core.getipython", ".core.interactiveshell", ".display")


class Page:
    """What the page may call. `site` is its address."""

    def __init__(self, site: str) -> None:
        self._site = site
        self._widgets: dict[str, Widget] = {}

    def show(self, what: str, text: str) -> dict[str, Any]:
        """Make a widget, and give its model."""
        widget = shows.widget_for(what, text, self._site)
        self._widgets[widget.model_id] = widget
        return {"model": widget.model_id, "traits": widget.get_state()}

    def tell(self, model: str, data: object) -> None:
        """Pass on a view's message."""
        if widget := self._widgets.get(model):
            widget.comm.handle_msg({"content": {"data": data}, "buffers": []})

    def link(self, model: str) -> LinkScene:
        """The link to what a widget holds now."""
        from cardwidgets.publish.links import fragment_of

        widget = self._widgets[model]
        return link_scene(self._site, fragment_of(widget), widget._page)

    def close(self, model: str) -> None:
        """The page has finished with a widget."""
        self._widgets.pop(model).close()


def serve(post: Callable[[str], None], site: str) -> Callable[[str], None]:
    """Give the function that answers the page's calls. Both ways, everything goes as JSON."""

    def report(kind: str, **details: object) -> None:
        post(json.dumps({"kind": kind, **details}, default=list))

    class PageComm(comm.base_comm.BaseComm):
        def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
            if msg_type == "comm_msg":
                report("update", model=self.comm_id, data=data)

    def answer(text: str) -> None:
        call = json.loads(text)
        try:
            outcome = {"result": getattr(page, call["method"])(**call["arguments"])}
        except CardError as error:
            outcome = {"refusal": str(error)}
        except Exception as error:  # The page's other widgets can go on.
            outcome = {"refusal": f"Python ran into an error. {type(error).__name__}: {error}"}
        report("answer", id=call["id"], **outcome)

    _do_without_ipython()
    comm.create_comm = PageComm
    page = Page(site)
    shows.widget_for("compare", "", site).close()  # So that "ready" means ready.
    return answer


def _do_without_ipython() -> None:
    """ipywidgets imports IPython, only to learn that it is not running. That is 2 MB and slow."""

    def nothing(name: str) -> Callable[..., None]:
        if name.startswith("__"):
            raise AttributeError(name)
        return lambda *_, **__: None

    absent = ModuleType("IPython")
    vars(absent)["__getattr__"] = nothing
    sys.modules.update({f"IPython{part}": absent for part in _IPYTHON})

"""Requests: the messages by which a view asks Python to do something."""

import base64
import inspect
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from cardwidgets.core import storage
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.words import quoted

Handler = TypeVar("Handler", bound=Callable[..., None])


class Request(NamedTuple):
    """A call that a view asked for, and whether it is a move."""

    method: Callable[[], None]
    moves: bool


def request(*, moves: bool = False) -> Callable[[Handler], Handler]:
    """Let a view call the method `_on_<name>`, with JSON as its keywords. Check those!

    A request that `moves` is dropped if the view had not yet seen the last such request's
    result, so a double click never plays twice.
    """

    def mark(method: Handler) -> Handler:
        vars(method)["moves"] = moves
        return method

    return mark


def find_request(widget: object, name: object, arguments: Any) -> Request:
    """The widget's method for a request, if the arguments fit it."""
    method: Any = getattr(widget, f"_on_{name}", None) if isinstance(name, str) else None
    if not hasattr(method, "moves"):
        raise CardError(f"This widget has no request {quoted(name)}.")
    try:
        inspect.signature(method).bind(**arguments)
    except TypeError as error:
        raise CardError(f"The request {quoted(name)} is malformed: {error}.") from None
    return Request(partial(method, **arguments), method.moves)


def uploaded_bytes(data: Any) -> bytes:
    """A file that a view sent."""
    try:
        return base64.b64decode(data, validate=True)
    except (TypeError, ValueError):
        raise RecordError("The file did not arrive whole. Try opening it again.") from None


def uploaded_text(data: Any) -> str:
    """The text of a file that the Open button sent."""
    return storage.decode(uploaded_bytes(data))

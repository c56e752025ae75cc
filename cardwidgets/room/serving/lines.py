"""A websocket that keeps its page's scene up to date, sending only what has changed."""

import json
from collections.abc import Mapping
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from cardwidgets.core.errors import CardError

Message = dict[str, Any]


class Line(WebSocketHandler):
    """A message has the `traits` that changed, and may be the `reply` to a request.

    A trait that has gone is null. While one message waits on a slow page no news is queued behind
    it, so that page costs no memory and holds nobody up.
    """

    _sent: Mapping[str, object] = {}
    _unwritten, _is_behind = 0, False

    def scene(self) -> Mapping[str, object]:
        """What the page should have."""
        raise NotImplementedError

    def refresh(self) -> None:
        """Send whatever has changed."""
        self._is_behind = self._unwritten > 0
        if not self._is_behind:
            self.send({})

    def send(self, message: Message) -> Any:
        """Gives a future, if anything was written, that is done when it has gone."""
        scene, sent = self.scene(), self._sent
        traits = {
            name: scene.get(name)
            for name in {*scene, *sent}
            if scene.get(name) is not sent.get(name) and scene.get(name) != sent.get(name)
        }
        self._sent = scene
        if not traits and not message:
            return None
        try:
            written = self.write_message(json.dumps({**message, "traits": traits}))
        except WebSocketClosedError:
            return None
        self._unwritten += 1
        written.add_done_callback(self._wrote)
        return written

    def _wrote(self, written: Any) -> None:
        self._unwritten -= 1
        if not written.cancelled() and not written.exception() and self._is_behind:
            self.refresh()


def parse_request(text: str | bytes) -> tuple[str, str, Message]:
    """Its id, its name and its arguments."""
    try:
        message = json.loads(text)
        parts = message["id"], message["request"], message.get("arguments", {})
    except (ValueError, LookupError, TypeError, RecursionError):
        parts = None, None, None
    asked, name, arguments = parts
    if not (isinstance(asked, str) and isinstance(name, str) and isinstance(arguments, dict)):
        raise CardError("That message is not a request: it needs an id, a name and arguments.")
    return asked[:40], name[:40], arguments

"""All that a room's address leads to: one page, and one socket. Neither trusts the device."""

import asyncio
import logging
import random
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado import web
from tornado.websocket import WebSocketClosedError

from cardwidgets.core.errors import CardError
from cardwidgets.room import limits
from cardwidgets.room.serving.lines import Line, Message, parse_request
from cardwidgets.room.serving.school import School

if TYPE_CHECKING:
    from cardwidgets.room.learners import Learner
    from cardwidgets.room.room import Room
    from cardwidgets.scenes.room.learner import Farewell

_ANSWERS = ("vote", "answer", "move")
_PING_SECONDS, _SPREAD_SECONDS = 20, 0.15
# After a request, a device waits this many times as long as it took. So none can hog the server.
_REST = 4


def learner_routes(path: str, school: School, *, is_jupyters: bool) -> list[Any]:
    """The same two, on the Jupyter server or on a listener of their own."""
    given = {"school": school, "is_jupyters": is_jupyters}
    return [
        (rf"{path}/([A-Za-z-]+)/?", LearnerPage, given),
        (rf"{path}/([A-Za-z-]+)/socket", LearnerSocket, given),
    ]


class RoomHandler(web.RequestHandler):
    """Not a `JupyterHandler`: it has no use for a cookie or a token, and can reach no file."""

    def initialize(self, school: School, is_jupyters: bool) -> None:
        self._school, self._is_jupyters = school, is_jupyters

    def _enter(self, code: str) -> "Room":
        """A phone's keyboard may give a typed code a capital."""
        room = self._school.room_at(code.lower(), is_jupyters=self._is_jupyters)
        if room is None:
            raise web.HTTPError(404)
        return room

    def write_error(self, status_code: int, **_: Any) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish("No room is open at this address. Check it, or ask your teacher.")


class LearnerPage(RoomHandler):
    """The page."""

    @allow_unauthenticated
    def get(self, code: str) -> None:
        self._enter(code)
        from cardwidgets.room.serving.learner_page import learner_page

        page = learner_page(self._school.tag)
        self.set_header("Content-Security-Policy", page.policy)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-cache")
        self.set_header("Vary", "Accept-Encoding")
        if takes_gzip := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(page.zipped if takes_gzip else page.plain)


class LearnerSocket(RoomHandler, Line):
    """A stranger until it joins, or comes back with its secret."""

    _learner: "Learner | None" = None
    _is_due = False
    _stranger: Mapping[str, object] = {}  # What it is told until then.

    @property
    def max_message_size(self) -> int:
        """Up to here a long message is refused in words. Past it, Tornado closes with 1009."""
        return 8 * limits.MESSAGE_BYTES

    @property
    def ping_interval(self) -> float:
        return _PING_SECONDS

    @property
    def ping_timeout(self) -> float:
        return _PING_SECONDS

    def check_origin(self, origin: str) -> bool:
        """No cookie counts here, so another site gains nothing. A proxy may rewrite the host."""
        return True

    @allow_unauthenticated
    async def get(self, code: str) -> None:
        self._room = self._enter(code)
        await super().get(code)

    def open(self, *_: str, **__: str) -> None:
        self.set_nodelay(True)
        self._allowance, self._counted_at = float(limits.MESSAGES_AT_ONCE), time.monotonic()
        strangers = self._school.strangers
        strangers.append(self)
        # The oldest gives way, since a real learner joins at once.
        for oldest in strangers[: -limits.STRANGERS]:
            assert isinstance(oldest, LearnerSocket)
            oldest._turn_away("Too many devices are waiting to join.")
        late = f"A device has {limits.STRANGER_SECONDS} seconds to join."
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(limits.STRANGER_SECONDS, self._turn_away, late)

    def _turn_away(self, reason: str) -> None:
        self._stop_waiting()
        self.close(1013, reason)

    def _stop_waiting(self) -> None:
        if self in self._school.strangers:
            self._school.strangers.remove(self)
            self._deadline.cancel()

    def on_close(self) -> None:
        self._stop_waiting()
        if self._learner and self._learner.device is self:
            self._learner.device = None
            self._school.changed()
        self._learner = None

    def refresh(self) -> None:
        """News for a whole class is spread over a moment, so that answers get in between."""
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_later(_SPREAD_SECONDS * random.random(), self._tell)

    def _tell(self) -> None:
        self._is_due = False
        super().refresh()

    def end(self, farewell: "Farewell") -> None:
        """Say why, and hang up."""
        file = self.scene().get("file")
        self.on_close()
        self._stranger = {"farewell": farewell, "file": file}
        self.send({})
        self.close()

    def scene(self) -> Mapping[str, object]:
        return self._room.learner_scene(self._learner) if self._learner else self._stranger

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no more from this device until this returns."""
        start, asked, problem = time.thread_time(), "", ""
        try:
            size = len(message.encode(errors="replace") if isinstance(message, str) else message)
            asked, name, arguments = parse_request(message)
            self._check_limits(size)
            self._carry_out(asked, name, arguments)
        except CardError as error:
            problem = str(error)
        except Exception:  # Its words might name a hidden card.
            problem = "The room could not follow that."
            logging.getLogger(__name__).exception("A learner's request failed")
        written = self.send({"reply": asked, "problem": problem})
        rest = _REST * (time.thread_time() - start)
        with suppress(WebSocketClosedError):
            if written:
                await written
        await asyncio.sleep(rest)

    def _check_limits(self, size: int) -> None:
        if size > limits.MESSAGE_BYTES:
            raise CardError(f"A message holds at most {limits.MESSAGE_BYTES:,} bytes.")
        now = time.monotonic()
        earned = (now - self._counted_at) * limits.MESSAGES_A_SECOND
        self._allowance = min(limits.MESSAGES_AT_ONCE, self._allowance + earned)
        self._counted_at = now
        if self._allowance < 1:
            raise CardError(f"Too fast: a room takes {limits.MESSAGES_A_SECOND} messages a second.")
        self._allowance -= 1

    def _carry_out(self, asked: str, name: str, arguments: Message) -> None:
        learner = self._learner
        if self._school.room is not self._room or "farewell" in self._stranger:
            raise CardError("You are no longer in the room.")
        if learner is None:
            self._admit(name, arguments)
        elif name in ("join", "return", "whose"):
            raise CardError("You are already in the room.")
        elif name != "ping" and asked not in learner.heard:
            self._room.hear(learner, name, arguments)
            learner.heard.append(asked)
            if name in _ANSWERS:
                self._school.note_answer()

    def _admit(self, name: str, arguments: Message) -> None:
        from cardwidgets.scenes.room.learner import ELSEWHERE

        known = self._room.roster.owner(arguments.get("secret"))
        if name == "whose":
            self._stranger = {"known": known.name if known else ""}
            return
        if name not in ("join", "return"):
            raise CardError("Join the room first.")
        if name == "return" and known is None:
            raise CardError("You are no longer in the room. Join it again.")
        learner = known or self._room.join(arguments.get("name"))
        if learner.device:
            learner.device.end(ELSEWHERE)
        self._stop_waiting()
        self._learner, learner.device = learner, self
        self._school.changed()

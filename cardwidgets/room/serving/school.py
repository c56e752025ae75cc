"""A server's one room, from when it is opened until it is closed, and the desks that watch it."""

import asyncio
import secrets
import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from cardwidgets.core.errors import CardError
from cardwidgets.room.serving.doors import NOBODY_CAME, Door, RoomSettings
from cardwidgets.room.serving.lines import Line

if TYPE_CHECKING:
    from cardwidgets.room.room import Room
    from cardwidgets.scenes.room.desk import DoorScene, RoomScene

LONELY_SECONDS = 60
_DESK_SECONDS, _CLOCK_SECONDS = 0.1, 5
# Counting a class's marks takes a while, so it gets at most this share of the time.
_MARKS_SHARE = 1 / 25


class School:
    """`route` is the path of a room on the Jupyter server, whose `jupyter` settings these are.

    Attributes:
        own_routes: What a listener of the room's own serves.
        strangers: The sockets that have not joined, oldest first.
    """

    def __init__(self, settings: RoomSettings, route: str, jupyter: dict[str, Any]) -> None:
        self._settings, self._route, self._jupyter = settings, route, jupyter
        self.room: Room | None = None
        self.desks: set[Line] = set()
        self.strangers: list[Line] = []
        self.own_routes: list[Any] = []
        self._timer: asyncio.TimerHandle | None = None
        self._marks_due = 0.0

    def open(self, origin: object, opened: object, when: object, marks: Any) -> None:
        """`origin` is where the desk's page is, and `opened` its time, which `when` words."""
        from cardwidgets.quiz.results.identities import new_identity
        from cardwidgets.room.room import Room
        from cardwidgets.scenes.shared.links import qr_picture

        if self.room:
            return
        door = Door(self._settings, f"{origin}{self._route}", self.own_routes)
        try:
            room = Room(str(when or secrets.token_hex(3))[:40], marks, self.changed)
        except Exception:
            door.shut()
            raise
        self._door, self._code, self._since = door, new_identity(), time.monotonic()
        self._address, self._opened = f"{door.address}/{self._code}", opened
        self._qr, self.tag, self.room = qr_picture(self._address)[0], secrets.token_hex(8), room

    def close(self) -> None:
        """The desks get the last marks first, and then the server holds nothing."""
        if room := self.room:
            room.count_marks()
            for desk in self.desks:
                desk.send({})
            self.room = None
            self._door.shut()
            room.close()
            for stranger in [*self.strangers]:
                stranger.close()
            self.changed()

    def room_at(self, code: str, *, is_jupyters: bool) -> "Room | None":
        """The room, if this is its code and its door."""
        if self.room is None or is_jupyters != self._door.is_jupyters:
            return None
        return self.room if secrets.compare_digest(code.encode(), self._code.encode()) else None

    def opened_room(self) -> "Room":
        """For the desk."""
        if self.room is None:
            raise CardError('The room is closed. Press "Open the room" first.')
        return self.room

    def note_answer(self) -> None:
        """Jupyter counts a setting of this name as activity, and Binder stops an idle server."""
        self._jupyter["cardwidgets_last_activity"] = datetime.now(UTC)

    def changed(self, wait: float = _DESK_SECONDS) -> None:
        """The desks hear of it soon, along with whatever else happens by then."""
        loop = asyncio.get_running_loop()
        if self._timer and self._timer.when() <= loop.time() + wait:
            return
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_later(wait, self._tell_desks)

    def _tell_desks(self) -> None:
        self._timer, start = None, time.monotonic()
        if self.room and start >= self._marks_due:
            self.room.count_marks()
            self._marks_due = start + max(0.3, (time.monotonic() - start) / _MARKS_SHARE)
        for desk in self.desks:
            desk.refresh()
        if self.room and self.desks:  # Time alone makes a learner stuck, or a room lonely.
            is_due = self.room.has_news
            self.changed(self._marks_due - start if is_due else _CLOCK_SECONDS)

    def scene(self) -> "RoomScene":
        """What a desk shows."""
        return {**self.room.scene(), "door": self._door_scene(self.room)} if self.room else {}

    def _door_scene(self, room: "Room") -> "DoorScene":
        count, is_locked = len(room.roster.present), room.roster.is_locked
        headline = f"{count} {'has' if count == 1 else 'have'} joined."
        details = "The door is locked." if is_locked else "Scan the code, or type the address."
        if not room.roster.everyone:
            headline = "Nobody has joined yet."
            if not self._door.is_jupyters and time.monotonic() - self._since > LONELY_SECONDS:
                details = NOBODY_CAME
        return {
            "headline": headline,
            "details": details,
            "address": self._address,
            "qr": self._qr,
            "where": self._door.where,
            "locked": is_locked,
            "opened": self._opened if isinstance(self._opened, int) else 0,
        }

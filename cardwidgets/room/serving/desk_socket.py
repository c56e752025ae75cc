"""The teacher's line to the room, behind Jupyter's own sign-in and origin checks."""

import asyncio
from collections.abc import Mapping
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from tornado.web import HTTPError

from cardwidgets.core.errors import CardError
from cardwidgets.room.serving.lines import Line, Message, parse_request
from cardwidgets.room.serving.school import School


class DeskSocket(WebSocketMixin, Line, JupyterHandler):
    """Whoever may start a kernel may run a room."""

    def initialize(self, school: School) -> None:
        self._school = school

    def set_default_headers(self) -> None:
        """A page's headers mean nothing to a websocket."""

    @ws_authenticated
    async def get(self) -> None:
        allowed = self.authorizer.is_authorized(self, self.current_user, "execute", "kernels")
        if not await ensure_async(allowed):
            raise HTTPError(403)
        await super().get()

    def open(self, *_: str) -> None:
        super().open()
        self.set_nodelay(True)
        self._school.desks.add(self)
        self.send({"reply": ""})
        self._school.changed()

    def on_close(self) -> None:
        self._school.desks.discard(self)

    def scene(self) -> Mapping[str, object]:
        return self._school.scene()

    async def on_message(self, message: str | bytes) -> None:
        asked, problem = "", ""
        try:
            asked, name, arguments = parse_request(message)
            await self._carry_out(name, arguments)
        except CardError as error:
            problem = str(error)
        except Exception as error:  # The room goes on.
            problem = f"The room ran into an error. {type(error).__name__}: {error}"
            self.log.exception("A room's desk failed")
        self.send({"reply": asked, "problem": problem})
        self._school.changed()

    async def _carry_out(self, name: str, arguments: Message) -> None:
        school = self._school
        if name == "open":
            times = arguments.get("opened"), arguments.get("when")
            school.open(arguments["origin"], *times, arguments.get("marks", {}))
        elif name == "close":
            school.close()
        elif name != "ping":
            from cardwidgets.widgets.requests import find_request

            if name == "start" and "text" in arguments:
                await self._read(arguments.get("kind"), arguments["text"])
            room = school.opened_room()
            find_request(room, name, arguments).method()
            if arguments.get("page") == "marks":
                room.count_marks()

    async def _read(self, kind: object, text: Any) -> None:
        """A long walkthrough takes seconds, during which the learners are still answered."""
        from cardwidgets.room.materials import Material

        materials = self._school.opened_room().materials
        if not isinstance(text, str) or text not in materials:
            materials[text] = await asyncio.to_thread(Material, kind, text)

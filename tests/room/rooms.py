"""A room with no sockets, whose devices keep every scene that they are sent."""

import csv
import json

from cardwidgets.room.room import Room
from cardwidgets.widgets.requests import find_request


class Device:
    def __init__(self, room, name):
        self.room, self.learner = room, room.join(name)
        self.learner.device, self.sent = self, []
        self.refresh()

    def refresh(self):
        self.scene = self.room.learner_scene(self.learner)
        self.sent.append(json.dumps(self.scene, ensure_ascii=False))

    def end(self, farewell):
        self.learner.device, self.scene = None, {"farewell": farewell}

    def ask(self, request, **arguments):
        game = {"at": self.scene["revision"]} if self.scene.keys() & {"tennis", "fourcard"} else {}
        given = {"key": self.scene.get("key"), **({} if request == "leave" else game), **arguments}
        try:
            self.room.hear(self.learner, request, given)
        finally:
            self.refresh()
        return self.scene


class Desk:
    def __init__(self, *names, marks=None, opened="Monday"):
        self.room = Room(opened, marks or {}, lambda: None)
        self.devices = [Device(self.room, name) for name in names]

    def ask(self, request, **arguments):
        find_request(self.room, request, arguments).method()
        return self.room.scene()

    def start(self, activity, text=None, kind="quiz"):
        given = {"text": text, "kind": kind} if text else {}
        return self.ask("start", activity=activity, **given)

    def show(self, step, page=None, **more):
        asked = {"key": f"{page} {step}", "page": page, "step": step, **more}
        digest = self.room.scene()["material"]["digest"]
        return self.ask("show", digest=digest, asked=asked)["tally"]

    @property
    def files(self):
        self.room.count_marks()
        return self.room.scene()["_guests_unsaved"]["marks"]["_work"]["files"]

    @property
    def sheet(self):
        return list(csv.reader(self.files["main"].lstrip("\ufeff").splitlines()))

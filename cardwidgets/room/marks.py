"""The desk's markbook. It is in the kernel or, while a room is open, in the server."""

from cardwidgets.quiz.results.hand_ins import MOST_FILES, HandIn
from cardwidgets.room.gradebook import gradebook
from cardwidgets.scenes.room.desk import NO_MARKS, SHEET
from cardwidgets.scenes.shared.actions import Action, download
from cardwidgets.scenes.shared.work import Work
from cardwidgets.widgets.markbook import Markbook


class Marks(Markbook):
    """Its download is for a gradebook, and a room can put answers in it."""

    _totals = ""

    def put(self, hand_ins: list[HandIn]) -> None:
        """Each replaces whatever had its place. One with no results only removes that."""
        by_place = {each.place for each in hand_ins}
        others = [each for each in self._files.hand_ins if each.place not in by_place]
        self._files.hand_ins = [*others, *(each for each in hand_ins if each.results)]
        self._count()

    @property
    def room_left(self) -> int:
        """How many more files it can hold."""
        return MOST_FILES - len(self._files.hand_ins)

    def _count(self) -> None:
        with self._changing():
            super()._count()
            self._totals = gradebook(self._merged) if self._merged.learners else ""

    def _draw(self, _change: object = None) -> None:
        with self._changing():
            super()._draw()
            if not self._merged.learners:
                self._scene = {**self._scene, "headline": NO_MARKS}

    def _list_actions(self) -> list[Action]:
        actions = [action for action in super()._list_actions() if "file" not in action]
        every: Action = {**download("markbook.csv", "every"), "label": "Download every answer"}
        return [*actions, {**download(SHEET), "menu": False}, every] if self._totals else actions

    def _list_work(self) -> Work:
        work = super()._list_work()
        work["files"] |= {"main": self._totals, "every": self._sheet if self._totals else ""}
        return work

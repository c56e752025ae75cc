"""`Markbook`: who in a class understood what."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

from cardwidgets.core.checks import true_or_false, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import FilePath, write_file
from cardwidgets.pictures.markup import Html, sentence, still
from cardwidgets.pictures.quiz import class_picture
from cardwidgets.quiz.questions.own import OwnQuestion
from cardwidgets.quiz.questions.sets import MOST_QUESTIONS, QuestionSet
from cardwidgets.quiz.results.follow_up import follow_up
from cardwidgets.quiz.results.hand_ins import (
    MOST_ZIP_BYTES,
    Source,
    parse_hand_in,
    read_hand_ins,
)
from cardwidgets.quiz.results.merging import ClassResults, class_sheet, head_count
from cardwidgets.scenes.markbook.class_files import ClassFiles, parse_class_files
from cardwidgets.scenes.markbook.scene import (
    SENTENCES,
    MarkbookScene,
    markbook_actions,
    markbook_scene,
)
from cardwidgets.scenes.quiz.marks import needs_python
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.packing import pack
from cardwidgets.scenes.shared.work import Work
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.quiz import Quiz
from cardwidgets.widgets.requests import request, uploaded_bytes
from cardwidgets.widgets.traits import Checked, Unsaved


class Markbook(Widget):
    """A class's results from a quiz or a walkthrough, as a grid of learners against questions.

    Each attempt has a row, and each piece of work a grid. Every file is counted, or
    named in a note with the reason.

    Args:
        files: Whatever `quiz.merge` takes. Leave it out, and drop the files on the widget.
        rules: Tennis rules that hold any house question which the quiz names.

    Attributes:
        hide_names: For a projector: learners go by numbers, in an order of their own.
    """

    _bundle = "markbook"
    _title = "Markbook"
    _set_by_views = (*Widget._set_by_views, "hide_names")
    _sentences = SENTENCES

    hide_names = Checked(true_or_false, False).tag(sync=True)
    # A class's names must never be saved into a notebook.
    _scene = Unsaved[MarkbookScene]()
    _follow_up = Unsaved[dict[str, str]]()  # Its questions and its page, once they are asked for.

    def __init__(
        self,
        files: Source | Iterable[Source] | None = None,
        rules: Rules | None = None,
        **traits: Any,
    ) -> None:
        self._rules, self._arriving = rules, b""
        self._files = ClassFiles([] if files is None else read_hand_ins(files, rules))
        self._merged, self._sheet, self._kept = ClassFiles().merged(), "", ""
        super().__init__(**traits)
        self._count()
        self.observe(self._draw, "hide_names")

    @property
    def results(self) -> ClassResults:
        """What is on show, as `quiz.merge` would give it."""
        return self._merged

    def follow_up(self, count: int | None = None) -> QuestionSet:
        """A quiz on all that the class missed, under its own rules. `count` is the most to ask."""
        most = None if count is None else whole_number("count", count, 1, MOST_QUESTIONS)
        return follow_up(self._merged, most)

    def save(self, path: FilePath) -> Path:
        """Write what Download gives: one sheet with the grid, the rules and the notes."""
        return write_file(path, self._sheet)

    def _list_actions(self) -> list[Action]:
        has_results, has_files = bool(self._merged.learners), bool(self._files.hand_ins)
        return markbook_actions(has_results=has_results, has_files=has_files)

    def _list_work(self) -> Work:
        names = "hidden" if self.hide_names else "shown"
        return {
            "files": {"main": self._sheet, "class": self._kept, "names": names},
            "summary": head_count(self._merged) if self._merged.learners else "",
            "personal": True,
        }

    def _resume(self, files: dict[str, str]) -> None:
        self._files = parse_class_files(files.get("class", ""), self._rules)
        self.hide_names |= files.get("names") == "hidden"  # It may be on a projector by now.
        self._count()

    def _count(self) -> None:
        with self._changing():
            self._merged, self._kept = self._files.merged(), self._files.to_text()
            self._sheet, self._follow_up = class_sheet(self._merged), {}
            self._draw()

    def _draw(self, _change: object = None) -> None:
        with self._changing():
            self._scene = markbook_scene(
                self._merged, hide_names=self.hide_names, any_left_out=bool(self._files.left_out)
            )

    @request()
    def _on_add(self, files: object, more: object = False) -> None:
        """Each file has a `place` and its `data`. A large one comes in pieces that say `goesOn`."""
        if not isinstance(files, list) or not all(isinstance(f, dict) for f in files):
            raise CardError("The files did not arrive whole. Try dropping them again.")
        arrived = []
        for file in files:
            data = (self._arriving + uploaded_bytes(file.get("data")))[: MOST_ZIP_BYTES + 1]
            self._arriving = data if file.get("goesOn") else b""
            if not file.get("goesOn"):
                arrived += parse_hand_in(str(file.get("place"))[:300], data, self._rules)
        try:
            self._files.add(arrived)
        except CardError:
            self._count()
            raise
        if not true_or_false("more", more):
            self._count()

    def _copies_beside(self, place: object) -> tuple[str, set[str]]:
        """A copy's place, and those of all the copies of its attempt."""
        rows = {c.place: r for piece in self._merged._pieces for r in piece.rows for c in r.copies}
        if not isinstance(place, str) or place not in rows:  # The message is saved: name no file.
            raise CardError("That file is no longer in the markbook.")
        return place, {each.place for each in rows[place].copies}

    @request()
    def _on_choose(self, place: object, apart: object = False) -> None:
        """Count this copy of an attempt or, if it is `apart`, count it as another learner's."""
        place, copies = self._copies_beside(place)
        if true_or_false("apart", apart):
            self._files.apart.add(place)
        else:
            self._files.chosen = self._files.chosen - copies | {place}
        self._count()

    @request()
    def _on_leave_out(self, place: object) -> None:
        """Only the teacher can tell a retake from a namesake."""
        self._files.left_out |= self._copies_beside(place)[1]
        self._count()

    @request()
    def _on_bring_back(self) -> None:
        self._files.left_out = set()
        self._count()

    @request()
    def _on_clear(self) -> None:
        self._files, self._arriving = ClassFiles(), b""
        self._begin_work()
        self._count()

    @request()
    def _on_follow_up(self) -> None:
        questions = self.follow_up()
        page = ""
        if not any(map(needs_python, questions)):
            with closing(Quiz(questions)) as quiz:
                page = quiz._page()
        listed = "\n".join(q.prompt if isinstance(q, OwnQuestion) else q.line for q in questions)
        self._follow_up = {"questions": questions.to_text(), "page": page, "listed": listed}

    def _exported(self) -> dict[str, Any]:
        """Nothing can be dropped on a page, and with names hidden it has no sheet."""
        scene, traits = self._scene, super()._exported()
        if not self._merged.learners:
            scene = {**scene, "headline": "This markbook holds no results.", "details": ""}
        if self.hide_names:
            traits["_actions"] = [action for action in self._actions if "file" not in action]
        else:
            traits["_work"] = Work(files={"main": self._sheet}, summary="")
        return {**traits, "_scene": pack(scene)}

    def _still(self) -> Html:
        if self.hide_names or not self._merged.learners:
            return still(sentence(self._summary()))
        return class_picture(self._merged)

    def _summary(self) -> str:
        return self._scene["headline"]

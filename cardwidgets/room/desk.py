"""`Classroom`: a teacher's desk. The room itself is in the server, which its view talks to."""

import os
import sys
from collections.abc import Mapping
from itertools import chain
from pathlib import Path
from typing import Any

import traitlets

from cardwidgets import fourcard, quiz, tennis
from cardwidgets.core.checks import one_of, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import counted, quoted
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.markup import Html
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.publish.materials import parse_material, read_material
from cardwidgets.quiz.questions.sets import MOST_QUESTIONS
from cardwidgets.room.marks import Marks
from cardwidgets.room.materials import material_scene
from cardwidgets.room.papers import paper, papers_for
from cardwidgets.room.shelf import BUILT_IN, Item, Shelf, item_of
from cardwidgets.scenes.room import desk
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.words import Option
from cardwidgets.scenes.shared.work import Work
from cardwidgets.walkthrough.examples import STARTER
from cardwidgets.widgets.guests import Guests, Hosting, unconnected
from cardwidgets.widgets.quiz import Quiz
from cardwidgets.widgets.requests import request, uploaded_text
from cardwidgets.widgets.traits import Synced, Unsaved
from cardwidgets.widgets.walkthrough import Walkthrough


class Classroom(Hosting):
    """A teacher's desk: prepare a lesson, teach it to a room of devices, and get the marks.

    Args:
        material: A `Walkthrough`, a `Quiz`, or the path of a file that holds either. The desk
            takes a copy, and also has both first games and both demos.
    """

    _bundle = "classroom"
    _title = "Classroom"
    _sentences = desk.SENTENCES

    _shelf = Synced[desk.ShelfScene]()
    _quiz_form = Synced[desk.QuizForm]()
    _no_room = traitlets.Unicode().tag(sync=True)  # Why this host can have none.
    _paper = Unsaved[desk.Paper | None]()

    def __init__(
        self, material: Walkthrough | Quiz | str | os.PathLike[str] | None = None, **traits: Any
    ) -> None:
        self._items = Shelf(_given(material))
        self._widgets = Guests(self._guest_changed)
        self._widgets.seat("marks", unconnected(Marks))
        self._take_down(self._items.chosen, self._items.items[self._items.chosen])
        self._quiz_form, self._paper = desk.quiz_form(), None
        has_no_server = sys.platform == "emscripten" or "COLAB_RELEASE_TAG" in os.environ
        self._no_room = desk.NO_ROOM_HERE if has_no_server else ""
        super().__init__(**traits)

    def _take_down(self, key: str, item: Item) -> None:
        """Put an item on the desk. A refusal changes nothing."""
        widget = item.widget()
        self._widgets.dismiss(self._items.chosen)
        self._seat(key, widget)
        self._material, self._items.items[key], self._items.chosen = widget, item, key

    def _finish_change(self) -> None:
        shelf, widget = self._items, self._material
        item = shelf.items[shelf.chosen]
        if isinstance(widget, Walkthrough):
            title, about = widget.title, f"A walkthrough of {counted(len(widget.pages), 'page')}."
            if widget.source != item.text:  # The teacher has edited it.
                item = shelf.items[shelf.chosen] = item._replace(label=title, text=widget.source)
        else:
            title = widget.questions.title
            about = f"A quiz of {counted(len(widget.questions), 'question')}."
        self._shelf = {
            "options": [Option(value=key, label=each.label) for key, each in shelf.items.items()],
            "chosen": shelf.chosen,
            "about": about,
            "material": material_scene(item.kind, item.text, title),
            "papers": papers_for(widget),
        }
        super()._finish_change()

    def _list_actions(self) -> list[Action]:
        return desk.ACTIONS

    def _list_rules(self) -> dict[str, str]:
        return {
            "tennis": tennis_sheet(tennis.Rules()),
            "fourcard": fourcard_sheet(fourcard.Rules()),
        }

    def _list_work(self) -> Work:
        """The view adds the marks, which may be the room's."""
        text = self._items.to_text()
        return {"files": {"shelf": text}, "summary": text and self._summary()}

    def _resume(self, files: dict[str, str]) -> None:
        items, chosen = self._items.resumed(files.get("shelf", ""))
        self._take_down(chosen, items[chosen])
        self._items.items = items

    def _add(self, item: Item) -> None:
        key = self._items.key_for(item)
        self._take_down(key, self._items.items.get(key, item))

    @request()
    def _on_choose(self, key: object) -> None:
        chosen = one_of("The material", key, self._items.items)
        self._take_down(chosen, self._items.items[chosen])

    @request()
    def _on_open(self, name: object, data: object) -> None:
        self._add(item_of(parse_material(uploaded_text(data), str(name))))

    @request()
    def _on_take(self, kind: object, text: object, title: object) -> None:
        """What an open room is already teaching."""
        is_quiz = one_of("The kind", kind, ("walkthrough", "quiz")) == "quiz"
        self._add(Item(str(title), "quiz" if is_quiz else "walkthrough", str(text)))

    @request(moves=True)
    def _on_write(self) -> None:
        self._add(item_of(parse_material(STARTER, "new.md")))

    @request(moves=True)
    def _on_make_quiz(self, game: object, rules: Any, count: Any, difficulty: Any) -> None:
        chosen = one_of("The game", game, ("tennis", "fourcard", "both"))
        number = 1 + sum(item.kind == "quiz" for item in self._items.items.values())
        total = whole_number("The number of questions", count, 1, MOST_QUESTIONS)
        # Tennis has most of the rules, and would crowd 4 Card! out of a short quiz.
        halves = {"tennis": total - total // 2, "fourcard": total // 2}
        shares: Mapping[Any, int] = (
            {chosen: total} if chosen != "both" else {None: total} if rules else halves
        )
        made = (
            quiz.generate(share, rule=rules or None, difficulty=difficulty, game=game)
            for game, share in shares.items()
            if share
        )
        questions = quiz.QuestionSet(chain(*made), f"Quiz {number}")
        self._add(Item(questions.title, "quiz", questions.to_text()))

    @request()
    def _on_paper(self, name: object = None) -> None:
        """With no name, the view has taken the last one."""
        is_own = self._items.chosen not in BUILT_IN
        self._paper = None if name is None else paper(name, self._material, is_own=is_own)

    def _page(self) -> str:
        return self._material._page()

    def _still(self) -> Html:
        return self._material._still()

    def _summary(self) -> str:
        return f"A desk with “{self._items.items[self._items.chosen].label}”."


def _given(material: object) -> Item | None:
    if isinstance(material, Walkthrough | Quiz):
        return item_of(material)
    if isinstance(material, str | os.PathLike) and "\n" not in os.fspath(material):
        return item_of(read_material(Path(material)))
    if material is not None:
        raise CardError(f"Classroom takes a Walkthrough, a Quiz or a path, not {quoted(material)}.")
    return None

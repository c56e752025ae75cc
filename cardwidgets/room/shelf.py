"""What a desk has to teach: our own walkthroughs, and whatever the teacher has added."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from cardwidgets import quiz
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import CardError
from cardwidgets.core.storage import read_file
from cardwidgets.publish.materials import Opened
from cardwidgets.scenes.room.desk import Kind
from cardwidgets.scenes.shared.work import reading_kept_work
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.walkthrough import model
from cardwidgets.widgets.guests import unconnected
from cardwidgets.widgets.quiz import Quiz
from cardwidgets.widgets.walkthrough import Walkthrough

MOST_ITEMS = 30
BUILT_IN = {
    "demo-tennis": "Catgirl Tennis: the demo",
    "first-tennis": "Catgirl Tennis: a first game",
    "demo-fourcard": "4 Card!: the demo",
    "first-fourcard": "4 Card!: a first game",
}


class Item(NamedTuple):
    """A walkthrough or a quiz. What a notebook gave may have `code`: house questions."""

    label: str
    kind: Kind
    text: str
    code: Rules | quiz.QuestionSet | None = None

    def widget(self) -> Walkthrough | Quiz:
        """A new one, for the desk to hold."""
        code = self.code
        if self.kind == "quiz":
            return unconnected(
                lambda: Quiz(code if isinstance(code, quiz.QuestionSet) else self.text)
            )
        return unconnected(
            lambda: Walkthrough(self.text, code if isinstance(code, Rules) else None)
        )


def item_of(given: Walkthrough | Quiz | Opened) -> Item:
    """From a widget, or from a file's contents."""
    if isinstance(given, Walkthrough):
        return Item(given.title, "walkthrough", given.source, given._given)
    parsed = given.questions if isinstance(given, Quiz) else given.parsed
    if isinstance(parsed, model.Document):
        return Item(parsed.title, "walkthrough", parsed.source)
    if isinstance(parsed, quiz.QuestionSet):
        return Item(parsed.title, "quiz", parsed.to_text(), parsed)
    raise CardError(
        "The desk takes a walkthrough or a quiz's questions, and this is a saved game. "
        'Open it in a stepper, and choose "Copy as walkthrough".'
    )


class Shelf:
    """Items by key. The `chosen` one is on the desk."""

    def __init__(self, given: Item | None) -> None:
        folder = Path(model.__file__).parent
        self.items = {"given": given} if given else {}
        for key, label in BUILT_IN.items():
            self.items[key] = Item(label, "walkthrough", read_file(folder / f"{key}.md"))
        self._first, self.chosen = dict(self.items), next(iter(self.items))

    def key_for(self, item: Item) -> str:
        """Where it is already, or else where it would go."""
        same = (key for key, each in self.items.items() if each.text == item.text)
        key = next(same, f"own-{len(self.items)}")
        if key not in self.items and len(self.items) >= MOST_ITEMS:
            raise CardError(f"A desk holds at most {MOST_ITEMS} walkthroughs and quizzes.")
        return key

    def to_text(self) -> str:
        """What the teacher has added or changed, and their choice. Empty if there is none."""
        own = {k: item[:3] for k, item in self.items.items() if item != self._first.get(k)}
        is_fresh = not own and self.chosen == next(iter(self._first))
        return "" if is_fresh else json.dumps({"chosen": self.chosen, "items": own})

    def resumed(self, text: str) -> tuple[dict[str, Item], str]:
        """The items and the choice in what `to_text` gave. The cell may have changed since."""
        items = dict(self._first)
        with reading_kept_work():
            kept: Any = json.loads(text) if text else {"chosen": "", "items": {}}
            for key, (label, kind, own) in [*kept["items"].items()][:MOST_ITEMS]:
                code = items[key].code if key in items and kind == "walkthrough" else None
                is_quiz = one_of("The kind", kind, ("walkthrough", "quiz")) == "quiz"
                items[key] = Item(str(label), "quiz" if is_quiz else "walkthrough", str(own), code)
            return items, kept["chosen"] if kept["chosen"] in items else next(iter(items))

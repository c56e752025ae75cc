"""`Walkthrough`: a Markdown text, played page by page."""

import os
import re
import warnings
from pathlib import Path
from typing import Any

import traitlets

from cardwidgets.core import limits
from cardwidgets.core.checks import one_of, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.house_rules import write_rules
from cardwidgets.core.links import Kind, Material, write_fragment
from cardwidgets.core.storage import FilePath, refuse_large, write_file
from cardwidgets.core.text import check_text
from cardwidgets.core.words import quoted
from cardwidgets.pictures.markup import Html
from cardwidgets.pictures.walkthrough import page_picture
from cardwidgets.quiz.results.attempts import Results
from cardwidgets.quiz.results.results_files import parse_results
from cardwidgets.scenes.quiz.scene import QuizScene
from cardwidgets.scenes.shared import actions
from cardwidgets.scenes.shared.links import LinkScene, link_scene
from cardwidgets.scenes.shared.packing import pack
from cardwidgets.scenes.walkthrough.answers import Answers
from cardwidgets.scenes.walkthrough.editor import EditorScene, editor_scene
from cardwidgets.scenes.walkthrough.effort import any_effort
from cardwidgets.scenes.walkthrough.onward import Onward, after_first_game
from cardwidgets.scenes.walkthrough.places import Place
from cardwidgets.scenes.walkthrough.scene import Layout, WalkthroughScene
from cardwidgets.scenes.walkthrough.sentences import SENTENCES
from cardwidgets.scenes.walkthrough.tries import Try
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.rules.house_rules import Rules, check_rules, own_questions
from cardwidgets.tennis.rules.notation import in_a_box
from cardwidgets.walkthrough import model, reading
from cardwidgets.walkthrough.tidying import tidy_lines
from cardwidgets.widgets import pages
from cardwidgets.widgets.answered import Answered
from cardwidgets.widgets.guests import Guests, Hosting
from cardwidgets.widgets.parts.page_guests import PageGuests
from cardwidgets.widgets.requests import request, uploaded_bytes, uploaded_text
from cardwidgets.widgets.traits import Packed, RefusedValue, Synced, Trait

_BUILT_IN = Path(model.__file__).parent
_GAMES = ("tennis", "fourcard")
_SETS_RULES = re.compile(r"(?:rules\s*:|with)\s*\w+\s*=", re.IGNORECASE)
_START: Place = {"page": 0, "step": 0}


class Walkthrough(Answered, Hosting):
    """Pages of prose, scripted play and questions, which end in a summary of the results.

    A caption replaces the engine's sentence, and shows the cards that it names. Rounds of 4 Card!
    keep a total, and a follow-up that the text lacks is dealt. On a projector, a round with no `?`
    and each arrow of a map's cycle take a vote first.

    Args:
        text: The walkthrough's Markdown, or the `Path` of a file that holds it.
        rules: Tennis rules that hold each `HouseQuestion` which a `Rules:` line names in quotes.

    Attributes:
        page: The page on show, counted from 0. One past the last is the summary.
        name: The learner's name, for the results.
        results: The first try at each move and question. `quiz.merge` takes it, or its file. It is
            a read-only copy, and `observe` sees each answer.

    Raises:
        CardError: A slip stops the text from playing. The message names its line. Any other
            slip is marked in the editor.
    """

    _bundle = "walkthrough"
    _title = "Walkthrough"
    _set_by_views = (*Answered._set_by_views, "page", "_place", "_editing")
    _sentences = SENTENCES

    page = Trait[int, int](0).tag(sync=True)
    _place = Synced[Place]()
    _scene = Packed[WalkthroughScene]()
    _quiz = Packed[QuizScene]()
    _tried = Synced[Try]()
    _editing = traitlets.Bool().tag(sync=True)
    _editor = Packed[EditorScene]()  # A draft, which may have slips. The last good one is played.
    _site = traitlets.Unicode().tag(sync=True)  # A site sets its own address.
    _link = Synced[LinkScene]()
    _onward = Synced[list[Onward] | None]()

    def __init__(
        self,
        text: str | os.PathLike[str] | model.Document,
        rules: Rules | None = None,
        **traits: Any,
    ) -> None:
        self._given = check_rules(rules)
        self._layout = Layout(_document(text, self._given))
        if (line := write_rules(self._given)) and not _SETS_RULES.search(self.source):
            raise CardError(
                f"A walkthrough's text says its own rules. Add to a block: Rules: {line}"
            )
        self._widgets = Guests(self._guest_changed)
        self._onward = None
        super().__init__(**traits)
        self._begin(self._layout)
        self.observe(lambda _change: self._report(), ["_answers", "_votes"])

    @traitlets.validate("page")
    def _check_page(self, proposal: traitlets.Bunch) -> int:
        try:
            return whole_number("page", proposal["value"], 0, len(self.pages))
        except CardError as error:
            raise RefusedValue(str(error)) from None

    @property
    def title(self) -> str:
        """What the walkthrough is called."""
        return self._layout.document.title

    @property
    def pages(self) -> tuple[str, ...]:
        """The pages' headings."""
        return tuple(page.heading for page in self._layout.document.pages)

    @property
    def source(self) -> str:
        """The text. Assign another to play that, with no answers. A slip in it changes nothing."""
        return self._layout.document.source

    @source.setter
    def source(self, text: str | os.PathLike[str]) -> None:
        self._begin(Layout(_document(text, self._given)))

    def save(self, path: FilePath) -> Path:
        """Write the text to a file, whole or not at all."""
        return write_file(path, self.source)

    def _unsigned(self) -> Results:
        return self._marks.results(self._answers, self._votes)

    def _list_actions(self) -> list[actions.Action]:
        edit = self._editor.get("button", "Edit")
        return [
            actions.PREVIOUS,
            actions.NEXT,
            {"label": "Progress", "view": "progress"},
            {"label": "Pages", "menu": True, "view": "contents"},
            actions.OWN_DOWNLOAD,
            actions.OWN_OPEN,
            {"label": "Start again", "menu": True, "view": "restart"},
            {"label": edit, "menu": True, "toggles": "_editing", "needsPython": True},
        ]

    def _list_rules(self) -> dict[str, str]:
        return self._layout.sheets

    def _resume(self, files: dict[str, str]) -> None:
        """The view opens the results afterwards, as it must where there is no Python."""
        self._check_draft(files.get("draft", self._first_text))

    def _begin(self, layout: Layout) -> None:
        """Play a text that Python was given. The browser still has any earlier draft."""
        with self._changing():
            self._show(layout)
            self._first_text = text = "\n".join(tidy_lines(layout.document.source))
            self._editor = editor_scene(text, layout.document.slips, layout, text)
            self._begin_work()

    def _check_draft(self, typed: str, line: int = 1) -> None:
        """The preview goes to what `line` describes."""
        refuse_large(typed)
        text = typed.encode(errors="replace").decode()  # A browser may send half an emoji.
        document, slips = reading.check_walkthrough(text, self._given)
        if document and text != self.source:
            self._show(Layout(document))
        self._editor = editor_scene(text, slips, self._layout, self._first_text)
        if document:
            stop = [stop for stop in self._editor["stops"] if stop["line"] <= line][-1]
            self.page, self._place = stop["page"], {"page": stop["page"], "step": stop["step"]}

    def _show(self, layout: Layout) -> None:
        with self._changing():
            self._widgets.close()
            self._widgets = Guests(self._guest_changed)  # The old pages' are not for these.
            self._layout, self._marks = layout, Answers(layout)
            self.page = min(self.page, len(self.pages))
            self._scene, self._quiz = layout.scene, self._marks.scene
            self._start_afresh()

    def _start_afresh(self) -> None:
        self._widgets.close()
        self._widgets = PageGuests(self._layout, self._guest_changed)
        self._guests, self._changes = self._widgets.scenes(), {}
        self._place, self._answers, self._votes = _START, {}, {}
        self._begin_attempt()
        self._finish_page()

    @traitlets.observe("page")
    def _finish_page(self, _change: object = None) -> None:
        """In a very long walkthrough, a page's widget is made when the learner gets there."""
        with self._changing():
            if isinstance(self._widgets, PageGuests) and self.page in self._layout.waiting:
                self._layout.finish(self.page)
                self._widgets.add(self.page)
                self._scene, self._guests = self._layout.scene, self._widgets.scenes()

    @request()
    def _on_try(self, page: object, step: object, action: object, cards: object) -> None:
        """For a move with too many tries to work them out beforehand."""
        script = self._layout.scripts.get(whole_number("page", page, 0, len(self.pages)))
        if script is None:
            raise CardError("There is no move to make here.")
        at = whole_number("step", step, 0, len(script.steps))
        typed = check_text("A shot", cards, limits.SHOT_CHARACTERS, one_line=True)
        said, code = script.tried(at, one_of("The action", action, Action), in_a_box(typed))
        if (question := script.links[at].get("question")) is not None:
            said["mark"], self._quiz = self._marks.place_of(question, code), self._marks.scene
        self._tried = said

    @request()
    def _on_answer(self, step: object, answer: object) -> None:
        """For a quiz's hand that is too large, likewise. `step` is the question's place."""
        question = whole_number("step", step, 0, len(self._layout.asked) - 1)
        mark = self._marks.place_of(question, answer)
        self._quiz, self._answers = self._marks.scene, {str(question): mark, **self._answers}
        self._place = {**self._layout.answered_at(question), "answer": mark}

    @request()
    def _on_restart(self, name: Any = None) -> None:
        self.name = self.name if name is None else name
        self.page = 0
        self._start_afresh()
        self._begin_work()

    @request()
    def _on_edit(self, text: object, line: object) -> None:
        if not isinstance(text, str):
            raise CardError("A walkthrough is text.")
        self._check_draft(text, whole_number("line", line, 1, limits.RECORD_BYTES))

    @request()
    def _on_open_draft(self, data: object) -> None:
        self._check_draft("\n".join(tidy_lines(uploaded_text(data))))
        self._begin_work()

    @request()
    def _on_link(self, site: object) -> None:
        if self._editor["slips"]:
            raise CardError("Mend the slips first. A link cannot be changed once it is sent.")
        material = Material(Kind.WALKTHROUGH, self._layout.document.without_notes)
        if own_questions(self._given) and reading.check_walkthrough(material.text)[1]:
            raise CardError("A link cannot hold a house question's code. Export a page instead.")
        self._link = link_scene(site, write_fragment(material), self._page)

    @request()
    def _on_open(self, data: object) -> None:
        results = parse_results(uploaded_bytes(data), self._given)
        answers, votes = self._marks.taken_from(results)
        self._quiz, self.name = self._marks.scene, results.name
        self._begin_attempt(results)
        self._answers, self._votes = answers, votes
        self._begin_work()

    def _exported(self) -> dict[str, Any]:
        """A page is for others to go through, so it starts afresh."""
        layout = Layout(self._layout.document, any_effort())
        guests = PageGuests(layout, lambda: None)
        fresh = {"page": 0, "_place": _START, "_answers": {}, "_votes": {}}
        shown = {"_guests": pack(guests.exported()), "_changes": {}, "_tried": {}}
        guests.close()
        whole = {"_scene": pack(layout.scene), "_quiz": pack(layout.quiz_scene())}
        no_editor = {"_editing": False, "_editor": {}, "_link": {}}
        return {**super()._exported(), **fresh, **shown, **whole, **no_editor}

    def _page(self) -> str:
        for sentence in self._layout.needing_python():
            warnings.warn(sentence, stacklevel=4)
        return pages.page(self.title, self._bundle, self._exported(), self._picture(0))

    def _picture(self, number: int) -> Html:
        script = self._layout.scripts.get(number)
        return page_picture(self._layout.document, number, script.start if script else None)

    def _still(self) -> Html:
        return self._picture(min(self.page, len(self.pages) - 1))

    def _summary(self) -> str:
        return f"{self.title}, page {min(self.page + 1, len(self.pages))} of {len(self.pages)}"


def _document(text: object, given: Rules) -> model.Document:
    if isinstance(text, model.Document):
        return text
    if isinstance(text, os.PathLike):
        return reading.read_walkthrough(text, given)
    if not isinstance(text, str):
        raise CardError(f"Walkthrough takes Markdown text or a Path, not {quoted(text)}.")
    if "\n" not in text and text.lower().endswith((".md", ".txt")):
        raise CardError(f"To play a file, give its Path: Walkthrough(Path({quoted(text)})).")
    return reading.parse_walkthrough(text, given)


def first_game(game: str = "tennis") -> Walkthrough:
    """Learn `"tennis"` or `"fourcard"` by playing it for a few minutes."""
    walk = Walkthrough(_BUILT_IN / f"first-{one_of('The game', game, _GAMES)}.md")
    walk._onward = after_first_game(game)
    return walk


def demo(game: str = "tennis") -> Walkthrough:
    """A ten-minute demonstration of `"tennis"` or `"fourcard"`, for a projector and a clicker."""
    return Walkthrough(_BUILT_IN / f"demo-{one_of('The game', game, _GAMES)}.md")

"""`Practice`: puzzles, the rules that were missed, and a ladder of cats."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any

import traitlets

from cardwidgets import fourcard, tennis
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import CardError
from cardwidgets.core.players import CAT_NAMES
from cardwidgets.core.seeds import check_seed
from cardwidgets.core.words import YOU
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.markup import Html, sentence, still
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.practice.plan import TODAYS_SHOTS, Plan
from cardwidgets.practice.progress import (
    LADDER,
    TODAYS,
    Deed,
    Progress,
    Verb,
    parse_day,
    parse_deed,
    parse_progress,
    write_progress,
)
from cardwidgets.scenes.practice import AFRESH, OPENED, PracticeHome, home_scene, progress_summary
from cardwidgets.scenes.shared import actions
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.work import DAMAGED, Work
from cardwidgets.tennis.rules.house_rules import QUICK_GAME
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.guests import Guests, Hosting, unconnected
from cardwidgets.widgets.puzzle_table import OPEN, SOLVED, PuzzleTable
from cardwidgets.widgets.quiz import Quiz
from cardwidgets.widgets.requests import request, uploaded_text
from cardwidgets.widgets.tennis_table import TennisTable
from cardwidgets.widgets.traits import Synced

_RULES, _FIRST = "rules", "first"


class Practice(Hosting):
    """Something to come back to. It opens on one suggestion of what to do now.

    Progress is the browser's, and every `Practice` there shares it.
    """

    _bundle = "practice"
    _title = "Practice"
    _sentences = {"question": "Question {number} of {all} · {game}"}  # noqa: RUF012
    _last_actions = (actions.RULES, actions.in_menu(actions.PRESENT))

    _home = Synced[PracticeHome]()
    _shown = traitlets.Unicode().tag(sync=True)  # A guest's name, or none for the first screen.

    def __init__(self, **traits: Any) -> None:
        self._progress: Progress = frozenset()
        self._opened: Progress | None = None  # What a file last made of it.
        self._today = date.today()  # Until a view says which day it is for the learner.
        self._under_way: list[str] = []  # Every learner's guests.
        # Start again gives the next learner a mark, which ends the names of their guests.
        self._learner = _FIRST
        self._widgets = Guests(self._guest_changed)
        super().__init__(**traits)
        self._cell = ["Practice"]

    @property
    def _plan(self) -> Plan:
        return Plan(self._progress, self._today)

    @property
    def _playing(self) -> list[str]:
        ending = f" {self._learner}"
        return [name.removesuffix(ending) for name in self._under_way if name.endswith(ending)]

    @property
    def _is_begun(self) -> bool:
        return bool(self._progress or self._playing)

    def _add(self, verb: Verb, subject: str, day: date | None = None) -> None:
        with self._changing():
            self._progress |= {Deed(day or self._today, verb, subject)}

    def _finish_change(self) -> None:
        news = OPENED if self._opened == self._progress else None
        if self._learner != _FIRST and not self._is_begun:
            news = AFRESH
        self._home = home_scene(self._plan, self._playing, news)
        super()._finish_change()

    def _list_actions(self) -> list[Action]:
        guest, is_empty = self._widgets.widgets.get(self._shown), not self._progress
        if guest is None:
            return [
                Action(label="Puzzles", request="puzzle"),
                Action(label="Today's puzzle", request="todays"),
                Action(label="Missed rules", request="rules", off=not self._plan.returning),
                {**actions.download("practice.txt"), "off": is_empty},
                actions.OPEN,
                Action(label="Start again", menu=True, request="restart", off=not self._is_begun),
            ]
        onward: Action = {**actions.NEXT}
        if not isinstance(guest, Quiz):
            request = "puzzle" if self._shown.startswith("puzzle") else "home"
            onward = Action(label="Next", icon="next", request=request, off=not _is_done(guest))
            onward |= {} if onward["off"] else {"look": "primary"}
        return [Action(label="Back", icon="previous", request="home"), onward]

    def _list_rules(self) -> dict[str, str]:
        return {
            "tennis": tennis_sheet(tennis.Rules()),
            "fourcard": fourcard_sheet(fourcard.Rules()),
        }

    def _list_work(self) -> Work:
        is_work = self._is_begun or self._learner != _FIRST
        summary = progress_summary(self._plan, self._playing) if is_work else ""
        files = {"main": write_progress(self._progress), "learner": self._learner}
        return {"files": files, "summary": summary, "lasting": True}

    def _resume(self, files: dict[str, str]) -> None:
        self._turn_to(files.get("learner", _FIRST), parse_progress(files.get("main", "")))

    def _turn_to(self, learner: str, progress: Progress = frozenset()) -> None:
        self._learner, self._progress, self._shown, self._guests = learner, progress, "", {}
        self._widgets.close()
        self._begin_work()

    def _show(self, name: str, make: Callable[[], Widget]) -> None:
        """One guest of each kind stays, so Back loses nothing. Its name begins with its kind."""
        name = f"{name} {self._learner}"
        old = self._widgets.widgets.get(name)
        if old is None or isinstance(old, Quiz) or (isinstance(old, TennisTable) and _is_done(old)):
            widget = unconnected(make)
            for other in [*self._widgets.widgets]:
                if other.split()[0] == name.split()[0]:
                    self._widgets.dismiss(other)
            self._seat(name, widget)
        self._shown = name

    def _puzzle(self, shots: int, seed: str, subject: str) -> PuzzleTable:
        table = PuzzleTable(tennis.puzzle(shots, seed))
        day = self._today if subject == TODAYS else None  # It may be finished after midnight.
        verbs = {SOLVED: Verb.SOLVED}
        table.observe(
            lambda now: self._add(verbs.get(now.new, Verb.FINISHED), subject, day), "outcome"
        )
        return table

    def _quiz(self) -> Quiz:
        quiz = Quiz(self._plan.questions(check_seed(None)))

        def mark(_change: object) -> None:
            for entry in quiz.results.entries:
                if entry.is_done:
                    is_right = entry.mark and entry.mark.is_right
                    self._add(Verb.RECALLED if is_right else Verb.MISSED, entry.question.rule)

        quiz.observe(mark, "results")
        return quiz

    def _table(self, bot: str) -> TennisTable:
        rules = tennis.Rules(points_to_win=QUICK_GAME)
        table = TennisTable(bot, players=(YOU, CAT_NAMES[bot]), rules=rules)

        def mark(_change: object) -> None:
            if table._table.beaten in LADDER:
                self._add(Verb.BEAT, table._table.beaten)

        table.observe(mark, "game")
        return table

    @request()
    def _on_arrive(
        self, today: object, kept: Any, notes: Any, playing: Any = (), learner: object = None
    ) -> None:
        """What the browser holds: earlier progress, other widgets' notes, and guests under way.

        It names its `learner` if that is not the one here.
        """
        if not all(isinstance(each, list | tuple) for each in (kept, notes, playing)):
            raise CardError(DAMAGED)
        self._today, refusals = parse_day(today), []
        self._under_way = [str(name) for name in playing]
        if isinstance(learner, str) and learner != self._learner:
            self._turn_to(learner)
        for line in notes:
            with suppress(CardError):  # Such as a teacher's own question, which is no rule.
                self._progress |= {parse_deed(str(line))}
        for text in kept:
            try:
                self._progress |= parse_progress(str(text))
            except CardError as error:
                refusals.append(error)
        if refusals:
            raise CardError(f"Some progress on this computer cannot be read. {refusals[0]}")

    @request()
    def _on_home(self) -> None:
        self._shown = ""

    @request()
    def _on_puzzle(self) -> None:
        shots, number = self._plan.shots, self._plan.next_puzzle
        seed = f"puzzle {number}"  # Everybody climbs through the same ones.
        self._show(self._plan.puzzle_name, lambda: self._puzzle(shots, seed, str(number)))

    @request()
    def _on_todays(self) -> None:
        day = self._today.isoformat()
        self._show(self._plan.todays_name, lambda: self._puzzle(TODAYS_SHOTS, day, TODAYS))

    @request()
    def _on_rules(self) -> None:
        if not self._plan.returning:
            raise CardError("No rule is waiting.")
        self._show(_RULES, self._quiz)

    @request()
    def _on_ladder(self, bot: object) -> None:
        name = one_of("The cat", bot, LADDER)
        self._show(name, lambda: self._table(name))

    @request()
    def _on_open(self, data: object) -> None:
        """It adds to what is here. The file may be someone else's, so that can be taken back."""
        joined = self._progress | parse_progress(uploaded_text(data))
        if self._progress and joined != self._progress:
            self._opened = joined
            self._begin_work()
        self._progress = joined

    @request(moves=True)
    def _on_restart(self) -> None:
        self._turn_to(secrets.token_hex(4))

    def _page(self) -> str:
        raise CardError(
            "Practice needs Python, so it cannot be a page. A site has it at #practice."
        )

    def _still(self) -> Html:
        return still(
            sentence("Practice.", "Puzzles, the rules that you missed, and a ladder of cats.")
        )

    def _summary(self) -> str:
        return self._home["suggestion"]["headline"]


def _is_done(guest: Widget) -> bool:
    if isinstance(guest, TennisTable):
        return guest.game.is_over
    return isinstance(guest, PuzzleTable) and guest.outcome != OPEN

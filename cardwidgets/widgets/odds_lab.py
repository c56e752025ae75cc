"""`OddsLab`: guess a chance in 4 Card!, try it out, and then work it out exactly."""

import asyncio
import time
from collections import Counter
from typing import Any

import traitlets

from cardwidgets.core import limits
from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.seeds import Seed, check_seed, derived_seed
from cardwidgets.core.storage import Decoded, decoded
from cardwidgets.core.words import quoted
from cardwidgets.fourcard import Rules, odds
from cardwidgets.fourcard.experiments.experiment import Experiment
from cardwidgets.fourcard.experiments.simulations import Tally
from cardwidgets.fourcard.rules.house_rules import check_rules
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.fourcard_widgets import lab_picture
from cardwidgets.pictures.markup import Html
from cardwidgets.scenes.fourcard.lab import forms
from cardwidgets.scenes.fourcard.lab import scene as lab
from cardwidgets.scenes.fourcard.lab.class_counts import (
    MOST_PAIRS,
    Pair,
    parse_counts,
    with_pair,
    with_sheet,
    write_counts,
)
from cardwidgets.scenes.fourcard.lab.counts import (
    ClassScene,
    ExperimentScene,
    RunProgress,
    class_scene,
    experiment_scene,
    work_summary,
)
from cardwidgets.scenes.fourcard.lab.work import parse_experiment, write_experiment
from cardwidgets.scenes.shared.actions import PRESENT, RULES, Action, in_menu
from cardwidgets.scenes.shared.work import Work
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.requests import request, uploaded_bytes
from cardwidgets.widgets.traits import Checked, Reported, Synced

MOST_ROUNDS = limits.SIMULATED_GAMES
_SLICE_SECONDS = 0.1  # Between slices the kernel is free to hear "Stop".
_BATCH = 100


class OddsLab(Widget):
    """An experiment on the first cards of a round. The exact odds stay hidden until asked for.

    Args:
        rules: The deck and any house rules. Changing them starts the experiment again.
        seed: A number or text. The same seed gives the same rounds.

    Attributes:
        tally: The rounds played so far: `rounds`, `outcomes`, `interval("tie")` and so on. It is
            a read-only copy, and `observe` sees each batch.
    """

    _bundle = "odds-lab"
    _title = "4 Card! odds lab"
    _set_by_views = (*Widget._set_by_views, "_tab", "_note", "_typed")
    _kept_traits = ("_answers", "_votes", "_typed")
    _sentences = lab.SENTENCES
    _last_actions = (in_menu(RULES), in_menu(PRESENT))

    tally = Reported[Tally](lambda lab: Tally(results=Counter(lab._experiment.tally.results)))
    _scene = Synced[lab.LabScene]()
    rules = Checked(lambda _, rules: check_rules(rules), check_rules(None))
    _tab = traitlets.Int(0, min=0, max=3).tag(sync=True)
    _run = Synced[ExperimentScene]()
    _class = Synced[ClassScene]()
    _typed = traitlets.Dict(traitlets.Unicode()).tag(sync=True)  # Forms not yet sent, as JSON.
    _note = traitlets.Unicode().tag(sync=True)  # About the file that was opened.

    def __init__(
        self, rules: Rules | None = None, *, seed: Seed | None = None, **traits: Any
    ) -> None:
        rules, self._seed = check_rules(rules), check_seed(seed)
        self._pairs: list[Pair] = []
        self._task: asyncio.Task[None] | None = None
        self._asked = self._left = 0
        self._first_rules, self._experiment = rules, Experiment(rules, self._seed)
        super().__init__(rules=rules, **traits)
        self._set_up()
        self.observe(self._set_up, "rules")

    def close(self) -> None:
        """Stop any run, and close the widget."""
        self._left = 0
        super().close()

    def _list_actions(self) -> list[Action]:
        return lab.lab_actions(has_counts=any(pair.played(self.rules) for pair in self._pairs))

    def _list_rules(self) -> dict[str, str]:
        return {"": fourcard_sheet(self.rules)}

    def _list_work(self) -> Work:
        names = [pair.name for pair in self._pairs]
        deck = "" if self.rules == self._first_rules else forms.described(self.rules)
        sheet = write_counts(self._pairs) if names else ""
        summary = work_summary(names, self._experiment.tally.rounds, deck)
        return {
            "files": {"main": sheet, "experiment": write_experiment(self._experiment)},
            "summary": summary or ("A form that you were filling in." if self._typed else ""),
            "personal": bool(names) or "pair" in self._typed,
        }

    def _resume(self, files: dict[str, str]) -> None:
        sheet = decoded(files.get("main", "").encode(errors="replace"))
        if "experiment" not in files:
            self._open(sheet)
            return
        experiment = parse_experiment(files["experiment"], derived_seed(self._seed, self._work_id))
        self._pairs = parse_counts(sheet)[0] if sheet.text else []
        self.rules = experiment.rules
        self._experiment = experiment
        if self._pairs and not experiment.tally.rounds:
            self._tab = lab.CLASS_TAB
        self._show_class()
        self._on_stop()

    def _set_up(self, _change: object = None) -> None:
        with self._changing():
            self._odds = odds(self.rules)
            self._scene = lab.lab_scene(self.rules, self._odds)
            self._show_class()
            self._answers, self._votes = {}, {}
            self._typed = {form: it for form, it in self._typed.items() if form != "rules"}
            self._on_restart()

    def _show_class(self) -> None:
        """Counts that were made with another deck are only named, beside a way back to it."""
        here = [(pair.name, pair.counts) for pair in self._pairs if pair.played(self.rules)]
        others = [(len(group), group[0].rules) for group in self._other_decks()]
        self._class = class_scene(here, self._odds, others)

    def _put_pairs(self, pairs: list[Pair]) -> None:
        """Counts from a room's games. Each replaces any that had its name."""
        names = {pair.name for pair in pairs}
        with self._changing():
            self._pairs = [*pairs, *(p for p in self._pairs if p.name not in names)][:MOST_PAIRS]
            self._show_class()

    def _other_decks(self) -> list[list[Pair]]:
        groups, left = [], [pair for pair in self._pairs if not pair.played(self.rules)]
        while left:
            groups.append([pair for pair in left if pair.played(left[0].rules)])
            left = [pair for pair in left if pair not in groups[-1]]
        return groups

    def _show_run(self) -> None:
        progress = RunProgress(done=self._asked - self._left, asked=self._asked)
        self._run = experiment_scene(self._experiment, self._odds, progress if self._left else None)
        self.set_trait("tally", self.tally)

    def _play_slice(self) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        with self._changing():
            while self._left:
                batch = min(self._left, _BATCH)
                self._experiment.play(batch)
                self._left = max(self._left - batch, 0)
                if time.monotonic() > deadline:
                    break
            self._show_run()

    async def _play_on(self) -> None:
        try:
            with self._showing_errors():
                while self._left:
                    await asyncio.sleep(0.01)
                    self._play_slice()
        finally:
            self._task = None
            self._on_stop()

    @request()
    def _on_play(self, rounds: object) -> None:
        count = whole_number("rounds", rounds, 1, MOST_ROUNDS)
        if self._left:
            return  # A second click, made before the first had shown.
        if self._experiment.tally.rounds + count > MOST_ROUNDS:
            raise CardError(f"An experiment holds at most {MOST_ROUNDS:,} rounds. Start again.")
        self._asked = self._left = count
        self._play_slice()
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # This host has no event loop, so nobody could press Stop.
            while self._left:
                self._play_slice()
        else:
            if self._left and self._task is None:
                self._task = loop.create_task(self._play_on())

    @request()
    def _on_stop(self) -> None:
        with self._changing():
            self._left = 0
            self._show_run()

    @request()
    def _on_restart(self) -> None:
        # The form that gave a first deck of one's own is nothing to go back to.
        if self._experiment.tally.rounds or self._experiment.rules != self._first_rules:
            self._begin_work()
        self._seed = derived_seed(self._seed, "experiment")
        self._experiment = Experiment(self.rules, self._seed)
        self._on_stop()

    @request(moves=True)
    def _on_rules(self, form: object) -> None:
        self.rules = forms.parse_rules_form(form)
        self._tab = 0

    @request(moves=True)
    def _on_add_pair(self, name: object, counts: object) -> None:
        self._pairs = with_pair(self._pairs, name, counts, self.rules)
        self._show_class()

    @request()
    def _on_add_file(self, name: object, data: object) -> None:
        """One of several, so a bad one is only named, in a note that the next adds to."""
        try:
            sheet = decoded(uploaded_bytes(data))
            self._pairs, notes = with_sheet(self._pairs, sheet, self.rules)
        except CardError as error:
            notes = ["It was not added.", str(error)]
        if notes:
            self._note = f"{self._note}\n{quoted(name)}: {' '.join(notes)}".lstrip()
        self._show_class()

    @request(moves=True)
    def _on_remove_pair(self, name: object) -> None:
        self._pairs = [p for p in self._pairs if p.name != name or not p.played(self.rules)]
        self._begin_work()
        self._show_class()

    @request(moves=True)
    def _on_other_deck(self, place: object) -> None:
        if not (groups := self._other_decks()):
            raise CardError("Every pair played with this deck.")
        self.rules = groups[whole_number("place", place, 0, len(groups) - 1)][0].rules

    @request(moves=True)
    def _on_open(self, data: object) -> None:
        self._open(decoded(uploaded_bytes(data)))

    def _open(self, sheet: Decoded) -> None:
        self._pairs, self._note = parse_counts(sheet)
        self._begin_work()
        if not any(pair.played(self.rules) for pair in self._pairs):
            self.rules = self._pairs[-1].rules
        self._tab = lab.CLASS_TAB
        self._show_class()

    def _still(self) -> Html:
        shown = self._odds if "exact" in self._answers else None
        return lab_picture(self.rules, lab.QUESTION, shown)

    def _summary(self) -> str:
        return f"{self._experiment.tally.rounds:,} rounds played with {forms.described(self.rules)}"

    def _exported(self) -> dict[str, Any]:
        run = experiment_scene(self._experiment, self._odds)
        return {**super()._exported(), "_run": run, "_tab": 0, "_note": "", "_typed": {}}

"""`HierarchyMap`: shots, and arrows that mean "beats"."""

from collections.abc import Iterable
from typing import Any, Final

import traitlets

from cardwidgets.core.checks import true_or_false, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.pictures.markup import Html
from cardwidgets.pictures.tennis_map import map_picture, question_picture
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.scenes.shared.actions import NEXT, PREDICT_AFRESH, PREVIOUS, Action
from cardwidgets.scenes.shared.work import Work
from cardwidgets.scenes.tennis.map.scene import OFFERED_RULES, STARTING_SHOTS, MapScene, map_scene
from cardwidgets.tennis.rules.cards import CardsLike
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, Rules, check_rules, with_shots_of
from cardwidgets.tennis.rules.notation import in_a_box
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.text.map_shots import FEWEST_SHOTS, check_map_shots
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.traits import Checked, Packed, RefusedValue

_COLUMNS: Final = ("beats", "losesTo", "matches")


def _check_shots(name: str, given: Any) -> tuple[Shot, ...]:
    return check_map_shots(name, STARTING_SHOTS if given is None else given)


class HierarchyMap(Widget):
    """A map of shots, in which an arrow means "beats". It shows that there is no best shot.

    Attributes:
        shots: The 2 to 12 shots on the map. Give a list, or text such as `"A, K, 10 9"`.
        rules: The house rules. The map shows what they change, and crosses out what they forbid.
        predict: Whether each arrow stays hidden until the learner has guessed it.
    """

    _bundle = "hierarchy-map"
    _title = "Catgirl Tennis: the map of shots"
    _set_by_views = (*Widget._set_by_views, "predict", "_variant", "_topic", "_arrow", "_as_table")
    _kept_traits = ("_variant", "predict", "_answers", "_votes")

    shots = Checked[tuple[Shot, ...]](_check_shots, ())
    rules = Checked(lambda _name, rules: check_rules(rules), DEFAULT_RULES)
    predict = Checked(true_or_false, False).tag(sync=True)
    _scene = Packed[MapScene]()
    _variant = traitlets.Int().tag(sync=True)
    _topic = traitlets.Unicode().tag(sync=True)
    _arrow = traitlets.Unicode().tag(sync=True)
    _as_table = traitlets.Bool().tag(sync=True)
    _message = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        shots: str | Iterable[CardsLike] | None = None,
        rules: Rules | None = None,
        predict: bool = False,
        **traits: Any,
    ) -> None:
        self._first_shots = _check_shots("shots", shots)
        self._offered: tuple[Rules, ...] = OFFERED_RULES
        super().__init__(shots=self._first_shots, rules=rules, predict=predict, **traits)

    def _list_actions(self) -> list[Action]:
        variants = enumerate(self._scene["variants"])
        return [
            PREVIOUS,
            NEXT,
            Action(
                label="House rule",
                menu=True,
                chooses="_variant",
                options=[{"value": str(at), "label": each["name"]} for at, each in variants],
                sets={"_topic": "", "_arrow": ""},
            ),
            Action(label="Table", menu=True, toggles="_as_table"),
            PREDICT_AFRESH,
        ]

    def _list_rules(self) -> dict[str, str]:
        return {"": tennis_sheet(self.rules)}

    def _list_work(self) -> Work:
        shots = self._summary()
        is_own = self.shots != self._first_shots
        return {"files": {"shots": shots}, "summary": f"A map of {shots}." if is_own else ""}

    def _resume(self, files: dict[str, str]) -> None:
        self.shots = files.get("shots", self._first_shots)
        self._topic = self._arrow = ""

    @traitlets.observe("shots")
    def _redraw(self, _change: object = None) -> None:
        with self._changing():
            self._scene, self._message = map_scene(self.shots, self._offered), ""

    @traitlets.observe("rules")
    def _show_rules(self, _change: object) -> None:
        for_shots = with_shots_of(DEFAULT_RULES, self.rules)
        with self._changing():
            if for_shots not in self._offered:
                self._offered = (*OFFERED_RULES, for_shots)
                self._answers, self._votes = {}, {}
                self._redraw()
            variant = self._offered.index(for_shots)
            if variant != self._variant:
                self._variant, self._topic, self._arrow = variant, "", ""

    @traitlets.validate("_variant")
    def _check_variant(self, proposal: traitlets.Bunch) -> int:
        try:
            return whole_number("The house rule", proposal["value"], 0, len(self._offered) - 1)
        except CardError as error:
            raise RefusedValue(str(error)) from None

    @traitlets.observe("_variant")
    def _take_rules(self, _change: object) -> None:
        self.rules = with_shots_of(self.rules, self._offered[self._variant])

    @traitlets.observe("predict")
    def _ask_afresh(self, _change: object) -> None:
        self._answers, self._votes = {}, {}

    @request()
    def _on_add(self, shot: Any) -> None:
        try:
            added = Shot(in_a_box(shot) if isinstance(shot, str) else shot)
            if added not in self.shots:
                self.shots = (*self.shots, added)
        except CardError as error:
            self._message = str(error)
            return
        name = str(self.shots[self.shots.index(added)])
        self._topic, self._arrow, self._message = name, "", ""

    @request()
    def _on_remove(self, shot: Any) -> None:
        removed = Shot(shot)
        if len(self.shots) == FEWEST_SHOTS and removed in self.shots:
            raise CardError("A map needs at least two shots. Add another first.")
        self.shots = [other for other in self.shots if other != removed]
        self._topic = self._arrow = ""
        self._begin_work()

    @request()
    def _on_reset(self) -> None:
        self.shots = self._first_shots
        self._topic = self._arrow = self._message = ""
        self._begin_work()

    def _still(self) -> Html:
        if self.predict:
            return question_picture(self.shots)
        shown = self._scene["variants"][self._variant]
        tour = [topic for topic in shown["topics"] if "name" in topic]
        cycles = [topic["shots"] for topic in tour if topic["kind"] == "cycle"]
        rows = [
            [
                row["shot"],
                *(
                    ", ".join(other["label"] for other in row[column]) or "none"
                    for column in _COLUMNS
                ),
            ]
            for row in shown["rows"]
        ]
        return map_picture(self.shots, cycles, (tour[0]["headline"], tour[0]["words"]), rows)

    def _summary(self) -> str:
        return ", ".join(map(str, self.shots))

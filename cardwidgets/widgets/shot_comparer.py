"""`ShotComparer`: two shots, and why one wins."""

from typing import Any

import traitlets

from cardwidgets.core.checks import true_or_false
from cardwidgets.core.errors import CardError
from cardwidgets.pictures import tennis as pictures
from cardwidgets.pictures.markup import Html
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.scenes.shared.actions import PREDICT_AFRESH, Action
from cardwidgets.scenes.shared.work import Work
from cardwidgets.scenes.tennis.comparer import (
    ComparerExample,
    ComparerScene,
    ShotBoxScene,
    comparer_scene,
    examples_scene,
    with_boxes,
)
from cardwidgets.tennis import EXAMPLES, Rules, Shot, Verdict, compare
from cardwidgets.tennis.rules.cards import DECK, Cards, CardsLike, parse_cards, spell
from cardwidgets.tennis.rules.house_rules import DEFAULT_RULES, check_rules, parse_shot
from cardwidgets.tennis.rules.notation import in_a_box
from cardwidgets.tennis.rules.shots import not_in_one_deck
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.traits import Checked, RefusedValue, Synced

_SIDES = ("first", "second")


def _as_text(_name: str, cards: object) -> str:
    return cards if isinstance(cards, str) else spell(parse_cards(cards))


class ShotComparer(Widget):
    """Two shots side by side: which wins, why, and what would turn it around.

    Attributes:
        first: The first shot, as typed. Text that is no shot gets a message by its box.
        second: The second shot, likewise.
        rules: The house rules.
        reveal: With `False` the learner predicts first.
        verdict: The verdict on the last two good shots. Read-only, and can be observed.
    """

    _bundle = "comparer"
    _title = "Catgirl Tennis: which shot wins?"
    _set_by_views = (*Widget._set_by_views, "reveal", *_SIDES)
    _kept_traits = (*_SIDES, "reveal", "_answers", "_votes")

    first = Checked(_as_text, "").tag(sync=True)
    second = Checked(_as_text, "").tag(sync=True)
    reveal = Checked(true_or_false, True).tag(sync=True)
    rules = Checked(lambda _name, rules: check_rules(rules), DEFAULT_RULES)
    verdict = traitlets.Instance(Verdict, read_only=True)
    _scene = Synced[ComparerScene]()
    _examples = Synced[list[ComparerExample]]()
    _mixed_examples = Synced[list[ComparerExample]]()
    _ready = Synced[dict[str, ComparerScene]]()  # Only an exported page has any.

    def __init__(
        self,
        first: CardsLike = "K♣ 6♦",
        second: CardsLike = "J♥ Q♠",
        rules: Rules | None = None,
        reveal: bool = True,
        **traits: Any,
    ) -> None:
        texts = {"first": _as_text("first", first), "second": _as_text("second", second)}
        self.set_trait("verdict", compare(texts["first"], texts["second"], rules))
        self._first_texts = tuple(texts.values())
        self._examples = examples_scene(predicting=False)
        self._mixed_examples = examples_scene(predicting=True)
        super().__init__(**texts, rules=rules, reveal=reveal, **traits)

    def _list_actions(self) -> list[Action]:
        predict: Action = {**PREDICT_AFRESH, "toggles": "reveal", "view": "predict"}
        swap = Action(label="Swap", icon="swap", view="swap")
        return [Action(label="The eight printed examples", view="examples"), swap, predict]

    def _list_rules(self) -> dict[str, str]:
        return {"": tennis_sheet(self.rules)}

    def _list_work(self) -> Work:
        texts = self.first, self.second
        is_own = (
            texts != self._first_texts and texts not in EXAMPLES and texts[::-1] not in EXAMPLES
        )
        shots = f"{self.verdict.first} against {self.verdict.second}."
        return {"files": {}, "summary": shots if is_own else ""}

    @traitlets.validate("rules")
    def _check_rules(self, proposal: traitlets.Bunch) -> Rules:
        """New rules must allow the shots in the picture, or there would be none to keep."""
        try:
            return compare(self.verdict.first, self.verdict.second, proposal["value"]).rules
        except CardError as error:
            raise RefusedValue(str(error)) from None

    @traitlets.observe("first", "second", "rules")
    def _redraw(self, _change: object) -> None:
        with self._changing():
            first, first_box = self._parse(self.first, self.verdict.first)
            second, second_box = self._parse(self.second, self.verdict.second)
            verdict = compare(first, second, self.rules)
            self._scene = with_boxes(comparer_scene(verdict), (first_box, second_box))
            self.set_trait("verdict", verdict)

    @traitlets.observe("reveal")
    def _ask_afresh(self, _change: object) -> None:
        self._answers, self._votes = {}, {}

    def _parse(self, text: str, last_good: Shot) -> tuple[Shot, ShotBoxScene]:
        box: ShotBoxScene = {"picked": spell(_picked(text)), "message": ""}
        try:
            return parse_shot(in_a_box(text), self.rules), box
        except CardError as error:
            return last_good, box | {"message": str(error)}

    @request()
    def _on_edit(self, first: object = None, second: object = None) -> None:
        with self.hold_trait_notifications():
            for side, text in zip(_SIDES, (first, second), strict=True):
                if text is not None:
                    setattr(self, side, text)

    @request()
    def _on_example(self, first: object, second: object) -> None:
        """Shots of the learner's own are set aside."""
        if self._list_work()["summary"]:
            self._begin_work()
        self._on_edit(first, second)

    @request()
    def _on_swap(self) -> None:
        # The picture swaps too, even while one box holds half a shot.
        self.set_trait("verdict", compare(self.verdict.second, self.verdict.first, self.rules))
        self._on_edit(self.second, self.first)

    def _exported(self) -> dict[str, Any]:
        """With no Python behind it, a page needs every pair that it offers worked out now."""
        shown = str(self.verdict.first), str(self.verdict.second)
        pairs = [ordered for pair in (shown, *EXAMPLES) for ordered in (pair, pair[::-1])]
        scenes = {"|".join(pair): comparer_scene(compare(*pair, self.rules)) for pair in pairs}
        return {**super()._exported(), "first": shown[0], "second": shown[1], "_ready": scenes}

    def _still(self) -> Html:
        if self.reveal:
            return pictures.verdict_picture(self.verdict)
        return pictures.question_picture(self.verdict.first, self.verdict.second)

    def _summary(self) -> str:
        question = f"Which shot wins, {self.verdict.first} or {self.verdict.second}?"
        said = self.verdict.explanation if self.reveal else question
        return f"{said} {not_in_one_deck(self.verdict.first, self.verdict.second)}".rstrip()


def _picked(text: str) -> Cards:
    """The cards that `text` names, even if they make no shot."""
    try:
        return parse_cards(in_a_box(text))[: len(DECK)]
    except CardError:
        return ()

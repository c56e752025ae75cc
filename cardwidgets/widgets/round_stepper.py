"""`RoundStepper`: a round or a whole game of 4 Card!, card by card."""

from collections.abc import Sequence
from typing import Any

from cardwidgets.core.checks import true_or_false
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import quoted
from cardwidgets.fourcard import Game, Rules, ScoredRound, score_round
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.fourcard_widgets import played_picture
from cardwidgets.pictures.markup import Html
from cardwidgets.scenes.fourcard.frames import (
    FourCardFrame,
    frame_words,
    game_frames,
    round_frames,
    rounds_so_far,
)
from cardwidgets.scenes.shared.actions import COPY_TEXT, PREDICT_AFRESH, STEPPING, Action
from cardwidgets.walkthrough.writing import write_rounds
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.traits import Checked, Packed, Step


class RoundStepper(Widget):
    """Step through a scored round or a game of 4 Card!. Stepping needs no kernel.

    Args:
        source: A `fourcard.Game`, what `score_round` gives, or a round as text, such as
            `"square 4 against square 2"`.
        step: Where to start. 0 is the deal.
        players: Two names, for a round given as text.
        rules: The deck and house rules, for a round given as text.

    Attributes:
        predict: Ask what the cards score before saying so.
    """

    _bundle = "round-stepper"
    _title = "4 Card!, card by card"
    _set_by_views = (*Widget._set_by_views, "step", "predict")
    _kept_traits = ("predict", "step", "_answers", "_votes")

    step = Step()
    predict = Checked(true_or_false, False).tag(sync=True)
    _frames = Packed[list[FourCardFrame]]()
    _walkthrough = Packed[str]()

    def __init__(
        self,
        source: Game | ScoredRound | str,
        step: int = 0,
        *,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        **traits: Any,
    ) -> None:
        if isinstance(source, str):
            source = score_round(source, rules=rules, players=players)
        elif not isinstance(source, Game | ScoredRound):
            raise CardError(
                "RoundStepper takes a 4 Card! game, a scored round or text such as "
                f'"square 4 against square 2", not {quoted(source)}.'
            )
        elif players is not None or rules is not None:
            raise CardError("players and rules go with text only: this source has its own.")
        self._frames = game_frames(source) if isinstance(source, Game) else round_frames(source)
        self._walkthrough = write_rounds(_captioned_rounds(source), source.players, source.rules)
        self._house_rules = source.rules
        super().__init__(step=step, **traits)

    @property
    def last_step(self) -> int:
        """The highest value that `step` takes."""
        return len(self._frames) - 1

    def to_walkthrough(self) -> str:
        """The finished rounds, as text that `Walkthrough` plays."""
        return self._walkthrough

    def _list_actions(self) -> list[Action]:
        return [*STEPPING, PREDICT_AFRESH, COPY_TEXT]

    def _list_rules(self) -> dict[str, str]:
        return {"": fourcard_sheet(self._house_rules)}

    def _still(self) -> Html:
        # A round is short, so its still picture is its end, unless that would spoil a question.
        is_round = self._frames[0]["deck"] is None
        frame = self._frames[-1 if is_round and not self.predict else self.step]
        return frame_picture(frame, predict=self.predict)

    def _summary(self) -> str:
        words = " ".join(frame_words(self._frames[self.step], predict=self.predict))
        return f"step {self.step}. {words}"


def _captioned_rounds(source: Game | ScoredRound) -> list[tuple[ScoredRound, str]]:
    if isinstance(source, ScoredRound):
        return [(source, "")]
    return [
        (so_far.scored, " ".join(move.caption for move in so_far.moves).strip())
        for so_far in rounds_so_far(source)
        if so_far.scored
    ]


def frame_picture(frame: FourCardFrame, *, predict: bool) -> Html:
    """A frame as a still picture."""
    players = [seat["name"] for seat in frame["seats"]]
    played = [[each["card"] for each in seat["played"]] for seat in frame["seats"]]
    return played_picture(players, played, *frame_words(frame, predict=predict))

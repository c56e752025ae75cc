"""What `RallyStepper` and `TennisTable` share, since each can turn into the other.

Either shows one of three places: the `steps` of a game, with its review; a `side` game, played on
from one of those steps; or, for a table, its own `game`.
"""

from typing import Any

import traitlets

from cardwidgets.core.checks import one_of, true_or_false, whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.players import SEATS, check_seat
from cardwidgets.core.words import say
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.scenes.shared.actions import (
    PREDICT,
    PREDICT_AFRESH,
    STEPPING,
    Action,
    download,
    in_menu,
    only_when,
)
from cardwidgets.scenes.shared.covers import Uncovered
from cardwidgets.scenes.shared.words import Option
from cardwidgets.scenes.tennis.coaching import ReviewScene
from cardwidgets.scenes.tennis.court import CourtSetting, court_setting
from cardwidgets.scenes.tennis.frames import SEATS_SHOWN, RallyFrame
from cardwidgets.scenes.tennis.opponents import chosen_opponent, opponent_choices, opponent_key
from cardwidgets.scenes.tennis.table import TennisTableScene
from cardwidgets.tennis import Game
from cardwidgets.tennis.bots.bot import BotLike, check_bot
from cardwidgets.tennis.rules.house_rules import Rules, own_questions
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.parts.steps import Steps
from cardwidgets.widgets.parts.tennis_table import TennisGameTable
from cardwidgets.widgets.requests import Request, request
from cardwidgets.widgets.traits import Checked, Packed, RefusedValue, Step, Synced, Unsaved

HANDS = tuple(SEATS_SHOWN)
FILE_NAME = "catgirl-tennis.game"
REVIEW = Action(label="Review", icon="chart")


def _read_hands(name: str, value: object) -> str:
    if isinstance(value, int):
        return HANDS[1 + whole_number(name, value, 0, 1)]
    return one_of(name, value, HANDS)


class CourtWidget(Widget):
    """The base of the two widgets that show a tennis court.

    The views set the pace: they ask for each of a bot's moves, and for each slice of a review.
    So nothing runs in the background, and nothing is left running.

    Attributes:
        step: 0 before any move, and one more for each.
        predict: Ask before explaining.
    """

    _bundle = "court"
    _set_by_views = (*Widget._set_by_views, "step", "predict", "hands", "_place", "_reviewing")

    step = Step()
    predict = Checked(true_or_false, False).tag(sync=True)
    hands = Checked(_read_hands, "both").tag(sync=True)
    _place = traitlets.Unicode("steps").tag(sync=True)
    _setting = Synced[CourtSetting]()
    _frames = Packed[list[RallyFrame]]()
    _reviewing = Checked(true_or_false, False).tag(sync=True)
    _review = Synced[ReviewScene]()
    _tables = Synced[dict[str, TennisTableScene]]()
    _uncovered = Unsaved[Uncovered | None]()

    _steps: Steps | None = None
    _given_rules: Rules | None = None  # Their house questions let a record that names them open.

    def _seat_opponent(self, opponent: BotLike | None) -> None:
        """Call this before `Widget.__init__`."""
        self._games: dict[str, TennisGameTable] = {}
        self._opponent = None if opponent is None else check_bot(opponent)
        self._own_bot = self._opponent if self._opponent and not self._opponent.built_in else None

    @property
    def last_step(self) -> int:
        """The highest value that `step` takes."""
        return self._steps.last if self._steps else 0

    @property
    def continuation(self) -> Game | None:
        """The game that "Play from here" or "Try again" last began, if any."""
        return self._games["side"].game if "side" in self._games else None

    @traitlets.validate("_place")
    def _check_place(self, proposal: traitlets.Bunch) -> str:
        if proposal["value"] not in self._games and not (
            proposal["value"] == "steps" and self._steps
        ):
            raise RefusedValue("There is no such game to go back to.")
        return str(proposal["value"])

    def _sit_down(self, table: TennisGameTable, place: str = "game") -> None:
        old = self._games.get(place)
        if old and old.game is not table.game and self._list_work()["summary"]:
            self._begin_work()
        if place == "game":
            self._opponent = table.bot
        self._games[place], self._place = table, place
        self._keep_questions(table.game.rules)

    def _keep_questions(self, rules: Rules) -> None:
        """A game under house questions can be opened again, even after one without them."""
        if own_questions(rules):
            self._given_rules = rules

    def _opened(self, text: str) -> TennisGameTable:
        return TennisGameTable.opened(text, self._opponent, self._own_bot, self._given_rules)

    def _seats_named(self, *, uncovered: bool) -> tuple[int, ...]:
        """The hands that the steps may name."""
        return SEATS

    def _scenes(self, *, uncovered: bool) -> dict[str, Any]:
        seats, steps = self._seats_named(uncovered=uncovered), self._steps
        return {
            "_tables": {at: table.scene(uncovered=uncovered) for at, table in self._games.items()},
            "_frames": steps.frames(seats) if steps else [],
            "_review": steps.review_scene(seats) if steps else {},
        }

    def _finish_change(self) -> None:
        for name, scene in self._scenes(uncovered=False).items():
            setattr(self, name, scene)
        if self._steps:
            self._setting = court_setting(self._steps.end)
        held = (t.uncovered(lambda: self._scenes(uncovered=True)) for t in self._games.values())
        self._uncovered = next(filter(None, held), None)
        super()._finish_change()

    def _list_rules(self) -> dict[str, str]:
        table = self._games.get(self._place)
        return {"": tennis_sheet(table.game.rules if table else self._stepped().source.rules)}

    def _steps_actions(self, *more: Action) -> list[Action]:
        actions = [*STEPPING, in_menu(PREDICT_AFRESH), *more]
        if self._steps and isinstance(game := self._steps.source, Game):
            if self._seats_named(uncovered=False) == SEATS:
                hands = [
                    "Both hands",
                    *(say("{who's} hand", who=n) for n in game.players),
                    "No hands",
                ]
                options = [
                    Option(value=v, label=label) for v, label in zip(HANDS, hands, strict=True)
                ]
                actions.append(
                    Action(label="Hands shown", menu=True, chooses="hands", options=options)
                )
            actions += [
                {**in_menu(REVIEW), "toggles": "_reviewing", "needsPython": not self._steps.review},
                Action(label="Play from here", menu=True, view="playOn", needsPython=True),
            ]
        return only_when({"_place": "steps"}, *actions)

    def _side_actions(self) -> list[Action]:
        if (side := self._games.get("side")) is None:
            return []
        back = Action(label="Back to the game", icon="previous", sets={"_place": "game"})
        if self._steps:
            label = "Back to the review" if self._reviewing else "Back to the steps"
            back |= {"label": label, "sets": {"_place": "steps"}}
        opponent = Action(label="Opponent", menu=True, request="opponent", chooses="opponent")
        opponent |= {"options": opponent_choices(self._own_bot), "chosen": opponent_key(side.bot)}
        undo = side.undo_actions(table="side")
        # A second try is only practice: the real game is what is saved.
        save = download(FILE_NAME, "real" if side.retried else "side")
        again = Action(
            label="Back to the game that I played on", menu=True, sets={"_place": "side"}
        )
        return [
            *only_when({"_place": "side"}, back, *undo, opponent, in_menu(PREDICT), save),
            *only_when({"_place": "steps" if self._steps else "game"}, again),
        ]

    def _side_files(self) -> dict[str, str]:
        if (side := self._games.get("side")) is None:
            return {}
        files = {"side": side.record, "place": self._place}
        if side.retried:
            real = self._games.get("game")
            files["real"] = real.record if real else self._stepped().source.to_text()
        return files

    def _find_request(self, name: object, arguments: Any) -> Request:
        """A request names its table, because it may overtake a view's change of place."""
        if not isinstance(arguments, dict) or "table" not in arguments:
            return super()._find_request(name, arguments)
        rest = dict(arguments)
        return self._table_at(rest.pop("table")).find_request(name, rest)

    def _table_at(self, place: object) -> TennisGameTable:
        if not self._games:
            raise IllegalMoveError('No game is being played. Press "Play from here" first.')
        return self._games[one_of("The table", place, self._games)]

    def _stepped(self) -> Steps:
        if self._steps is None:
            raise IllegalMoveError('There are no steps yet. Press "Review" first.')
        return self._steps

    @request(moves=True)
    def _on_opponent(self, opponent: object) -> None:
        self._table_at("side").change_opponent(chosen_opponent(opponent, self._own_bot))

    @request(moves=True)
    def _on_play_from(self, step: Any, seat: object = None) -> None:
        """With no `seat`, the person takes that of the player to move."""
        game, seats = self._stepped().game.at(step), self._seats_named(uncovered=False)
        if game.turn is None:
            raise IllegalMoveError("The game is over here. Go back a step to play on.")
        taken = seats[0] if len(seats) == 1 else game.turn if seat is None else check_seat(seat)
        self._sit_down(TennisGameTable(game, self._opponent, taken, len(game.moves)), "side")

    @request(moves=True)
    def _on_retry(self, step: object) -> None:
        steps, seats = self._stepped(), self._seats_named(uncovered=True)
        mistakes = steps.review.mistakes if steps.review else ()
        mistake = next((m for m in mistakes if m.step == step and m.seat in seats), None)
        if mistake is None:
            raise CardError("The review found no mistake at that move.")
        game, bot = steps.game.at(mistake.step - 1), self._opponent or check_bot("steady")
        table = TennisGameTable(game, bot, mistake.seat, len(game.moves))
        table.retry(mistake)
        self._sit_down(table, "side")

    @request()
    def _on_think(self) -> None:
        self._stepped().think()

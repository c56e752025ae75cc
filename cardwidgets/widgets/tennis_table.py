"""`TennisTable`: play Catgirl Tennis against a bot, or with two people at one screen."""

from collections.abc import Sequence
from contextlib import closing
from copy import copy
from typing import Any

import traitlets

from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.games import node_of
from cardwidgets.core.players import (
    CAT_NAMES,
    DEFAULT_PLAYERS,
    SEATS,
    Players,
    check_name,
    check_players,
)
from cardwidgets.core.seeds import Seed
from cardwidgets.pictures import tennis as pictures
from cardwidgets.pictures.markup import Html
from cardwidgets.scenes.shared.actions import OPEN, PREDICT, Action, download, in_menu, only_when
from cardwidgets.scenes.shared.rule_forms import parse_rule_values, rule_fields, rule_values
from cardwidgets.scenes.shared.work import Work
from cardwidgets.scenes.tennis.opponents import chosen_opponent, opponent_choices, opponent_key
from cardwidgets.scenes.tennis.table import NewGameScene
from cardwidgets.tennis import Game, Rules
from cardwidgets.tennis.bots.bot import Bot, BotLike
from cardwidgets.tennis.play.game import standing
from cardwidgets.widgets.court_widget import FILE_NAME, HANDS, REVIEW, CourtWidget
from cardwidgets.widgets.parts.steps import Steps
from cardwidgets.widgets.parts.table import NEW_GAME, GameNews
from cardwidgets.widgets.parts.tennis_table import TennisGameTable
from cardwidgets.widgets.rally_stepper import RallyStepper
from cardwidgets.widgets.requests import request, uploaded_text
from cardwidgets.widgets.traits import Synced, TablesGame


class TennisTable(CourtWidget):
    """A whole game of Catgirl Tennis, with hints, undo and a review. You sit in seat 0.

    Between two people the hands are also covered after a reload and in a second view, and no key
    lifts the cover. Two people named alike, or "You", get names that tell them apart.

    Args:
        opponent: `"random"`, `"gentle"`, `"steady"`, `"strong"`, a bot of your own, or `None` for
            two people.
        seed: A number or text. The same seed gives the same deal.
        players: Two names. The second is the bot's, unless `opponent` is `None`.
        rules: The house rules. `tennis.Rules(points_to_win=3)` is the Quick Game.

    Attributes:
        game: The game on the table. Assign one to go on from where it stands, or observe it to
            hear of each move.
        predict: Ask whether the chosen cards would return the shot, before saying so.
    """

    _title = "Catgirl Tennis"

    game = TablesGame[Game]()
    _new_game = Synced[NewGameScene]()

    def __init__(
        self,
        opponent: BotLike | None = "steady",
        seed: Seed | None = None,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        **traits: Any,
    ) -> None:
        self._seat_opponent(opponent)
        names = _seated(DEFAULT_PLAYERS, self._opponent) if players is None else players
        self._games["game"] = TennisGameTable(Game(seed, names, rules), self._opponent)
        self._keep_questions(self.game.rules)
        self._news = GameNews(self.game)
        super().__init__(**traits)

    @traitlets.default("_place")
    def _first_place(self) -> str:
        return "game"

    @property
    def _table(self) -> TennisGameTable:
        return self._games["game"]

    def _seats_named(self, *, uncovered: bool) -> tuple[int, ...]:
        """While the game goes on, the other hand is still a secret."""
        return SEATS if self.game.is_over else self._table.seats_seen(uncovered=uncovered)

    def _sit_down(self, table: TennisGameTable, place: str = "game") -> None:
        if place == "side" and self._table.is_secret:
            raise IllegalMoveError(
                "Finish your game first. Playing on from here would show the other player's cards."
            )
        super()._sit_down(table, place)
        if place == "game":
            self._games.pop("side", None)

    def _finish_change(self) -> None:
        with self._showing_errors():
            self._news.tell(self, self.game)
        table, game = self._table, self.game
        if table.was_changed:
            table.refresh()
            self._revise()
        if self._steps and self._steps.end is not node_of(game):
            self._place = "game" if self._place == "steps" else self._place
            self.step, self._steps, self._reviewing = 0, None, False
        self._new_game = {
            "opponent": opponent_key(table.bot),
            "opponents": opponent_choices(self._own_bot),
            "names": (game.players[table.seat], DEFAULT_PLAYERS[1]) if table.bot else game.players,
            "rules": rule_values(game.rules),
            "ruleFields": rule_fields(game.rules),
        }
        super()._finish_change()

    def _list_actions(self) -> list[Action]:
        table, save = self._table, download(FILE_NAME)
        undo = table.undo_actions(table="game")
        review: Action = {**REVIEW, "request": "review"}
        review["off"] = table.is_covered or not node_of(self.game).step
        back = Action(label="Back to the game", icon="previous", sets={"_place": "game"})
        return [
            *only_when({"_place": "game"}, *undo, NEW_GAME, review, in_menu(PREDICT), save, OPEN),
            *self._steps_actions(back, save),
            *self._side_actions(),
        ]

    def _list_work(self) -> Work:
        work, side = self._table.work, self._games.get("side")
        work["files"] |= self._side_files()
        work["summary"] = work["summary"] or (side.summary if side else "")
        return work

    def _resume(self, files: dict[str, str]) -> None:
        tables = {"game": self._opened(files.get("main", ""))}
        if "side" in files and not tables["game"].is_secret:
            tables["side"] = self._opened(files["side"])
        for place, table in tables.items():
            self._sit_down(table, place)
        self._place = "side" if "side" in tables and files.get("place") == "side" else "game"

    @request(moves=True)
    def _on_open(self, data: object) -> None:
        self._sit_down(self._opened(uploaded_text(data)))

    @request(moves=True)
    def _on_new(self, opponent: object, names: object, rules: object) -> None:
        chosen = Rules(**parse_rule_values(rules, self.game.rules))
        bot = chosen_opponent(opponent, self._own_bot)
        self._sit_down(TennisGameTable(Game(None, _seated(check_players(names), bot), chosen), bot))

    @request(moves=True)
    def _on_again(self) -> None:
        game = Game(None, self.game.players, self.game.rules)
        self._sit_down(TennisGameTable(game, self._table.bot, self._table.seat))

    @request(moves=True)
    def _on_review(self) -> None:
        if self._table.is_covered:
            raise IllegalMoveError("A review shows a hand, so pass the device first.")
        if not self._steps or self._steps.end is not node_of(self.game):
            self._steps = Steps(copy(self.game))
        self.hands, self.step = self._hands_shown(), self.last_step
        self._place, self._reviewing, self._answers, self._votes = "steps", True, {}, {}

    def _hands_shown(self) -> str:
        viewer = self._table.viewer
        if viewer is None:
            return "both" if self.game.is_over else "none"
        return HANDS[1 + viewer]

    def _page(self) -> str:
        with self._lock:
            steps = self._steps if self._steps and self._steps.end is node_of(self.game) else None
            stepper = RallyStepper(
                (self._reviewing and steps and steps.review) or self.game,
                review=self._reviewing and bool(steps),
                hands=self._hands_shown(),
                projector=self.projector,
                predict=self.predict,
            )
        with closing(stepper):
            return stepper._page()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        with self._changing():  # Python may have moved in the game since it was drawn.
            return super()._repr_mimebundle_(**options)

    def _still(self) -> Html:
        # The picture stays in the notebook, so of two people's hands it shows neither.
        return pictures.game_picture(self.game, self._table.seats_seen(uncovered=False))

    def _summary(self) -> str:
        return standing(self.game)


def _seated(names: Players, bot: Bot | None) -> Players:
    if bot is None:
        return names
    return names[0], check_name(CAT_NAMES[bot.name] if bot.built_in else bot.name)

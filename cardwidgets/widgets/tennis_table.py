"""`TennisTable`: play Catgirl Tennis against a bot, or with two people at one screen."""

from collections.abc import Sequence
from typing import Any

from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.players import DEFAULT_PLAYERS, Players, check_name, check_players
from cardwidgets.core.seeds import Seed, derived_seed
from cardwidgets.core.words import capitalised
from cardwidgets.pictures import tennis as pictures
from cardwidgets.pictures.markup import Html
from cardwidgets.scenes.shared.rule_forms import parse_rule_values
from cardwidgets.scenes.tennis.table.controller import TennisController
from cardwidgets.scenes.tennis.table.opponents import chosen_opponent
from cardwidgets.tennis import Game, Rules
from cardwidgets.tennis.bots.bot import Bot, BotLike
from cardwidgets.tennis.play.game import standing
from cardwidgets.widgets.court_widget import HANDS, CourtWidget
from cardwidgets.widgets.rally_stepper import RallyStepper
from cardwidgets.widgets.requests import request


class TennisTable(CourtWidget):
    """A whole game of Catgirl Tennis, with hints, undo and a review. You sit in seat 0.

    Args:
        opponent: `"random"`, `"gentle"`, `"steady"`, `"strong"`, a bot of your own, or `None` for
            two people.
        seed: A number or text. The same seed gives the same deal.
        players: Two names. The second is the bot's, unless `opponent` is `None`.
        rules: The house rules. `tennis.Rules(points_to_win=3)` is the Quick Game.

    Attributes:
        predict: Ask whether the chosen cards would return the shot, before saying so.
    """

    _title = "Catgirl Tennis"

    def __init__(
        self,
        opponent: BotLike | None = "steady",
        seed: Seed | None = None,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        **traits: Any,
    ) -> None:
        self._seat_bot(opponent)
        names = _seated(DEFAULT_PLAYERS, self._opponent) if players is None else players
        game = Game(seed, names, rules)
        self._take(game.at(0))
        self._sit_down("game", TennisController(game, self._opponent))
        super().__init__(**traits)

    @property
    def game(self) -> Game:
        """The game on the table. Assign one to go on from where it stands."""
        return self._own.game

    @game.setter
    def game(self, game: Game) -> None:
        self._assign(game)

    @property
    def _own(self) -> TennisController:
        return self._controllers["game"]

    def _draw(self, place: str) -> None:
        super()._draw(place)
        if place == "game" and self._own.is_secret:  # The device may change hands after this.
            self._place, self.hands = "game", "none"

    def _sit_down(self, place: str, controller: TennisController) -> None:
        if place == "side" and self._own.is_secret:
            raise IllegalMoveError(
                "Finish your game first. Playing on from here would show the other player's cards."
            )
        super()._sit_down(place, controller)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """While two people play, only the request `review` decides whose hand shows."""
        if self._own.is_secret and sync_data.pop("hands", None):
            self.send_state("hands")
        super().set_state(sync_data)

    @request(moves=True)
    def _on_new(self, opponent: object, names: object, rules: object) -> None:
        chosen = Rules(**parse_rule_values(rules, self.game.rules))
        bot, seed = chosen_opponent(opponent, self._own_bot), derived_seed(self.game.seed, "next")
        game = Game(seed, _seated(check_players(names), bot), chosen)
        self._sit_down("game", TennisController(game, bot))

    @request(moves=True)
    def _on_again(self) -> None:
        game = Game(derived_seed(self.game.seed, "next"), self.game.players, self.game.rules)
        self._sit_down("game", TennisController(game, self._own.bot, self._own.seat))

    @request(moves=True)
    def _on_review(self) -> None:
        with self._at_table() as controller:
            if controller.is_covered:
                raise IllegalMoveError("A review shows a hand, so pass the device first.")
        if not self._steps_are_current():
            self._take(self.game.at(len(self.game.moves)))
        # While the game goes on, the other hand is still a secret.
        self._scene = {**self._scene, "oneHand": not self.game.is_over}
        self.hands, self.step = self._hands_shown(), self.last_step
        self._place, self._reviewing, self._answers, self._votes = "steps", True, {}, {}

    def _steps_are_current(self) -> bool:
        return self._source.to_text() == self.game.to_text()

    def _hands_shown(self) -> str:
        viewer = self._own.viewer
        if viewer is None:
            return "both" if self.game.is_over else "none"
        return HANDS[1 + viewer]

    def _page(self) -> str:
        with self._lock:
            reviewed = self._reviewing and self._steps_are_current()
            stepper = RallyStepper(
                (reviewed and self._reviewed) or self.game,
                review=reviewed,
                hands=self._hands_shown(),
                projector=self.projector,
                predict=self.predict,
            )
        return self._page_of(stepper)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        if self._own.was_changed:
            self.game = self.game
        return super()._repr_mimebundle_(**options)

    def _still(self) -> Html:
        # The picture stays in the notebook, so of two people's hands it shows neither.
        return pictures.game_picture(self.game, [self._own.seat] if self._own.bot else [])

    def _summary(self) -> str:
        return standing(self.game)


def _seated(names: Players, bot: Bot | None) -> Players:
    if bot is None:
        return names
    return names[0], check_name(capitalised(bot.name) if bot.built_in else bot.name)

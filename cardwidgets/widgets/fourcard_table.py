"""`FourCardTable`: play 4 Card! against the computer, or with two people at one screen."""

from collections.abc import Sequence
from typing import Any

import traitlets

from cardwidgets.core.checks import true_or_false
from cardwidgets.core.players import DEFAULT_PLAYERS, check_players
from cardwidgets.core.seeds import Seed, derived_seed
from cardwidgets.core.words import YOU
from cardwidgets.fourcard import Game, Rules
from cardwidgets.fourcard.bots import BotLike, check_bot, strong
from cardwidgets.fourcard.play.history import Action
from cardwidgets.fourcard.rules.cards import CardsLike
from cardwidgets.pictures.markup import Html
from cardwidgets.scenes.fourcard.frames import FourCardFrame, frame_words, game_frames
from cardwidgets.scenes.fourcard.table.controller import (
    COMPUTER,
    FourCardController,
    FourCardTableScene,
)
from cardwidgets.scenes.fourcard.table.scene import WorthScene, worth_scene
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.round_stepper import RoundStepper, frame_picture
from cardwidgets.widgets.table_widget import TableWidget
from cardwidgets.widgets.traits import Packed, Synced

# The names that nobody chose, against the computer and for two people.
_USUAL_NAMES = ((YOU, COMPUTER), DEFAULT_PLAYERS)


class FourCardTable(TableWidget[FourCardController]):
    """A game of 4 Card!. You sit in seat 0.

    Args:
        seed: A number or text. The same seed gives the same cards.
        players: Two names. The second is the computer's, unless `opponent` is `None`.
        rules: The deck and any house rules.
        opponent: `"strong"`, `"standard"`, a bot of your own, or `None` for two people.
        stack: Cards to put on top of the first game's deck.

    Attributes:
        predict: Ask what the cards score before saying so.
    """

    _bundle = "fourcard-table"
    _title = "4 Card!"
    _set_by_views = (*TableWidget._set_by_views, "_reviewing")
    _controller_type = FourCardController

    _scene = Synced[FourCardTableScene]()
    _frames = Packed[list[FourCardFrame]]()
    _worth = Synced[WorthScene]()
    _reviewing = traitlets.Bool().tag(sync=True)

    def __init__(
        self,
        seed: Seed | None = None,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        *,
        opponent: BotLike | None = "strong",
        stack: CardsLike | None = None,
        **traits: Any,
    ) -> None:
        bot = None if opponent is None else check_bot(opponent)
        self._seat_opponent(bot, strong if bot is None else bot)
        names = _USUAL_NAMES[bot is None] if players is None else check_players(players)
        self._named = players is not None
        game = Game(seed, names, rules, stack=stack)
        self._frames = game_frames(game)
        self._sit_down("game", FourCardController(game, bot))
        super().__init__(**traits)

    @property
    def game(self) -> Game:
        """The game on the table. Assign one to go on from where it stands."""
        return self._controllers["game"].game

    @game.setter
    def game(self, game: Game) -> None:
        self._assign(game)

    def _draw(self, place: str) -> None:
        scene = self._controllers[place].scene()
        if scene != self._scene:
            self._scene = scene
            self._worth, self._answers, self._votes, self._reviewing = {}, {}, {}, False

    @request(moves=True)
    def _on_pick(self, seat: object, place: object) -> None:
        with self._at_table() as controller:
            controller.move(Action.PICK, seat, place)

    @request(moves=True)
    def _on_declare(self, seat: object, card: object) -> None:
        with self._at_table() as controller:
            controller.move(Action.DECLARE, seat, card)

    @request(moves=True)
    def _on_last(self, seat: object, card: object) -> None:
        with self._at_table() as controller:
            controller.move(Action.LAST, seat, card)

    @request(moves=True)
    def _on_deal(self) -> None:
        with self._at_table() as controller:
            controller.refresh()

    @request(moves=True)
    def _on_new(self, two_people: object = None) -> None:
        bot, old = self._opponent, self.game
        if two_people is not None:
            bot = None if true_or_false("two_people", two_people) else self._own_bot
        named = self._named or old.players not in _USUAL_NAMES
        names = old.players if named else _USUAL_NAMES[bot is None]
        game = Game(derived_seed(old.seed, "next"), names, old.rules)
        self._sit_down("game", FourCardController(game, bot))

    @request()
    def _on_weigh(self) -> None:
        with self._at_table():
            self._worth = worth_scene(self.game.view(min(self.game.waiting, default=0)))

    @request()
    def _on_review(self) -> None:
        self._frames = game_frames(self.game)
        self.step, self._reviewing = 0, True

    def _page(self) -> str:
        return self._page_of(
            RoundStepper(self.game, projector=self.projector, predict=self.predict)
        )

    def _frame(self) -> FourCardFrame:
        return self._scene["frames"][self._scene["start"] if self.predict else -1]

    def _still(self) -> Html:
        if self.predict:
            return frame_picture(self._frame(), predict=True)
        return Html(self.game._repr_html_())

    def _summary(self) -> str:
        return frame_words(self._frame(), predict=True)[0] if self.predict else self.game.summary

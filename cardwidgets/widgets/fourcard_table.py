"""`FourCardTable`: play 4 Card! against the computer, or with two people at one screen."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

import traitlets

from cardwidgets.core.checks import true_or_false
from cardwidgets.core.players import DEFAULT_PLAYERS, check_players
from cardwidgets.core.seeds import Seed
from cardwidgets.core.words import YOU
from cardwidgets.fourcard import Game, Rules
from cardwidgets.fourcard.bots import BotLike, check_bot, strong
from cardwidgets.fourcard.rules.cards import CardsLike
from cardwidgets.pictures.fourcard_rules import fourcard_sheet
from cardwidgets.pictures.markup import Html
from cardwidgets.scenes.fourcard.frames import FourCardFrame, frame_words, game_frames
from cardwidgets.scenes.fourcard.lab.forms import (
    DECK_SENTENCES,
    DeckForm,
    deck_form,
    parse_rules_form,
)
from cardwidgets.scenes.fourcard.table import FourCardTableScene
from cardwidgets.scenes.shared.actions import (
    OPEN,
    PREDICT,
    PREDICT_AFRESH,
    STEPPING,
    Action,
    download,
    in_menu,
    only_when,
)
from cardwidgets.scenes.shared.covers import Uncovered
from cardwidgets.scenes.shared.work import Work
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.parts.fourcard_table import COMPUTER, FourCardGameTable, cat_name
from cardwidgets.widgets.parts.table import NEW_GAME, GameNews
from cardwidgets.widgets.requests import Request, request, uploaded_text
from cardwidgets.widgets.round_stepper import RoundStepper, frame_picture
from cardwidgets.widgets.traits import Checked, Packed, Step, Synced, TablesGame, Unsaved


class FourCardTable(Widget):
    """A game of 4 Card!. You sit in seat 0.

    Args:
        seed: A number or text. The same seed gives the same cards.
        players: Two names. The second is the computer's, unless `opponent` is `None`.
        rules: The deck and any house rules.
        opponent: `"strong"`, `"standard"`, a bot of your own, or `None` for two people.
        stack: Cards to put on top of the first game's deck.

    Attributes:
        game: The game on the table. Assign one to go on from where it stands, or observe it to
            hear of each move.
        predict: Ask what the cards score before saying so.
    """

    _bundle = "fourcard-table"
    _title = "4 Card!"
    _set_by_views = (*Widget._set_by_views, "step", "predict", "_reviewing")
    _sentences = DECK_SENTENCES

    game = TablesGame[Game]()
    step = Step()
    predict = Checked(true_or_false, False).tag(sync=True)
    _scene = Synced[FourCardTableScene]()
    _deck = Unsaved[DeckForm]()
    _uncovered = Unsaved[Uncovered | None]()
    _frames = Packed[list[FourCardFrame]]()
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
        self._own_bot = strong if bot is None else bot
        # The names that nobody chose, against the computer and for two people.
        self._usual_names = (YOU, cat_name(self._own_bot) or COMPUTER), DEFAULT_PLAYERS
        names = self._usual_names[bot is None] if players is None else check_players(players)
        self._named = players is not None
        self._table = FourCardGameTable(Game(seed, names, rules, stack=stack), bot)
        self._frames, self._news = game_frames(self.game), GameNews(self.game)
        super().__init__(**traits)

    @property
    def last_step(self) -> int:
        """The highest value that `step` takes."""
        return len(self._frames) - 1

    def _sit_down(self, table: FourCardGameTable) -> None:
        if self._table.can_undo and self.game is not table.game:
            self._begin_work()
        self._table = table

    def _finish_change(self) -> None:
        with self._showing_errors():
            if self._table.was_changed:
                self._revise()
                self._table.refresh()
            self._news.tell(self, self.game)
        table = self._table
        scene = table.scene(uncovered=False)
        if scene["frames"] != self._scene.get("frames"):
            self._answers, self._votes, self._reviewing = {}, {}, False
        self._scene, self._deck = scene, deck_form(self.game.rules.deck)
        self._uncovered = table.uncovered(lambda: {"_scene": table.scene(uncovered=True)})
        super()._finish_change()

    def _list_actions(self) -> list[Action]:
        steps = Action(label="Step through this game", menu=True, request="review")
        playing = [*self._table.undo_actions(), NEW_GAME, steps, PREDICT]
        back = Action(label="Back to the game", icon="cards", view="back")
        return [
            *only_when({"_reviewing": False}, *playing, download("four-card.game"), OPEN),
            *only_when({"_reviewing": True}, back, *STEPPING, in_menu(PREDICT_AFRESH)),
        ]

    def _list_rules(self) -> dict[str, str]:
        return {"": fourcard_sheet(self.game.rules)}

    def _list_work(self) -> Work:
        return self._table.work

    def _resume(self, files: dict[str, str]) -> None:
        text = files.get("main", "")
        self._sit_down(FourCardGameTable.opened(text, self._table.bot, self._own_bot))

    def _find_request(self, name: object, arguments: Any) -> Request:
        if hasattr(self._table, f"_on_{name}"):
            return self._table.find_request(name, arguments)
        return super()._find_request(name, arguments)

    @request(moves=True)
    def _on_open(self, data: object) -> None:
        self._resume({"main": uploaded_text(data)})

    @request(moves=True)
    def _on_new(self, two_people: object = None, deck: object = None) -> None:
        bot, old = self._table.bot, self.game
        rules = old.rules if deck is None else replace(old.rules, deck=parse_rules_form(deck).deck)
        if two_people is not None:
            bot = None if true_or_false("two_people", two_people) else self._own_bot
        named = self._named or old.players not in (*self._usual_names, (YOU, COMPUTER))
        names = old.players if named else self._usual_names[bot is None]
        self._sit_down(FourCardGameTable(Game(None, names, rules), bot))

    @request()
    def _on_review(self) -> None:
        self._frames = game_frames(self.game)
        self.step, self._reviewing = 0, True

    def _page(self) -> str:
        with closing(
            RoundStepper(self.game, projector=self.projector, predict=self.predict)
        ) as steps:
            return steps._page()

    def _frame(self) -> FourCardFrame:
        return self._scene["frames"][self._scene["start"] if self.predict else -1]

    def _still(self) -> Html:
        if self.predict:
            return frame_picture(self._frame(), predict=True)
        return Html(self.game._repr_html_())

    def _summary(self) -> str:
        return frame_words(self._frame(), predict=True)[0] if self.predict else self.game.summary

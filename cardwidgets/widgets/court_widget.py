"""What `RallyStepper` and `TennisTable` share, since each can turn into the other.

Either shows one of three things: the `steps` of a game, with its review; a `side` game, played on
from one of those steps; or, for a table, its own `game`.
"""

import time
from typing import Any

import traitlets

from cardwidgets.core.checks import one_of, true_or_false, whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.players import check_seat
from cardwidgets.scenes.tennis.coaching import ReviewScene, review_scene
from cardwidgets.scenes.tennis.rally import (
    RallyFrame,
    RallyScene,
    game_frames,
    rally_frames,
    rally_scene,
)
from cardwidgets.scenes.tennis.table.controller import TennisController, TennisTableScene
from cardwidgets.scenes.tennis.table.opponents import chosen_opponent
from cardwidgets.tennis import Action, Game, Rally
from cardwidgets.tennis.bots.bot import BotLike, check_bot
from cardwidgets.tennis.coach.reviews import Review, Reviewer
from cardwidgets.tennis.rules.house_rules import Rules, own_questions
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.table_widget import TableWidget
from cardwidgets.widgets.traits import Checked, Packed, RefusedValue, Synced

HANDS = ("both", "first", "second", "none")
_SLICE_SECONDS = 0.1  # Of work on a review, between two updates of its progress bar.


def _read_hands(name: str, value: object) -> str:
    if isinstance(value, int):
        return HANDS[1 + whole_number(name, value, 0, 1)]
    return one_of(name, value, HANDS)


class CourtWidget(TableWidget[TennisController]):
    """The base of the two widgets that show a tennis court.

    The views set the pace: they ask for each of a bot's moves, and for each slice of a review.
    So nothing runs in the background, and nothing is left running.
    """

    _bundle = "court"
    _controller_type = TennisController
    _set_by_views = (*TableWidget._set_by_views, "hands", "_place", "_reviewing")

    hands = Checked(_read_hands, "both").tag(sync=True)
    _scene = Synced[RallyScene]()
    _frames = Packed[list[RallyFrame]]()
    _place = traitlets.Unicode("steps").tag(sync=True)
    _tables = Synced[dict[str, TennisTableScene]]()
    _reviewing = Checked(true_or_false, False).tag(sync=True)
    _review = Synced[ReviewScene]()

    @traitlets.validate("_place")
    def _check_place(self, proposal: traitlets.Bunch) -> str:
        if proposal["value"] not in ("steps", *self._controllers):
            raise RefusedValue("There is no such game to go back to.")
        return str(proposal["value"])

    def _seat_bot(self, opponent: BotLike | None) -> None:
        """Call this and `_take` before `Widget.__init__`."""
        bot = None if opponent is None else check_bot(opponent)
        self._seat_opponent(bot, bot if bot and not bot.built_in else None)

    def _take(self, source: Game | Rally) -> None:
        """Make `source` what the steps show."""
        self._source = source
        self._keep_questions(source.rules)
        self._frames = game_frames(source) if isinstance(source, Game) else rally_frames(source)
        self._scene, self._review = rally_scene(source), {}
        self._reviewer = Reviewer(source) if isinstance(source, Game) else None
        self._reviewed: Review | None = None

    @property
    def continuation(self) -> Game | None:
        """The game that "Play from here" or "Try again" last began, if any."""
        return self._controllers["side"].game if "side" in self._controllers else None

    def _draw(self, place: str) -> None:
        controller = self._controllers[place]
        scene = controller.scene(self._own_bot)
        if controller.retried:  # A second try is only practice: the real game is what is saved.
            real = self._controllers.get("game")
            scene["record"], scene["whose"] = real.record if real else self._source.to_text(), ""
        self._tables = {**self._tables, place: scene}

    def _sit_down(self, place: str, controller: TennisController) -> None:
        super()._sit_down(place, controller)
        self._place = place
        self._keep_questions(controller.game.rules)

    def _keep_questions(self, rules: Rules) -> None:
        """A game under house questions can be opened again, even after one without them."""
        if own_questions(rules):
            self._given_rules = rules

    @request()
    def _on_choose(self, table: object, cards: object) -> None:
        with self._at_table(table) as controller:
            controller.choose(cards)

    @request(moves=True)
    def _on_move(self, table: object, action: object, cards: object = ()) -> None:
        with self._at_table(table) as controller:
            controller.move(one_of("A move", action, Action), cards)

    @request(moves=True)
    def _on_reply(self, table: object, stand_in: object = False) -> None:
        with self._at_table(table) as controller:
            controller.reply(stand_in=true_or_false("stand_in", stand_in))

    @request(moves=True)
    def _on_hint(self, table: object) -> None:
        with self._at_table(table) as controller:
            controller.hint()

    @request(moves=True)
    def _on_opponent(self, opponent: object) -> None:
        with self._at_table("side") as controller:
            controller.change_opponent(chosen_opponent(opponent, self._own_bot))

    def _stepped_game(self) -> Game:
        if not isinstance(self._source, Game):
            raise CardError("A typed rally has no hands, so it cannot be played on or reviewed.")
        return self._source

    @request(moves=True)
    def _on_play_from(self, step: Any, seat: object = None) -> None:
        """With no `seat`, the person takes that of the player to move."""
        game = self._stepped_game().at(step)
        if game.turn is None:
            raise IllegalMoveError("The game is over here. Go back a step to play on.")
        taken = game.turn if seat is None else check_seat(seat)
        self._sit_down("side", TennisController(game, self._opponent, taken, len(game.moves)))

    @request(moves=True)
    def _on_retry(self, step: object) -> None:
        mistakes = self._reviewed.mistakes if self._reviewed else ()
        mistake = next((each for each in mistakes if each.step == step), None)
        if mistake is None:
            raise CardError("The review found no mistake at that move.")
        game, bot = self._stepped_game().at(mistake.step - 1), self._opponent or check_bot("steady")
        controller = TennisController(game, bot, mistake.seat, len(game.moves))
        controller.retry(mistake)
        self._sit_down("side", controller)

    @request()
    def _on_think(self) -> None:
        """Do a slice of the review."""
        self._stepped_game()
        until = time.monotonic() + _SLICE_SECONDS
        for done in self._reviewer or ():
            if done < 1 and time.monotonic() >= until:
                self._review = {"done": done}
                return
        self._finish_review()

    def _finish_review(self, review: Review | None = None) -> None:
        review = review or self._reviewed or (self._reviewer.finish() if self._reviewer else None)
        if review:
            self._reviewed, self._reviewer, self._review = review, None, review_scene(review)

    def _exported(self) -> dict[str, Any]:
        """The steps alone. A review that was asked for is finished first, and goes along."""
        with self._changing():
            if self._reviewing:
                self._finish_review()
            review = self._review if self._reviewed else {}
            return {**super()._exported(), "_place": "steps", "_tables": {}, "_review": review}

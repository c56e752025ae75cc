"""A game of 4 Card! at a table: the computer's answers, and a round that stays until the next."""

from typing import Self

from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.games import move_to, node_of
from cardwidgets.core.players import CAT_NAMES, check_seat
from cardwidgets.fourcard.bots import BOTS, Bot, bot_name, take_turn
from cardwidgets.fourcard.play.game import Game, make_move
from cardwidgets.fourcard.play.moves import Action
from cardwidgets.fourcard.play.positions import Phase
from cardwidgets.scenes.fourcard.table import (
    FourCardTableScene,
    WorthScene,
    round_on_table,
    task_scene,
    worth_scene,
)
from cardwidgets.scenes.shared.cats import cat_scene
from cardwidgets.widgets.parts.table import Table
from cardwidgets.widgets.requests import request

COMPUTER = "Computer"
_COMPUTER_PLAYS = "# Player 2 is the computer."


def cat_name(bot: Bot) -> str:
    """A learner's own bot has none."""
    return next((CAT_NAMES[name] for name, built_in in BOTS.items() if built_in is bot), "")


class FourCardGameTable(Table[Game, Bot]):
    """The computer sits in seat 1, and answers at once."""

    game_type, game_name = Game, "4 Card!"

    @classmethod
    def _seated_by(cls, lines: list[str], game: Game, present: Bot | None, own: Bot | None) -> Self:
        is_its_name = game.players[1] in (COMPUTER, *(CAT_NAMES[name] for name in BOTS))
        return cls(game, own if _COMPUTER_PLAYS in lines or is_its_name else present)

    def _bot_comment(self, bot: Bot) -> str:
        return _COMPUTER_PLAYS

    @property
    def _choosing_in_secret(self) -> int | None:
        game = self.game
        two_wilds = game.phase is Phase.DECLARE and all(c.is_wild for c in game.view(0).firsts)
        return game.waiting[0] if two_wilds or game.phase is Phase.ORDER else None

    def refresh(self) -> None:
        """The computer chooses after its opponent, so that no secret of its own lies waiting."""
        while self.bot is not None and self.game.waiting == (1,):
            self._bot_moves(take_turn, self.bot, bot_name(self.bot))
        super().refresh()
        self._lingering = False  # The round that has just ended is still on the table.
        self._seen: int | None = None
        self._worth: WorthScene = {}

    @request(moves=True)
    def _on_uncover(self, view: object) -> None:
        """By now every card has been seen to land."""
        super()._on_uncover(view)
        self._seen = None

    @request(moves=True)
    def _on_deal(self) -> None:
        self.refresh()

    @request()
    def _on_weigh(self) -> None:
        if self.is_covered:
            raise IllegalMoveError("That choice is a secret. Pass the device first.")
        self._worth = worth_scene(self.game.view(min(self.game.waiting, default=0)))

    @request(moves=True)
    def _on_move(self, action: object, seat: object, choice: object) -> None:
        """Make a person's move, and the computer's answers. If those fail, all is taken back."""
        if check_seat(seat) not in self.people:
            raise IllegalMoveError("That seat is the computer's.")
        if self._lingering:
            raise IllegalMoveError("This round is over. Deal the next one first.")
        if self._choosing_in_secret is not None and self.bot is None and seat != self.holder:
            raise IllegalMoveError("That choice is a secret. Pass the device first.")
        game, before, rounds = self.game, node_of(self.game), len(self.game.rounds)
        seen = len(round_on_table(game, lingering=False))
        try:
            make_move(game, seat, one_of("A move", action, Action), choice)
            self.refresh()
        except CardError:
            move_to(game, before)
            raise
        self._lingering, self._seen = len(game.rounds) > rounds and not game.is_over, seen

    def scene(self, *, uncovered: bool) -> FourCardTableScene:
        """What a view shows. A secret choice is covered in all but the view that `uncovered` it."""
        covered = self.bot is None and self._choosing_in_secret is not None and not uncovered
        game, frames = self.game, round_on_table(self.game, lingering=self._lingering)
        seats = [] if self._lingering else [seat for seat in game.waiting if seat in self.people]
        return {
            "frames": frames,
            "start": min(len(frames) - 1, self._seen or len(frames)),
            "task": task_scene(game, seats, covered=covered),
            "sheet": [scored.points for scored in game.rounds],
            "worth": {} if covered else self._worth,
            "cat": None if self.bot is None else cat_scene(cat_name(self.bot)),
            "canUndo": self.can_undo,
            "printed": self._printout.text,
        }

"""A game of 4 Card! at a table: the computer's answers, and a round that stays until the next."""

from typing import Self

from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.players import check_seat
from cardwidgets.fourcard.bots import Bot, bot_name, take_turn
from cardwidgets.fourcard.play.game import Game, make_move
from cardwidgets.fourcard.play.history import Action
from cardwidgets.fourcard.play.positions import Phase
from cardwidgets.scenes.fourcard.frames import FourCardFrame
from cardwidgets.scenes.fourcard.table.scene import Task, round_on_table, task_scene
from cardwidgets.scenes.shared.controller import Controller, TableScene

COMPUTER = "Computer"
_COMPUTER_PLAYS = "# Player 2 is the computer."


class FourCardTableScene(TableScene):
    """`frames` is the round so far. Those from `start` on are new, and are played in turn."""

    frames: list[FourCardFrame]
    start: int
    task: Task
    sheet: list[tuple[int, int]]


class FourCardController(Controller[Game, Bot]):
    """The computer sits in seat 1, and answers at once."""

    game_type, game_name = Game, "4 Card!"

    @classmethod
    def _seated_by(cls, lines: list[str], game: Game, present: Bot | None, own: Bot | None) -> Self:
        return cls(
            game, own if _COMPUTER_PLAYS in lines or game.players[1] == COMPUTER else present
        )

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

    def uncover(self) -> None:
        """By now every card has been seen to land."""
        super().uncover()
        self._seen = None

    def move(self, action: Action, seat: object, choice: object) -> None:
        """Make a person's move, and the computer's answers. If those fail, all is taken back."""
        if check_seat(seat) not in self.people:
            raise IllegalMoveError("That seat is the computer's.")
        if self._lingering:
            raise IllegalMoveError("This round is over. Deal the next one first.")
        if self._choosing_in_secret is not None and self.bot is None and seat != self.holder:
            raise IllegalMoveError("That choice is a secret. Pass the device first.")
        game, steps, rounds = self.game, self.steps, len(self.game.rounds)
        seen = len(round_on_table(game, lingering=False))
        try:
            make_move(game, seat, action, choice)
            self.refresh()
        except CardError:
            self._go_back(steps)
            raise
        self._lingering, self._seen = len(game.rounds) > rounds and not game.is_over, seen

    def scene(self) -> FourCardTableScene:
        """What the people at the table see."""
        game, frames = self.game, round_on_table(self.game, lingering=self._lingering)
        seats = [] if self._lingering else [seat for seat in game.waiting if seat in self.people]
        return {
            **self._table_scene(),
            "frames": frames,
            "start": min(len(frames) - 1, self._seen or len(frames)),
            "task": task_scene(game, seats, covered=self.is_covered),
            "sheet": [scored.points for scored in game.rounds],
        }

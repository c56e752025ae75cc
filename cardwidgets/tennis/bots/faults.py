"""What a learner is told when their bot goes wrong."""

import builtins
import traceback

from cardwidgets.core import errors
from cardwidgets.core.drawing import drawn_by
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.rules.cards import spell


class BotError(errors.BotError):
    """A bot's fault at one moment of a game. In a notebook it draws that position.

    Attributes:
        game: The game as it stood when the bot was asked, to look at or to step through.
    """

    game: Game
    _drawn = False

    _repr_html_ = drawn_by("tennis.fault_picture")

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback through our own code."""
        display = getattr(builtins, "display", None)  # IPython puts it there.
        if display and not self._drawn:  # It asks twice: for the cell, and for its history.
            self._drawn = True
            display(self.game)
        return [f"BotError: {self}", *self.__notes__]


def fault(bot: str, cause: str, game: Game, where: str, raised: BaseException | None) -> BotError:
    """The error for a `cause` such as "returned None". `where` names the game."""
    assert game.turn is not None
    facing = f" against {game.table}" if game.table else ""
    error = BotError(
        f'The bot "{bot}" went wrong at move {len(game.moves) + 1} of {where}, holding '
        f"{spell(game.hands[game.turn]) or 'no cards'}{facing}: it {' '.join(cause.split())}"
    )
    error.game = game
    # Notes are text, so unlike a traceback they survive the way back from a worker.
    if raised and raised.__traceback__:
        frames = traceback.extract_tb(raised.__traceback__)[2:]  # The first two are ours.
        error.add_note("".join(traceback.format_list(frames[-5:])).rstrip())
    error.add_note(str(game))
    return error

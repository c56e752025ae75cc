"""A game as it is played at one screen: seats, the cover, undo, a bot, saving and resuming."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from copy import copy
from typing import Any, ClassVar, Generic, Self, TypeVar

import traitlets

from cardwidgets.core.errors import BotError, CardError, IllegalMoveError, RecordError
from cardwidgets.core.file_kinds import is_record
from cardwidgets.core.games import Game, move_to, node_of
from cardwidgets.core.players import DEFAULT_PLAYERS, SEATS
from cardwidgets.core.text import check_text, lines_of
from cardwidgets.core.words import YOU, quoted, say
from cardwidgets.files import loads
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.covers import Uncovered, told_apart
from cardwidgets.scenes.shared.printing import Printout
from cardwidgets.scenes.shared.work import Work
from cardwidgets.widgets.requests import Request, find_request, request

G = TypeVar("G", bound=Game[Any, Any, Any])
B = TypeVar("B")

# A download ends in a comment that says who was playing. `cardwidgets.load` passes over it.
_TWO_PEOPLE = "# Two people are playing."
_NOBODYS_NAMES = (*DEFAULT_PLAYERS, YOU, "Player 1", "Player 2")
NEW_GAME = Action(label="New game", icon="add", view="new")


class Table(ABC, Generic[G, B]):
    """A game, and all that its table remembers about it. A refusal changes nothing.

    Args:
        game: The game, which is played in place.
        bot: The opponent, or `None` for two people.
        seat: Where the person sits, against a bot.
        first_step: Undo goes back no further.

    Attributes:
        holder: Of two people, the one who has lifted the cover.
    """

    game_type: type[G]
    game_name: ClassVar[str]

    def __init__(self, game: G, bot: B | None, seat: int = 0, first_step: int = 0) -> None:
        if not isinstance(game, self.game_type):
            package = self.game_type.__module__.split(".")[1]
            raise CardError(f"This table takes a {package}.Game, not {quoted(game)}.")
        self.game, self.bot, self.seat, self.first_step = game, bot, seat, first_step
        self.holder: int | None = None
        self._holders_view = ""
        self._printout = Printout()
        self._undone: list[tuple[Any, Any]] = []  # The node before each Undo, and the one after.
        self._tell_apart()
        self.refresh()

    def with_game(self, game: G) -> Self:
        """The same opponent, at a game that is given from Python."""
        return type(self)(game, self.bot, self.seat if game is self.game else 0)

    @classmethod
    def opened(cls, text: str, present: B | None, own: B | None, rules: Any = None) -> Self:
        """From a download. `present` is the opponent now, and `own` the bot it was given.

        `rules` supply any house question that the record names.
        """
        game = loads(text, rules) if is_record(text) else None
        if not isinstance(game, cls.game_type):
            raise RecordError(
                f"This file is not a game of {cls.game_name}, so your game stays as it was."
            )
        lines = [line.strip() for line in lines_of(text)]
        if _TWO_PEOPLE.lower() in map(str.lower, lines):
            return cls(game, None)
        return cls._seated_by(lines, game, present, own)

    @classmethod
    @abstractmethod
    def _seated_by(cls, lines: list[str], game: G, present: B | None, own: B | None) -> Self:
        """The reverse of `_bot_comment`. A plain record has only its names to go by."""

    @abstractmethod
    def _bot_comment(self, bot: B) -> str:
        """The last line of a download."""

    @property
    @abstractmethod
    def _choosing_in_secret(self) -> int | None:
        """The seat that must now look at something which the other may not see."""

    def _tell_apart(self) -> None:
        names = told_apart(self.game.players, two_people=self.bot is None)
        if names != self.game.players:
            move_to(self.game, node_of(self.game).replayed(players=names))

    def refresh(self) -> None:
        """Forget whatever belonged to the position before."""
        self._position = node_of(self.game).position
        if self.holder != self._choosing_in_secret:
            self.holder = None  # The device may change hands from now on.

    @property
    def was_changed(self) -> bool:
        """Whether Python has moved in the game."""
        return node_of(self.game).position is not self._position

    def find_request(self, name: object, arguments: Any) -> Request:
        """One of this table's own requests, unless it is about a game that has moved on."""
        found = find_request(self, name, arguments)
        return Request(self._refuse_stale, moves=False) if self.was_changed else found

    def _refuse_stale(self) -> None:
        raise IllegalMoveError("The game was changed from Python. This is how it stands now.")

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no bot plays."""
        return SEATS if self.bot is None else (self.seat,)

    @property
    def is_covered(self) -> bool:
        """Whether the table waits for the device to be passed."""
        return self.bot is None and self.holder != self._choosing_in_secret

    def uncovered(self, traits: Callable[[], dict[str, Any]]) -> Uncovered | None:
        """What only the view that lifted the cover gets, if one has."""
        return None if self.holder is None else {"view": self._holders_view, "traits": traits()}

    @request(moves=True)
    def _on_uncover(self, view: object) -> None:
        self._holders_view = check_text("A view", view, 40, one_line=True)
        self.holder = self._choosing_in_secret if self.bot is None else None

    def before_move_of(self, *seats: int) -> Any:
        """The node at which one of these seats last moved, if there is one."""
        node = node_of(self.game)
        while node.step and node.move.seat not in seats:
            node = node.parent
        return node.parent if node.step else None

    @property
    def can_undo(self) -> bool:
        """Whether a person has moved at this table."""
        node = self.before_move_of(*self.people)
        return node is not None and node.step >= self.first_step

    def undo_actions(self, **arguments: str) -> list[Action]:
        """Undo takes back a person's last move and the bot's moves since. Redo takes back Undo."""
        undo = Action(label="Undo", icon="undo", request="undo", off=not self.can_undo)
        redo = Action(label="Redo", menu=True, request="redo", off=not self.can_redo)
        return [{**action, "arguments": arguments} for action in (undo, redo)]

    @request(moves=True)
    def _on_undo(self) -> None:
        if not self.can_undo:
            raise IllegalMoveError("There is no move to undo.")
        self._undone.append((node_of(self.game), self.before_move_of(*self.people)))
        move_to(self.game, self._undone[-1][1])
        self.refresh()

    @property
    def can_redo(self) -> bool:
        """Whether the game stands where the last Undo left it."""
        return bool(self._undone) and self._undone[-1][1] is node_of(self.game)

    @request(moves=True)
    def _on_redo(self) -> None:
        if not self.can_redo:
            raise IllegalMoveError("There is no move to redo.")
        move_to(self.game, self._undone.pop()[0])
        self.refresh()

    def _bot_moves(self, take_turn: Callable[[G, B, int], None], bot: B, name: str) -> None:
        """One move, or a `BotError`. What the bot prints is kept either way."""
        try:
            with self._printout.listening():
                take_turn(self.game, bot, 1 - self.seat)
        except KeyboardInterrupt:
            raise BotError(
                f'The bot "{name}" was still thinking when it was interrupted.'
            ) from None

    @property
    def record(self) -> str:
        """The text of the download."""
        comment = _TWO_PEOPLE if self.bot is None else self._bot_comment(self.bot)
        return f"{self.game.to_text()}{comment}\n"

    @property
    def summary(self) -> str:
        """What the game is offered back as. It is empty until a person has moved."""
        (first, second), (ours, theirs) = self.game.players, self.game.score
        who = say("{first} and {second}", first=first, second=second)
        stands = "ended" if self.game.is_over else f"after move {node_of(self.game).step}"
        return f"A game between {who}: {ours}–{theirs}, {stands}." if self.can_undo else ""

    @property
    def work(self) -> Work:
        """The game, for the browser to keep."""
        people = (self.game.players[seat] for seat in self.people)
        return {
            "files": {"main": self.record},
            "summary": self.summary,
            "finished": self.game.is_over,
            "personal": any(name not in _NOBODYS_NAMES for name in people),
        }


class GameNews:
    """Tells a widget's observers of `game` whenever a move has been made or taken back."""

    def __init__(self, game: Game[Any, Any, Any]) -> None:
        self._game, self._as_it_was = game, copy(game)

    def tell(self, widget: traitlets.HasTraits, game: Game[Any, Any, Any]) -> None:
        """The change's `old` is a copy of the game as it was."""
        old = self._as_it_was
        if game is self._game and node_of(game) is node_of(old):
            return
        self._game, self._as_it_was = game, copy(game)
        news = traitlets.Bunch(name="game", old=old, new=game, owner=widget, type="change")
        widget.notify_change(news)

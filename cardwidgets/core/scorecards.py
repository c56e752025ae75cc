"""What a referee knows of a game with real cards: only what the players have said."""

from typing import Any, NamedTuple, Self

from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.players import check_seat
from cardwidgets.core.tree import Node, P, S


class Call(NamedTuple):
    """One thing that the players say has happened."""

    seat: int
    action: str
    cards: str = ""
    caption: str = ""


class Scorecard(Node[S, P, Call]):
    """A moment of such a game. Its position is the engine's, with stand-ins for unseen cards."""

    __slots__ = ()

    @property
    def allowed(self) -> tuple[str, ...]:
        """The actions that can come next."""
        raise NotImplementedError

    def _after(self, action: str, seat: int, cards: Any) -> tuple[Call, P]:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return not self.allowed

    def then(self, action: object, seat: object = 0, cards: object = "") -> Self:
        """The scorecard after a call. `seat` matters only where the rules do not say who it is."""
        if self.is_over:
            raise IllegalMoveError("The game is over.")
        chosen = one_of("The next call", action, self.allowed)
        return self.child(*self._after(chosen, check_seat(seat), cards))

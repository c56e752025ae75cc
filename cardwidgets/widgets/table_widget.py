"""What both games' tables ask of their controllers in the same way."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, Generic, TypeVar

from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.scenes.shared.controller import Controller
from cardwidgets.widgets.requests import request, uploaded_text
from cardwidgets.widgets.stepper import Stepper

C = TypeVar("C", bound=Controller[Any, Any])


class TableWidget(Stepper, Generic[C]):
    """The base of the widgets that a game is played at. Each place in one has its controller."""

    _controller_type: type[C]
    _own_place: ClassVar[str] = "game"  # Its game is the learner's work.
    _given_rules: Any = None  # Their house questions let a record that names them be opened.

    def _seat_opponent(self, opponent: Any, own_bot: Any) -> None:
        """Call this before `Widget.__init__`."""
        self._controllers: dict[str, C] = {}
        self._opponent, self._own_bot = opponent, own_bot

    def _draw(self, place: str) -> None:
        raise NotImplementedError

    def _sit_down(self, place: str, controller: C) -> None:
        old = self._controllers.get(place)
        if place == self._own_place and old and old.game is not controller.game:
            self._begin_work()
        if place == "game":
            self._opponent = controller.bot
        self._controllers[place] = controller
        self._draw(place)

    def _assign(self, game: object) -> None:
        """Go on with a game that is given from Python."""
        with self._changing():
            old = self._controllers["game"]
            seat = old.seat if game is old.game else 0
            self._sit_down("game", self._controller_type(game, self._opponent, seat))
            self._revise()

    @contextmanager
    def _at_table(self, place: object = "game") -> Iterator[C]:
        """A request names its table, because it may overtake a view's change of place."""
        if not self._controllers:
            raise IllegalMoveError('No game is being played. Press "Play from here" first.')
        name = one_of("The table", place, self._controllers)
        controller = self._controllers[name]
        try:
            if controller.was_changed:
                controller.refresh()
                self._revise()
                raise IllegalMoveError(
                    "The game was changed from Python. This is how it stands now."
                )
            yield controller
        finally:
            self._draw(name)

    @request(moves=True)
    def _on_undo(self, table: object = "game") -> None:
        with self._at_table(table) as controller:
            controller.undo()

    @request(moves=True)
    def _on_uncover(self, table: object = "game") -> None:
        with self._at_table(table) as controller:
            controller.uncover()

    @request(moves=True)
    def _on_open(self, data: object) -> None:
        text, bots = uploaded_text(data), (self._opponent, self._own_bot)
        opened = self._controller_type.opened(text, *bots, self._given_rules)
        self._sit_down(self._own_place, opened)

    @staticmethod
    def _page_of(stepper: Stepper) -> str:
        """The exported page of a stepper that was made only for that."""
        try:
            return stepper._page()
        finally:
            stepper.close()

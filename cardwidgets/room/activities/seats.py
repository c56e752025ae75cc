"""One learner's side of a game on two devices. A scene holds only what that seat may see."""

from typing import Any, ClassVar, Literal

from cardwidgets import fourcard, tennis
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.games import node_of
from cardwidgets.core.words import say
from cardwidgets.fourcard import bots
from cardwidgets.fourcard.play.game import make_move
from cardwidgets.fourcard.play.moves import Action
from cardwidgets.room.activities.activity import LATE
from cardwidgets.scenes.fourcard.table import (
    FourCardTableScene,
    Task,
    WorthScene,
    round_on_table,
    task_scene,
    worth_scene,
)
from cardwidgets.scenes.room.learner import Screen
from cardwidgets.scenes.shared.cats import cat_scene
from cardwidgets.scenes.tennis.table import TennisTask
from cardwidgets.tennis.bots.bot import check_bot
from cardwidgets.widgets.parts.fourcard_table import cat_name
from cardwidgets.widgets.parts.tennis_table import TennisGameTable
from cardwidgets.widgets.requests import find_request, request


def _waiting(name: str) -> str:
    return say("Waiting for {who}…", who=name)


class TennisSeat(TennisGameTable):
    """The table as ever, but it is never passed across, and nothing is taken back."""

    REQUESTS: ClassVar[tuple[str, ...]] = ("choose", "move", "hint", "reply")

    def __init__(self, game: tennis.Game, seat: int, cat: str | None) -> None:
        super().__init__(game, check_bot(cat) if cat else None, seat)

    def hear(self, name: str, arguments: dict[str, Any]) -> None:
        """`at` is the number of moves that the device had seen."""
        given = {key: value for key, value in arguments.items() if key not in ("table", "at")}
        method, moves = find_request(self, name, given)
        if moves and arguments.get("at") != node_of(self.game).step:
            raise IllegalMoveError(LATE)
        if moves and name != "reply" and self.game.turn == 1 - self.seat:
            raise IllegalMoveError("It is not your turn.")
        method()

    def follow(self) -> None:
        """The other player may have moved."""
        if self.was_changed:
            self.refresh()

    def screen(self) -> Screen:
        """What the device shows."""
        scene = {**self.scene(uncovered=True), "canUndo": False}
        return {"tennis": scene, "revision": node_of(self.game).step}  # type: ignore[typeddict-item]

    @property
    def viewer(self) -> int:
        return self.seat

    def _role(self, seat: int) -> str:
        return "you" if seat == self.seat else "bot" if self.bot else ""

    def _task(self, seats: tuple[int, ...]) -> TennisTask:
        if self.bot is None and self.game.turn == 1 - self.seat:
            return {"kind": "wait", "upNext": _waiting(self.game.players[1 - self.seat])}
        if self.game.winner == self.seat:
            return {"kind": "over", "words": "You win!"}
        return super()._task(seats)


class FourCardSeat:
    """Both players choose at once, and each turns to the next round when they are ready."""

    REQUESTS: ClassVar[tuple[str, ...]] = ("move", "deal", "weigh")

    def __init__(self, game: fourcard.Game, seat: int, cat: str | None) -> None:
        self.game, self.seat, self._bot = game, seat, bots.check_bot(cat) if cat else None
        self._rounds, self._lingering, self._revision = len(game.rounds), False, 0
        self._scene: FourCardTableScene | None = None
        self.follow()

    def hear(self, name: str, arguments: dict[str, Any]) -> None:
        """The engine refuses a second choice, so a move need not name its position."""
        given = {key: value for key, value in arguments.items() if key != "at"}
        find_request(self, name, given).method()

    @request()
    def _on_move(self, action: object, seat: object, choice: object) -> None:
        if seat != self.seat:
            raise IllegalMoveError("That seat is not yours.")
        if self._lingering:
            raise IllegalMoveError("This round is over. Press Next round.")
        make_move(self.game, self.seat, one_of("A move", action, Action), choice)

    @request()
    def _on_deal(self) -> None:
        self._lingering = False

    @request()
    def _on_weigh(self) -> None:
        if self._scene is None or self._scene["task"]["kind"] != "declare":
            raise IllegalMoveError("You have no wild to declare.")
        self._scene = {**self._scene, "worth": worth_scene(self.game.view(self.seat))}

    def follow(self) -> None:
        """Either player may have moved. A cat chooses last, so it leaves no secret waiting."""
        game, old = self.game, self._scene
        while self._bot and game.waiting == (1 - self.seat,):
            bots.take_turn(game, self._bot, 1 - self.seat)
        self._lingering |= len(game.rounds) > self._rounds and not game.is_over
        self._rounds = len(game.rounds)
        frames, task = round_on_table(game, lingering=self._lingering), self._task()
        if old and (old["frames"], old["task"]) == (frames, task):
            return
        is_same_round = old and old["frames"][0]["roundNumber"] == frames[0]["roundNumber"]
        seen = len(old["frames"]) if old and is_same_round else len(frames)
        near: Literal[0, 1] = 1 if self.seat else 0
        self._revision += 1
        self._scene = {
            "frames": frames,
            "start": min(len(frames) - 1, seen),
            "task": task,
            "sheet": [scored.points for scored in game.rounds],
            "worth": WorthScene(),
            "cat": cat_scene(cat_name(self._bot)) if self._bot and not near else None,
            "canUndo": False,
            "printed": "",
            "near": near,
        }

    def _task(self) -> Task:
        game = self.game
        if self._lingering or game.is_over:
            return task_scene(game, [], covered=False)
        if self.seat in game.waiting:
            return task_scene(game, [self.seat], covered=False)
        return {"kind": "wait", "prompt": _waiting(game.players[1 - self.seat])}

    def screen(self) -> Screen:
        """What the device shows."""
        assert self._scene
        return {"fourcard": self._scene, "revision": self._revision}

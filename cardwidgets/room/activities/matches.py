"""Two learners, or a learner and a cat, and the games that they play."""

from typing import Any

from cardwidgets import fourcard, tennis
from cardwidgets.core.errors import CardError
from cardwidgets.core.games import move_to, node_of
from cardwidgets.core.players import CAT_NAMES, Players
from cardwidgets.room.activities.seats import FourCardSeat, TennisSeat
from cardwidgets.room.learners import Learner
from cardwidgets.scenes.room.learner import Screen
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.covers import told_apart
from cardwidgets.scenes.shared.rule_sheets import rule_sheets

Game = tennis.Game | fourcard.Game
Rules = tennis.Rules | fourcard.Rules


class Match:
    """A built-in `cat` plays any seat that no learner has.

    Attributes:
        learners: By seat.
        replays: How many games were finished before the one in play.
    """

    def __init__(self, rules: Rules, learners: list[Learner], cat: str | None = None) -> None:
        self.learners: list[Learner | None] = [*learners, None][:2]
        self.replays = 0
        self._rules, (self._sheet,) = rules, rule_sheets([rules]).values()
        self._cat = cat or ("gentle" if isinstance(rules, tennis.Rules) else "standard")
        self._deal()

    def _deal(self) -> None:
        rules, names = self._rules, self._names()
        self.game: Game = (
            tennis.Game(None, names, rules)
            if isinstance(rules, tennis.Rules)
            else fourcard.Game(None, names, rules)
        )
        self._ready: set[Learner] = set()
        self._sit_down()

    def _names(self) -> Players:
        first, second = (who.name if who else CAT_NAMES[self._cat] for who in self.learners)
        return told_apart((first, second), two_people=True)

    def _sit_down(self) -> None:
        game, cat = self.game, None if all(self.learners) else self._cat
        self._seats: dict[Learner, TennisSeat | FourCardSeat] = {
            who: TennisSeat(game, seat, cat)
            if isinstance(game, tennis.Game)
            else FourCardSeat(game, seat, cat)
            for seat, who in enumerate(self.learners)
            if who
        }

    def reseat(self, present: list[Learner]) -> None:
        """A cat takes over from whoever is not `present`, and the game follows a change of name."""
        before = self.learners
        self.learners = [who if who in present else None for who in before]
        is_kept = self.game.is_over and before != self.learners  # The score is theirs.
        if any(self.learners) and not is_kept and self._names() != self.game.players:
            game: Any = self.game
            move_to(game, node_of(game).replayed(players=self._names()))
            self._sit_down()
        elif before != self.learners:
            self._sit_down()

    def takes(self, name: object) -> bool:
        """Whether a seat of this game needs such a request."""
        return name == "new" or any(name in seat.REQUESTS for seat in self._seats.values())

    def hear(self, learner: Learner, name: object, arguments: dict[str, Any]) -> None:
        """Carry out a request that it `takes`, and show both players what came of it."""
        if name == "new":
            self._play_again(learner)
        else:
            given = {key: value for key, value in arguments.items() if key != "key"}
            self._seats[learner].hear(str(name), given)
        for who, seat in self._seats.items():
            seat.follow()
            if who is not learner:
                who.refresh()

    def _play_again(self, learner: Learner) -> None:
        if not self.game.is_over:
            raise CardError("Finish this game first.")
        self._ready.add(learner)
        if self._ready >= {*self._seats}:
            self.replays += 1
            self._deal()

    def screen(self, learner: Learner) -> Screen:
        """This learner's view."""
        if learner in self._ready and len(self._seats) > 1:
            details = "It starts when the other player presses Play again too."
            again = {"headline": "You are ready for another game.", "details": details}
            return {"said": again, "actions": []}  # type: ignore[typeddict-item]
        # A table of 4 Card! has that button of its own, once the last card has landed.
        offers = self.game.is_over and isinstance(self.game, tennis.Game)
        actions = [Action(label="Play again", look="primary", request="new")] if offers else []
        return {**self._seats[learner].screen(), "sheet": self._sheet, "actions": actions}

"""`RallyStepper`: a rally or a whole game, one move at a time."""

import copy
import os
from collections.abc import Sequence
from typing import Any

from cardwidgets.core.checks import true_or_false
from cardwidgets.core.errors import CardError
from cardwidgets.core.file_kinds import is_record
from cardwidgets.core.players import check_players
from cardwidgets.core.words import quoted
from cardwidgets.files import loads
from cardwidgets.pictures import tennis as pictures
from cardwidgets.pictures.markup import Html, felt, group, sentence, still
from cardwidgets.scenes.tennis.narration import narrate_shot
from cardwidgets.tennis import Game, Rally, Rules, rally
from cardwidgets.tennis.bots.bot import BotLike
from cardwidgets.tennis.coach.reviews import Review
from cardwidgets.tennis.rules.house_rules import check_rules
from cardwidgets.widgets.line_widget import LineWidget


class RallyStepper(LineWidget):
    """Step through a rally or a game of Catgirl Tennis, with a sentence for every move.

    "What if?" tries another move at any step, and can keep it as a side line.

    Args:
        source: Rally text such as `"2 3, 6 7, Q, pass"`, a `Rally`, a `Game` or a game's
            `Review`. A game is copied as it stands. With none, the court is empty, and the
            learner builds a rally on it.
        step: 0 before any move, and one more for each move.
        players: Two names, for rally text.
        rules: The house rules, for rally text.
        review: Open with the coach's review of the game.
        opponent: Who plays the other seat after "Play from here", as for `TennisTable`.

    Attributes:
        hands: Whose hands show: `"both"`, `"first"`, `"second"` or `"none"`.
        predict: Show each return and ask about it before explaining.
    """

    _bundle = "rally-stepper"
    _title = "Catgirl Tennis, step by step"
    _own_place = "side"

    def __init__(
        self,
        source: str | Rally | Game | Review | None = None,
        step: int = 0,
        *,
        players: Sequence[str] | None = None,
        rules: Rules | None = None,
        review: bool = False,
        opponent: BotLike | None = "steady",
        **traits: Any,
    ) -> None:
        reviewed = source if isinstance(source, Review) else None
        self._seat_bot(opponent)
        self._begin_lines(_check_source(reviewed.game if reviewed else source, players, rules))
        if true_or_false("review", review) or reviewed:
            self._stepped_game()
            self._reviewing = True
        if reviewed:
            self._finish_review(reviewed)
        super().__init__(step=step, **traits)
        self._draw_lines()

    def _still(self) -> Html:
        if isinstance(self._source, Game):
            return pictures.game_picture(self._source.at(self.step), self._seats_shown)
        if not self._source.shots:
            return still(felt("The court is empty."), sentence("Build a rally, shot by shot."))
        if not self.predict:
            return pictures.rally_picture(self._source)
        server, serve = self._source.players[0], self._source.shots[0]
        served = group(f"1. {server}", pictures.cards_picture(serve))
        serves = narrate_shot(server, serve, None).headline
        return still(felt(served), sentence(serves, "What returns it?"))

    def _summary(self) -> str:
        kind = "A game" if isinstance(self._source, Game) else "A rally"
        first, second = self._source.players
        return f"{kind} between {first} and {second}, at step {self.step}."


def _check_source(source: Any, players: Sequence[str] | None, rules: Rules | None) -> Game | Rally:
    if source is None:
        return Rally((), False, check_players(players), check_rules(rules), ())
    if isinstance(source, str | os.PathLike) and str(source).endswith((".game", ".txt")):
        raise CardError("To step through a file, open it first: RallyStepper(cw.load(path)).")
    if isinstance(source, str) and is_record(source):
        source, rules = loads(source, rules), None
    if isinstance(source, str | list | tuple):
        return rally(source, players, rules)
    if not isinstance(source, Game | Rally):
        raise CardError(
            f"RallyStepper takes rally text, a Rally or a tennis Game, not {quoted(source)}. "
            "For 4 Card!, use RoundStepper."
        )
    if players is not None or rules is not None:
        raise CardError("players and rules are for rally text: a Rally or a Game has its own.")
    return copy.copy(source)

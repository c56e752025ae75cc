"""`RallyStepper`: a rally or a whole game, one move at a time."""

import copy
import os
from collections.abc import Sequence
from typing import Any

import traitlets

from cardwidgets.core.checks import true_or_false, whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError
from cardwidgets.core.file_kinds import is_record
from cardwidgets.core.players import check_players
from cardwidgets.core.tree import shared
from cardwidgets.core.words import quoted
from cardwidgets.files import loads
from cardwidgets.pictures import tennis as pictures
from cardwidgets.pictures.markup import Html, felt, group, sentence, still
from cardwidgets.scenes.shared.actions import COPY_TEXT, Action
from cardwidgets.scenes.shared.predictions import SHOWN
from cardwidgets.scenes.shared.work import Work
from cardwidgets.scenes.tennis.frames import SEATS_SHOWN
from cardwidgets.scenes.tennis.narration import narrate_shot
from cardwidgets.scenes.tennis.what_if import LinesScene, TrialScene, trial
from cardwidgets.tennis import Game, Rally, Rules, rally
from cardwidgets.tennis.bots.bot import BotLike
from cardwidgets.tennis.coach.reviews import Review
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.tennis.play.tree import Node, Tree, empty_court
from cardwidgets.tennis.rules.house_rules import check_rules
from cardwidgets.walkthrough.writing import write_tree
from cardwidgets.widgets.court_widget import CourtWidget
from cardwidgets.widgets.parts.side_lines import Earlier, SideLines
from cardwidgets.widgets.parts.steps import Steps
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.traits import Packed, Synced


class RallyStepper(CourtWidget):
    """Step through a rally or a game of Catgirl Tennis, with a sentence for every move.

    While you predict there is no slider, and Last stops at the next question, so nothing shows
    where a fault is. An exported page steps through only the line that was on show.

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
    _kept_traits = ("hands", "predict", "step", "_answers", "_votes")

    _lines = Synced[LinesScene]()
    _trial = Synced[TrialScene | None]()
    _walkthrough = Packed[str]()
    _steps: Steps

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
        given = _check_source(reviewed.game if reviewed else source, players, rules)
        self._seat_opponent(opponent)
        self._keep_questions(given.rules)
        self._side_lines, self._steps = SideLines(given), Steps(given, reviewed)
        self._draw_lines()
        is_reviewing = bool((true_or_false("review", review) or reviewed) and self._steps.game)
        super().__init__(step=step, **traits)
        self._reviewing = is_reviewing

    def to_walkthrough(self) -> str:
        """The rally or the game, side lines and all, as text that `Walkthrough` plays."""
        return write_tree(self._side_lines.tree, show_both=self.hands == "both")

    def _draw_lines(self) -> None:
        lines = self._side_lines
        self._lines, self._walkthrough = lines.scene(SEATS_SHOWN[self.hands]), self.to_walkthrough()
        self._trial = self._tried(None, "")[0] if lines.is_open else None

    def _list_actions(self) -> list[Action]:
        what_if = Action(label="What if?", view="whatIf", needsPython=True)
        copy_text = [COPY_TEXT] if self.last_step or not self._lines["own"] else []
        return [*self._steps_actions(what_if, *copy_text), *self._side_actions()]

    def _list_work(self) -> Work:
        side, summary = self._games.get("side"), self._side_lines.summary
        files = self._side_files() | ({"lines": self._walkthrough} if summary else {})
        return {"files": files, "summary": (side and side.summary) or summary}

    def _resume(self, files: dict[str, str]) -> None:
        """Work kept in format 1 calls the side game "main"."""
        lines, text = self._side_lines, files.get("side", files.get("main"))
        tree = lines.read(files["lines"]) if "lines" in files else lines.given_tree
        self._games = {} if text is None else {"side": self._opened(text)}
        self._change(tree, tree.ends[-1], tree.ends[-1].step if "lines" in files else self.step)
        self._place = "side" if self._games and files.get("place", "side") == "side" else "steps"

    def _show(self, tree: Tree, end: Node, step: int) -> None:
        lines, old = self._side_lines, self._side_lines.end
        lines.tree = tree
        lines.end = end if end in lines.shown(SEATS_SHOWN[self.hands]) else tree.ends[0]
        if lines.end is not old:
            # Questions are known by their step, and those past the fork are other questions.
            same = {str(at) for at in range(shared(old, lines.end) + 1)}
            self._answers = {key: it for key, it in self._answers.items() if key in same}
            self._votes = {key: it for key, it in self._votes.items() if key in same}
            self._steps, self._reviewing = Steps(lines.source), False
        self.step = min(step, self.last_step)
        self._draw_lines()

    def _change(self, tree: Tree, end: Node, step: int) -> None:
        lines = self._side_lines
        if tree is not lines.tree:
            lines.earlier.append(Earlier(lines.tree, lines.end, self.step, self.hands))
        self._show(tree, end, step)

    @traitlets.observe("hands")
    def _hide_with_the_hand(self, change: traitlets.Bunch) -> None:
        """Hiding a line is a change like any other, so "Take back" never deletes one unseen."""
        with self._changing():
            lines, trying = self._side_lines, self._trial
            end, last = lines.end, lines.earlier[-1] if lines.earlier else None
            if last and last.tree is lines.tree and last.hands == self.hands:
                lines.earlier.pop()  # The hand has been shown again.
            elif {*lines.shown(SEATS_SHOWN[change.old or "both"])} - {
                *lines.shown(SEATS_SHOWN[change.new])
            }:
                lines.earlier.append(Earlier(lines.tree, end, self.step, change.old))
            self._show(lines.tree, end, self.step)
            if trying and lines.end is end:
                self._on_try(trying["step"], trying["text"])

    def _tried(self, step: object, text: object) -> tuple[TrialScene, tuple[Tree, Node] | None]:
        """With no `step`, the move follows the last. A good one comes with its tree and line."""
        lines = self._side_lines
        if not isinstance(text, str):
            raise CardError(f"A move to try is text, not {quoted(text)}.")
        if step is None and not lines.is_open:
            raise IllegalMoveError("This line is over. Go back a step to try another move.")
        most = self.last_step + lines.is_open
        at = most if step is None else whole_number("step", step, 1, most)
        played = lines.end.at(at) if at <= lines.end.step else None
        scene, node = trial(lines.end.at(at - 1), played, text, SEATS_SHOWN[self.hands])
        if node is None:
            return scene, None
        try:
            tree, end = lines.with_move(node)
        except CardError as error:
            del scene["tried"]
            return {**scene, "message": str(error)}, None
        if tree is lines.tree:
            scene["keep"] = "Back to that move" if end is lines.end else "Go to that line"
        return {**scene, "mayKeep": True}, (tree, end)

    @request()
    def _on_try(self, step: object, text: object) -> None:
        self._trial = self._tried(step, text)[0]

    @request(moves=True)
    def _on_keep(self, step: object, text: object) -> None:
        scene, kept = self._tried(step, text)
        if kept is None:
            words = scene.get("tried", scene["prompt"])
            raise IllegalMoveError(scene.get("message", f"{words['headline']} {words['details']}"))
        self._change(*kept, scene["step"])
        self._answers = {**self._answers, str(self.step): SHOWN}  # Its verdict has been seen.

    @request(moves=True)
    def _on_line(self, place: object) -> None:
        """Go to where a side line begins or, from one, to the move that it stands in for."""
        lines, tree = self._side_lines, self._side_lines.tree
        end = tree.ends[whole_number("place", place, 0, len(tree.ends) - 1)]
        if end not in lines.shown(SEATS_SHOWN[self.hands]):
            raise CardError("That line was played from a hand that is hidden.")
        step = shared(lines.end, end) + 1 if end is tree.ends[0] else tree.fork(end).step
        self._show(tree, end, self.step if end is lines.end else step)

    @request(moves=True)
    def _on_remove_line(self) -> None:
        end, tree = self._side_lines.end, self._side_lines.tree
        if end is tree.ends[0]:
            raise CardError("Only a side line can be removed.")
        self._change(tree.without(end), tree.ends[0], shared(end, tree.ends[0]) + 1)

    @request(moves=True)
    def _on_take_back(self) -> None:
        if not self._side_lines.earlier:
            raise IllegalMoveError("There is nothing to take back.")
        tree, end, step, hands = self._side_lines.earlier[-1]
        if tree is self._side_lines.tree:
            self.hands = hands
        else:
            self._side_lines.earlier.pop()
        self._show(tree, end, step)

    def _exported(self) -> dict[str, Any]:
        """A page steps through the line on show. A review that was asked for goes along."""
        with self._changing():
            if self._reviewing:
                self._steps.think(to_the_end=True)
        traits: dict[str, Any] = {
            **super()._exported(),
            "_place": "steps",
            "_tables": {},
            "_trial": None,
        }
        traits["_actions"] = [a for a in self._actions if a.get("sets") != {"_place": "side"}]
        return traits | ({} if self._steps.review else {"_review": {}})

    def _still(self) -> Html:
        source = self._steps.source
        if isinstance(source, Game):
            return pictures.game_picture(source.at(self.step), SEATS_SHOWN[self.hands])
        if not source.shots:
            return still(felt("The court is empty."), sentence("Build a rally, shot by shot."))
        if not self.predict:
            return pictures.rally_picture(source)
        served = group(f"1. {source.players[0]}", pictures.cards_picture(source.shots[0]))
        serves = narrate_shot(self._steps.end.at(1)).headline
        return still(felt(served), sentence(serves, "What returns it?"))

    def _summary(self) -> str:
        kind = "A game" if isinstance(self._steps.source, Game) else "A rally"
        first, second = self._steps.source.players
        return f"{kind} between {first} and {second}, at step {self.step}."


def _check_source(source: Any, players: Sequence[str] | None, rules: Rules | None) -> Game | Rally:
    if source is None:
        return played_to(empty_court(check_players(players), check_rules(rules)))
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

"""`PuzzleTable`: play a puzzle out against Shadow. Other widgets hold it as a guest."""

import json
from typing import Any

import traitlets

from cardwidgets.core.checks import one_of, true_or_false, whole_number
from cardwidgets.core.errors import CardError, IllegalMoveError, IllegalShotError
from cardwidgets.core.words import quoted
from cardwidgets.pictures.markup import Html
from cardwidgets.pictures.tennis_puzzles import puzzle_picture
from cardwidgets.pictures.tennis_rules import tennis_sheet
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.packing import pack
from cardwidgets.scenes.shared.work import Work, reading_kept_work
from cardwidgets.scenes.tennis.court import CourtSetting
from cardwidgets.scenes.tennis.puzzle import (
    PuzzleScene,
    hint_note,
    puzzle_scene,
    puzzle_setting,
    solution_scenes,
)
from cardwidgets.scenes.tennis.table import choice_scene
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.puzzles.playing import Stage, Umpire
from cardwidgets.tennis.puzzles.puzzle import Puzzle, aim, fingerprint
from cardwidgets.tennis.rules.cards import Cards, in_deck_order, parse_cards, spell_plainly
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.traits import Packed, Synced

OUTCOMES = OPEN, SOLVED, HELPED = "open", "solved", "helped"
_SUMMARIES = {OPEN: "A puzzle in play.", SOLVED: "A solved puzzle.", HELPED: "A solved puzzle."}


class PuzzleTable(Widget):
    """One puzzle, with hints and as many tries as it takes.

    Attributes:
        puzzle: The puzzle.
        outcome: `"open"` until it is first solved. From then on it is `"solved"`, or `"helped"`
            if a wrong shot, a hint or an undo came first.
    """

    _bundle = "puzzle"
    _title = "Tennis puzzle"

    outcome = traitlets.Enum(OUTCOMES, OPEN, read_only=True)
    _setting = Synced[CourtSetting]()
    _scene = Synced[PuzzleScene]()
    _solution = Packed[list[PuzzleScene]]()  # Only an exported page has it.

    def __init__(self, puzzle: Puzzle, **traits: Any) -> None:
        if not isinstance(puzzle, Puzzle):
            raise CardError(f"PuzzleTable takes a tennis.puzzle(…), not {quoted(puzzle)}.")
        self.puzzle, self._umpire = puzzle, Umpire(puzzle)
        self._is_begun = self._is_helped = False
        self._stand_at(self._umpire.start)
        self._setting, self._solution = puzzle_setting(self._umpire), []
        super().__init__(**traits)

    @property
    def is_begun(self) -> bool:
        """Whether a shot has been played, or a hint taken."""
        return self._is_begun

    def _stand_at(self, node: Node) -> None:
        self._node, self._shown = node, puzzle_scene(self._umpire, node)
        self._chosen: Cards = ()
        self._is_refused = False

    def _finish_change(self) -> None:
        scene = self._shown
        if self._chosen:
            choice = choice_scene(self._node.view(0), self._chosen)
            choice["refused"] = self._is_refused
            scene = {**scene, "chosen": [str(card) for card in self._chosen], "choice": choice}
        self._scene = scene
        super()._finish_change()

    def _list_actions(self) -> list[Action]:
        """Its moves stand under the hand, since a host would put them in its menu."""
        return []

    def _list_rules(self) -> dict[str, str]:
        return {"": tennis_sheet(self.puzzle.rules)}

    def _list_work(self) -> Work:
        if not self._is_begun:
            return super()._list_work()
        kept = {
            "puzzle": fingerprint(self.puzzle),
            "shots": [spell_plainly(node.move.cards) for node in self._node.line(1)[::2]],
            "replied": not self._node.turn,
            "hints": self._shown["hints"],
            "helped": self._is_helped,
            "outcome": self.outcome,
        }
        files, finished = {"puzzle": json.dumps(kept)}, self.outcome != OPEN
        return {"files": files, "summary": _SUMMARIES[self.outcome], "finished": finished}

    def _resume(self, files: dict[str, str]) -> None:
        """Help that was taken, here or in the kept work, stays taken."""
        umpire, node = self._umpire, self._umpire.start
        if "puzzle" not in files:
            self._start_again()
            return
        with reading_kept_work():
            kept = json.loads(files["puzzle"])
            if kept["puzzle"] != fingerprint(self.puzzle):
                raise CardError("The kept work is from another puzzle, so yours stays as it was.")
            for cards in kept["shots"]:
                node = umpire.play(umpire.reply(node) if node.turn else node, cards)
            if true_or_false("replied", kept["replied"]) and node.turn:
                node = umpire.reply(node)
            hints = whole_number("hints", kept["hints"], 0, 2)
            is_helped = true_or_false("helped", kept["helped"])
            outcome = one_of("The outcome", kept["outcome"], OUTCOMES)
            if hints:
                umpire.check_turn(node)
        # A first try that was won stays so, though a hint was taken when it was played again.
        is_clean = not self._is_helped and outcome == SOLVED
        self._is_begun, self._is_helped = True, self._is_helped or is_helped
        self._stand_at(node)
        if hints:
            self._give_hint(hints)
        if outcome != OPEN:
            self._settle(SOLVED if is_clean else HELPED)

    def _settle(self, outcome: str) -> None:
        if self.outcome == OPEN:
            self.set_trait("outcome", outcome)

    def _choose(self, cards: Cards) -> None:
        hand = self._node.position.hands[0]
        self._chosen, self._is_refused = in_deck_order(c for c in hand if c in cards), False

    def _give_hint(self, hints: int) -> None:
        shot = self._umpire.winning_shot(self._node)
        note = hint_note(self._umpire, self._node, shot, hints)
        court = self._shown["court"].copy()
        court["told"] = {**court["told"], "details": ""}  # A phone has room for one or the other.
        self._shown = {**self._shown, "court": court, "hints": hints if shot else 0, "note": note}
        self._choose(shot.cards if shot and hints > 1 else ())

    def _start_again(self) -> None:
        self._is_helped |= self._node.step > 0
        self._stand_at(self._umpire.start)

    @request()
    def _on_choose(self, cards: object) -> None:
        """A choice that comes too late is dropped."""
        wanted = parse_cards(cards)
        if self._shown["stage"] is Stage.YOUR_TURN:
            self._choose(wanted)

    @request(moves=True)
    def _on_play(self, cards: object) -> None:
        """A shot that is no return stays chosen, with the reason."""
        played, hand = parse_cards(cards), self._node.position.hands[0]
        self._umpire.check_turn(self._node)
        try:
            node = self._umpire.play(self._node, played)
        except (IllegalMoveError, IllegalShotError):
            if len({*played} & {*hand}) < len(played):
                raise
            self._chosen, self._is_refused = in_deck_order(played), True
            return
        # It counts at once, or a reload before Shadow's answer would wipe it out.
        self._is_begun, self._is_helped = True, self._is_helped or self._umpire.is_wrong(node)
        self._stand_at(node)
        if self._shown["stage"] is Stage.SOLVED:
            self._settle(HELPED if self._is_helped else SOLVED)

    @request(moves=True)
    def _on_reply(self) -> None:
        """Views set the pace, and ask for each of Shadow's shots."""
        self._stand_at(self._umpire.reply(self._node))

    @request(moves=True)
    def _on_hint(self) -> None:
        """First the idea, and then the shot, with its cards chosen."""
        self._umpire.check_turn(self._node)
        self._is_begun = self._is_helped = True
        self._give_hint(min(2, self._shown["hints"] + 1))

    @request(moves=True)
    def _on_undo(self) -> None:
        """Take back your last shot, and any answer to it."""
        if not self._node.step:
            raise IllegalMoveError("There is no move to undo.")
        self._is_helped = True
        self._stand_at(self._node.at((self._node.step - 1) // 2 * 2))

    @request(moves=True)
    def _on_again(self) -> None:
        self._start_again()

    def _exported(self) -> dict[str, Any]:
        scenes = solution_scenes(self._umpire)
        return {**super()._exported(), "_scene": scenes[0], "_solution": pack(scenes)}

    def _still(self) -> Html:
        return puzzle_picture(self.puzzle)

    def _summary(self) -> str:
        return aim(self.puzzle.shots)

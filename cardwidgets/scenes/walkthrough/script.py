"""A tennis script as steps: one for each move of each line, with the ways between them."""

from collections.abc import Callable, Container, Iterator, Sequence
from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.errors import CardError
from cardwidgets.core.players import SEATS
from cardwidgets.core.words import listed, say
from cardwidgets.quiz.questions.own import OwnMove
from cardwidgets.scenes.shared.cats import cat_scene
from cardwidgets.scenes.tennis.court import (
    CourtScene,
    CourtSetting,
    Told,
    court_scene,
    court_setting,
)
from cardwidgets.scenes.walkthrough import tries
from cardwidgets.scenes.walkthrough.effort import Effort
from cardwidgets.scenes.walkthrough.paths import Link
from cardwidgets.scenes.walkthrough.tries import MoveAsked, Try
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import CardsLike, spell
from cardwidgets.walkthrough.blocks.tennis import Script
from cardwidgets.walkthrough.tries import Outcome, judge

_WHAT_IF = {
    Action.PLAY: "What if {who} {who:plays|play} {shot}?",
    Action.DISCARD: "What if {who} {who:discards|discard} {cards}?",
    Action.LET: "What if {who} {who:calls|call} a let?",
    Action.CONCEDE: "What if {who} {who:concedes|concede}?",
}


class WhatIf(TypedDict):
    """A side line on offer, and its first step."""

    label: str
    step: int


class ScriptStep(TypedDict):
    """The court at one node. A side line `leaves` a step, and is an `aside` unless it is right."""

    court: CourtScene
    asked: NotRequired[MoveAsked]
    whatIfs: NotRequired[list[WhatIf]]
    leaves: NotRequired[int]
    aside: NotRequired[bool]


class ScriptScene(TypedDict):
    """What `frontend/walkthrough/Script.tsx` draws. The learner has the near seat."""

    kind: Literal["tennis"]
    setting: CourtSetting
    steps: list[ScriptStep]


def actions_asked(script: Script) -> Iterator[Action]:
    """What the learner is asked to do, or is foreseen to, side lines included."""
    for node, written in script.written.items():
        if written.asked:
            yield from (each.move.action for each in script.tree.after(node.parent))


class ScriptPath:
    """Lays a script out.

    Args:
        script: The block.
        known: The calls that the walkthrough has used so far.
        counts: Told of each `?` on the main line, and gives its place in the results.
        effort: What may be spent on working out tries beforehand.
        introduced: Whether prose comes before it.

    Attributes:
        needs_python: Whether some move has too many tries, whatever the effort.
        by_line: The step that shows each move of the text.
        codes: By a question's place, the answers of its tries. Their marks follow its choices'.
    """

    def __init__(
        self,
        script: Script,
        known: Container[Action],
        counts: Callable[[Node], int],
        effort: Effort,
        *,
        introduced: bool,
    ) -> None:
        self._script, self._known, self._counts, self._effort = script, known, counts, effort
        self._seats = SEATS if script.show_both else (script.learner,)
        self._wanted: dict[int, Node] = {}  # By the step that asks for it.
        self._step_of: dict[Node, int] = {}
        self._rejoins: dict[int, int] = {}
        self.needs_python = False
        self.steps: list[ScriptStep] = []
        self.links: list[Link] = []
        self.by_line: dict[int, int] = {}
        self.codes: dict[int, list[str]] = {}
        self.start, moves = script.tree.start, script.steps
        asks = [script.written[node].asked for node in moves[:2]] + [False, False]
        # The page opens where there is something to do, or at least something new to see.
        hurries = asks[1] or (script.continues and not introduced)
        if hurries and moves and not (asks[0] or script.tree.side_lines(moves[0])):
            self.start, *moves = moves
        self._add(self.start, back=None, leaves=None)
        if self.start is script.tree.start and (script.continues or asks[0]):
            self._say(0, "")  # The prose sets the scene.
        self.last = len(moves)
        self._lay(0, moves, leaves=None)
        setting = court_setting(self.start, script.learner)
        if self._wanted:
            setting["cat"] = cat_scene()
        self.scene: ScriptScene = {"kind": "tennis", "setting": setting, "steps": self.steps}

    def tried(self, at: int, action: Action, cards: CardsLike) -> tuple[Try, str]:
        """What becomes of a try at the step `at`, and its answer in the results."""
        if at not in self._wanted:
            raise CardError("There is no move to make here.")
        judgement = judge(self._script, self._wanted[at], action, cards)
        said = tries.try_scene(judgement)
        if judgement.side_line:
            said["to"] = self._step_of[judgement.side_line]
        elif judgement.outcome is Outcome.WORKS:
            said["to"] = self._rejoins[at]
        elif judgement.outcome is Outcome.RIGHT:
            said["to"] = self._step_of[self._wanted[at]]
        return said, tries.try_code(self._wanted[at], action, cards, judgement)

    def _add(self, node: Node, back: int | None, leaves: int | None) -> int:
        step: ScriptStep = {"court": court_scene(node, self._seats)}
        if leaves is not None:
            step["leaves"], step["aside"] = leaves, leaves not in self._rejoins.values()
        at = self._step_of[node] = self._append(step, {"next": None, "back": back})
        if node.step and node.move.caption:
            self._say(at, node.move.caption)
        return at

    def _append(self, step: ScriptStep, link: Link) -> int:
        self.steps.append(step)
        self.links.append(link)
        return len(self.steps) - 1

    def _say(self, at: int, words: str, headline: str = "") -> None:
        """In place of the engine's sentence."""
        court = self.steps[at]["court"]
        told: Told = {**court["told"], "headline": headline, "details": words, "caption": ""}
        self.steps[at]["court"] = {**court, "told": told}

    def _lay(self, start: int, moves: Sequence[Node], leaves: int | None) -> int:
        """Add the moves that follow the step `start`, then their side lines. Gives the last."""
        places, written = [start], self._script.written
        for node in moves:
            places.append(self._add(node, places[-1], leaves))
            self.links[places[-2]]["next"] = places[-1]
            self.by_line[written[node].line.number] = places[-2 if written[node].asked else -1]
        for at, node in zip(places, moves, strict=False):
            if written[node].asked:
                self._ask(at, node, counts=leaves is None)
            elif others := self._script.tree.side_lines(node):
                self.steps[at]["whatIfs"] = [
                    {"label": _what_if(other), "step": self._branch(at, other, at)}
                    for other in others
                ]
        return places[-1]

    def _branch(self, at: int, node: Node, leads_to: int) -> int:
        first = self.by_line[self._script.written[node].line.number] = self._add(node, at, leads_to)
        rest = self._script.tree.line_from(node)[1:]
        self.links[self._lay(first, rest, leads_to)]["next"] = leads_to
        return first

    def _ask(self, at: int, wanted: Node, *, counts: bool) -> None:
        """Another right move leads back to the same court, where the written one is then made."""
        written, link = self._script.written, self.links[at]
        rejoins = self._append(self.steps[at].copy(), {"next": link["next"], "back": at})
        self._say(rejoins, tries.going_on(wanted.move))
        self._wanted[at], self._rejoins[at], link["asks"] = wanted, rejoins, True
        for other in self._script.tree.side_lines(wanted):
            self._branch(at, other, at if written[other].other == "not" else rejoins)
        asked = self.steps[at]["asked"] = tries.move_asked(wanted, written[wanted], self._known)
        self.needs_python |= not asked["complete"]
        if asked["complete"]:
            asked["complete"] = self._effort.covers(2 * 2 ** len(asked["choosable"]))
        # Two explanations at once are too many.
        if written[wanted].caption and (headline := self.steps[at]["court"]["told"]["headline"]):
            self._say(at, "", headline)
        choices = tries.choices_at(wanted.parent, asked)
        tried = {key: self.tried(at, action, cards) for key, action, cards in choices}
        asked["tries"] = {key: said for key, (said, _) in tried.items()}
        if counts:
            link["question"] = self._counts(wanted)
            self.codes[link["question"]] = [code for _, code in tried.values()]
            for mark, said in enumerate(asked["tries"].values(), start=len(OwnMove.choices)):
                said["mark"] = mark


def _what_if(node: Node) -> str:
    _, action, cards, _ = node.move
    return say(_WHAT_IF[action], who=node.parent.player, shot=spell(cards), cards=listed(cards))

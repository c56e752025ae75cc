"""What a stepper shows: the court at each node of a line, and the list of its moves."""

from collections.abc import Collection
from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.players import SEATS
from cardwidgets.core.words import say
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.steps import MoveLine, Step
from cardwidgets.scenes.tennis.captions import caption_for
from cardwidgets.scenes.tennis.comparison import return_prediction, rule_tested
from cardwidgets.scenes.tennis.court import CourtScene, court_scene
from cardwidgets.scenes.tennis.narration import details_for, narrate
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.house_rules import questions_of
from cardwidgets.tennis.rules.verdicts import Answer, Verdict, deciding_question

Hands = Literal["both", "first", "second", "none"]
SEATS_SHOWN: dict[str, tuple[int, ...]] = {"both": SEATS, "first": (0,), "second": (1,), "none": ()}
_MOVES = {
    Action.DISCARD: "{who:discards|discard}",
    Action.LET: "{who:calls|call} a let",
    Action.CONCEDE: "{who:concedes|concede}",
}


class Retold(TypedDict):
    """What is said in place of words that would name a hidden card."""

    details: str
    caption: str


class RallyFrame(Step):
    """One step. A view hides hands with no kernel, so it has the words for each way `hiding`."""

    court: CourtScene
    hiding: NotRequired[dict[str, Retold]]


def shown_nodes(end: Node) -> list[Node]:
    """A line, as far as its end or its first fault."""
    line = end.line()
    faults = () if end.position.has_hands else (node.step for node in line if node.is_fault)
    return line[: next(iter(faults), end.step) + 1]


def frames_to(end: Node, seats: Collection[int] = SEATS) -> list[RallyFrame]:
    """They name no card of a hand that is not in `seats`."""
    return [_frame(node, seats) for node in shown_nodes(end)]


def _frame(node: Node, seats: Collection[int]) -> RallyFrame:
    words = narrate(node)
    frame: RallyFrame = {
        "roundNumber": 0,
        "round": "Rally",
        "line": move_line(node, words.verdict),
        "court": court_scene(node, seats, words),
    }
    if words.verdict:
        frame["prediction"] = _prediction(node, words.verdict)
    if node.step and node.move.action is Action.CONCEDE:
        frame["outcome"] = say("{who} won", who=node.setup.players[1 - node.move.seat])
    if not node.position.has_hands:
        return frame
    before = node.at(max(0, node.step - 1)).position
    frame["round"], frame["hiding"] = "Opening", {}
    if before.phase is not Phase.OPENING:
        frame["roundNumber"] = sum(before.score) + (before.phase is not Phase.DISCARD)
        frame["round"] = f"Round {frame['roundNumber']}"
    told = frame["court"]["told"]
    for hands, shown in SEATS_SHOWN.items():
        seen = {*shown} & {*seats}
        details, caption = details_for(words.details, seen), caption_for(node, seen)
        if (details, caption) != (told["details"], told["caption"]):
            frame["hiding"][hands] = {"details": details, "caption": caption}
    return frame


def move_line(node: Node, verdict: Verdict | None) -> MoveLine:
    """A move, for the list of them."""
    if not node.step:
        return {"who": "", "what": "", "why": ""}
    who, action = node.parent.player, node.move.action
    if action is not Action.PLAY:
        return {"who": who, "what": say(_MOVES[action], who=who), "why": ""}
    why = "fault" if verdict else "serve"
    if verdict and verdict.is_return:
        why = asked.tag if (asked := deciding_question(verdict)) else "match"
    return {"who": who, "what": str(node.position.table), "why": why}


def _prediction(node: Node, verdict: Verdict) -> PredictionScene:
    sentence = "{who} {who:plays|play} {shot} against {table}."
    setting = say(sentence, who=node.parent.player, shot=verdict.second, table=verdict.first)
    rule = rule_tested(verdict)
    if not node.position.has_hands:
        asked = return_prediction("Is that a legal return?", rule, is_return=verdict.is_return)
        return {**asked, "setting": setting}
    return {
        "setting": setting,
        "rule": rule,
        "question": "Which rule makes that a return?",
        "choices": [*(each.title for each in questions_of(node.setup.rules)), "A match"],
        # The place of the question that decided. For a match it is one past the last.
        "right": [sum(question.answer is Answer.NO for question in verdict.questions)],
    }

"""“What if?”: a move that is tried beside the one that was played."""

from collections.abc import Container
from contextlib import suppress
from typing import NotRequired, TypedDict

from cardwidgets.core.errors import CardError
from cardwidgets.core.text import plain
from cardwidgets.core.words import say
from cardwidgets.scenes.shared.words import Option, Statement
from cardwidgets.scenes.tennis.coaching import MovesScene, moves_scene
from cardwidgets.scenes.tennis.comparison import ComparisonScene, comparison_scene
from cardwidgets.scenes.tennis.court import TurnScene, choosable, turn_scene
from cardwidgets.scenes.tennis.narration import details_for, narrate_shot
from cardwidgets.tennis.coach.comparing import compare_moves
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.rally_notation import is_pass
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import Cards, in_words, parse_cards, spell, take
from cardwidgets.tennis.rules.house_rules import needs_suits
from cardwidgets.tennis.rules.notation import in_a_box


class TriedMove(Statement):
    """A move and its verdict. A shot that is not `legal` is a fault."""

    label: str
    legal: bool
    comparison: ComparisonScene | None


class TrialScene(TypedDict):
    """`text`, tried as move number `step`. A hidden hand's trial has only its `prompt`.

    `calls` are buttons for the moves that take no cards, `keep` names the button that keeps this
    one, and `moves` is the coach's word on the two.
    """

    step: int
    text: str
    prompt: Statement
    turn: NotRequired[TurnScene]
    picked: NotRequired[str]
    suits: NotRequired[bool]
    calls: NotRequired[list[Option]]
    message: NotRequired[str]
    played: NotRequired[TriedMove]
    tried: NotRequired[TriedMove]
    moves: NotRequired[MovesScene]
    keep: NotRequired[str]
    mayKeep: NotRequired[bool]


class LineChoice(TypedDict):
    """A line to look at, and its place among them all."""

    place: int
    label: str


class LinesScene(TypedDict):
    """The line on show is `open` if a move can follow its last, and `own` if it is a learner's."""

    choices: list[LineChoice]
    shown: int
    open: bool
    own: bool
    canUndo: bool


def trial(
    before: Node, played: Node | None, text: str, seats: Container[int]
) -> tuple[TrialScene, Node | None]:
    """Try `text` for someone who sees the hands of `seats`. A legal move gives its node too."""
    turn, typed = turn_scene(before), in_a_box(text)
    scene: TrialScene = {
        "step": before.step + 1,
        "text": text,
        "prompt": _prompt(before, turn["action"], played),
    }
    if before.position.has_hands and turn["seat"] not in seats:
        headline = say("{who's} hand is hidden.", who=before.player)
        scene["prompt"] = {"headline": headline, "details": "Show it to try a move from it."}
        return scene, None
    scene |= {
        "turn": turn,
        "picked": spell(_picked(before, typed)),
        "suits": needs_suits(before.setup.rules),
        "calls": [_call(call) for call in turn["calls"]],
        "keep": "Keep as a side line" if played else turn["action"].capitalize(),
    }
    if played:
        scene["played"] = _judged("What was played:", played)
    if not text.strip():
        return scene, None
    try:
        tried = before.trying(_action_in(typed) or turn["action"], typed)
    except CardError as error:
        return {**scene, "message": str(error)}, None
    scene["tried"] = _judged("What if?" if played else "Your try:", tried)
    if tried.is_fault:
        return scene, None
    if played and before.position.has_hands:
        view = before.view(turn["seat"])
        scene["moves"] = moves_scene(compare_moves(view, played.move, tried.move))
    return scene, tried


def line_label(fork: Node) -> str:
    """A side line is named after its first move."""
    what = spell(fork.move.cards) if fork.move.action is Action.PLAY else str(fork.move)
    return f"Step {fork.step}: {what}"


def _action_in(text: str) -> Action | None:
    if is_pass(text):
        return Action.CONCEDE
    return Action.LET if plain(text).strip().lower() == "let" else None


def _picked(node: Node, text: str) -> Cards:
    with suppress(CardError):
        if not node.position.has_hands:
            return parse_cards(text)
        real = take(parse_cards(text), choosable(node), one_suit=node.setup.rules.one_suit)
        return real if isinstance(real, tuple) else ()
    return ()


def _call(call: Action) -> Option:
    return {"value": str(call), "label": "Call a let" if call is Action.LET else "Concede"}


def _prompt(node: Node, action: Action, played: Node | None) -> Statement:
    table = in_words(node.position.table or ())
    if action is Action.DISCARD:
        question = "What else could {who} discard?" if played else "What will {who} discard?"
    elif table:
        question = "What else could {who} do about {table}?"
        question = question if played else "How will {who} answer {table}?"
    else:
        question = "What else could {who} serve?" if played else "What will {who} serve?"
    how = "Type the cards, or press Pick."
    if node.position.has_hands:
        how = "Choose cards from the hand, or type them."
    return {"headline": say(question, who=node.player, table=table), "details": how}


def _judged(label: str, node: Node) -> TriedMove:
    """It does not tell what the move would draw."""
    (seat, action, cards, _), who, verdict = node.move, node.parent.player, None
    if action is Action.PLAY:
        headline, told, verdict = narrate_shot(node)
        details = details_for(told, ())
    elif action is Action.CONCEDE:
        headline = say("{who} {who:concedes|concede}.", who=who)
        details = say("{who} {who:wins|win} the round.", who=node.setup.players[1 - seat])
    elif action is Action.LET:
        headline, details = say("{who} {who:calls|call} a let.", who=who), "The serve comes next."
    else:
        headline, details = say("{who} {who:discards|discard} {c}.", who=who, c=spell(cards)), ""
    return {
        "label": label,
        "legal": not node.is_fault,
        "headline": headline,
        "details": details,
        "comparison": comparison_scene(verdict) if verdict else None,
    }

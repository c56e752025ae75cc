"""A `?` move: what the learner is asked, and what is said of each thing that they may try."""

from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import combinations
from typing import NotRequired

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import capitalised, counted, listed, spelled
from cardwidgets.pictures.acting import Beat
from cardwidgets.pictures.tennis_acting import acted
from cardwidgets.quiz.questions import own
from cardwidgets.quiz.questions.kinds.which_wins import topic_of
from cardwidgets.quiz.questions.misconceptions import misled_by
from cardwidgets.quiz.questions.topics import topic_under
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.court import TurnScene, choosable, turn_scene
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import (
    DECK,
    Cards,
    CardsLike,
    has_ace_with_face,
    in_words,
    parse_cards,
    spell,
)
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import rule_in_words
from cardwidgets.walkthrough.script_lines import Written
from cardwidgets.walkthrough.tries import Judgement, Outcome

LARGEST_HAND_TRIED_AHEAD = 8
_SAID = {
    Outcome.RIGHT: ("Right!", own.RIGHT),
    Outcome.WORKS: ("That works too.", own.RIGHT),
    Outcome.POOR: ("See what happens.", own.POOR),
    Outcome.WEAK: ("That is allowed, but it would cost you.", own.POOR),
    Outcome.AGAIN: ("That is allowed, but try another way.", own.POOR),
    Outcome.ILLEGAL: ("Not allowed.", own.ILLEGAL),
}
_HINTS = {
    Action.PLAY: "Any shot will do as a serve.",
    Action.DISCARD: "Discard what you need least.",
    Action.LET: "The server can ask for more cards first.",
    Action.CONCEDE: "You do not have to return every shot.",
}


class Try(Statement):
    """What is said of a try, and the step that it leads `to`.

    If it counts, `mark` is its answer's place. One that `hints` is given the first hint unasked. A
    shot that is no return is acted out.
    """

    right: bool
    hints: bool
    mark: NotRequired[int]
    to: NotRequired[int]
    acting: NotRequired[list[Beat]]


class MoveAsked(TurnScene):
    """A move to make.

    Attributes:
        shown: The written move's cards, and `solution` that move in words.
        tries: By the cards, in the hand's order, or by the call.
        complete: Whether every try is there. If not, Python is asked.
    """

    prompt: str
    hint: str
    solution: str
    shown: list[str]
    tries: dict[str, Try]
    complete: bool


def rule_of(wanted: Node) -> str:
    """The rule that a move tests, by its name in the results."""
    if verdict := wanted.verdict:
        return topic_of(verdict)
    rule = {Action.LET: "let", Action.CONCEDE: "conceding"}.get(wanted.move.action, "serve")
    if wanted.move.action is Action.DISCARD:
        rule = "opening" if wanted.parent.position.phase is Phase.OPENING else "round-end"
    return topic_under(rule, wanted.setup.rules)


def move_asked(wanted: Node, written: Written, known: Container[Action]) -> MoveAsked:
    """All but the tries. A beginner is offered only the calls that are `known` so far."""
    now, move, turn = wanted.parent.position, wanted.move, turn_scene(wanted.parent)
    prompts = {
        Phase.OPENING: f"Choose {counted(len(move.cards), 'card')} to discard.",
        Phase.DISCARD: f"Choose {spelled(len(move.cards))} of the new cards to discard.",
        Phase.SERVE: "Your serve.",
        Phase.RETURN: f"Your turn. Can you return {in_words(now.table or ())}?",
    }
    hint = _HINTS[move.action]
    if verdict := wanted.verdict:
        hint = f"Think of this rule: “{rule_in_words(verdict)}”."
    return {
        **turn,
        "calls": [call for call in turn["calls"] if call in known],
        "prompt": written.caption or prompts[now.phase],
        "hint": written.hint or hint,
        "solution": f"{capitalised(_to_do(move))}.",
        "shown": [str(card) for card in move.cards],
        "tries": {},
        "complete": now.has_hands and len(turn["choosable"]) <= LARGEST_HAND_TRIED_AHEAD,
    }


def _to_do(move: Move) -> str:
    return {
        Action.PLAY: f"play {in_words(move.cards)}",
        Action.DISCARD: f"discard {listed(move.cards)}",
        Action.LET: "call a let",
        Action.CONCEDE: "concede",
    }[move.action]


def going_on(move: Move) -> str:
    """What is said before the written move is made in place of the learner's own."""
    return f"There is more than one good move here. For the rest of this page, we {_to_do(move)}."


def choices_at(node: Node, asked: MoveAsked) -> Iterator[tuple[str, Action, Cards]]:
    """Each try that is worked out beforehand, with its key."""
    for call in asked["calls"]:
        yield str(call), call, ()
    for size in range(1, asked["most"] + 1) if asked["complete"] else ():
        for cards in combinations(choosable(node), size):
            yield spell(cards), asked["action"], cards


def try_scene(judgement: Judgement) -> Try:
    """All but its mark, and where it leads."""
    (headline, how), details = _SAID[judgement.outcome], judgement.explanation
    if judgement.outcome is Outcome.WORKS and judgement.after and judgement.after.verdict:
        details = judgement.after.verdict.explanation
    hints = judgement.outcome in (Outcome.AGAIN, Outcome.WEAK)
    said: Try = {
        "headline": headline,
        "details": details,
        "right": how == own.RIGHT,
        "hints": hints,
    }
    return {**said, "acting": acted(judgement.fault)} if judgement.fault else said


def try_code(wanted: Node, action: Action, typed: CardsLike, judgement: Judgement) -> str:
    """A try, as the results hold it."""
    how, played = _SAID[judgement.outcome][1], judgement.after.move if judgement.after else None
    with suppress(CardError):
        if not played and len(cards := parse_cards(typed)) <= len(DECK):
            played = Move(wanted.move.seat, action, cards)
            if action is Action.PLAY and (why := _mix_up(wanted.parent, cards)):
                how = f"{how} by {why}"
    return own.move_code(how, played, wanted.move)


def _mix_up(node: Node, cards: Cards) -> str | None:
    if has_ace_with_face(cards):
        return own.ACE_WITH_FACE
    table = node.position.table
    return misled_by(Shot(cards), table, node.setup.rules) if table else None

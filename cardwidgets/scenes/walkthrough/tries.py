"""A `?` move: what the learner is asked, and what is said of each thing that they may try."""

from collections.abc import Iterator
from itertools import combinations
from typing import NotRequired, TypedDict

from cardwidgets.core.errors import CardError
from cardwidgets.core.words import capitalised, counted, listed, spelled
from cardwidgets.quiz.questions import walked
from cardwidgets.quiz.questions.kinds.which_wins import topic_of
from cardwidgets.quiz.questions.misconceptions import misled_by
from cardwidgets.quiz.questions.topics import topic_under
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.tennis.play.history import Action, Move
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.rallies import Rally
from cardwidgets.tennis.rules.cards import Cards, CardsLike, in_words, parse_cards, spell
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import Verdict, compare, rule_in_words
from cardwidgets.walkthrough.model import Step
from cardwidgets.walkthrough.tries import Judgement, Outcome

LARGEST_HAND_TRIED_AHEAD = 8
_CODES = [choice.code for choice in walked.OwnMove.choices]


class Try(Statement):
    """What is said of a try, and the step that it leads `to`.

    `mark` is its answer in the results. One that `hints` is given the first hint unasked.
    """

    right: bool
    hints: bool
    mark: int
    to: NotRequired[int]


class MoveAsked(TypedDict):
    """A move to make, with the cards to `action` or by one of the `calls`.

    Attributes:
        most: How many cards can be chosen at once.
        shown: The written move's cards, and `solution` that move in words.
        tries: By the cards, in the hand's order, or by the call.
        complete: Whether every try is there. If not, Python is asked.
    """

    prompt: str
    action: Action
    most: int
    calls: list[Action]
    hint: str
    solution: str
    shown: list[str]
    tries: dict[str, Try]
    complete: bool


def table_of(step: Step) -> Shot | None:
    """The shot to return, if there is one."""
    if position := step.before.position:
        return position.table
    if step.before.move:
        return Shot(step.before.move.cards)
    rally = step.before.origin
    return next(iter(rally.shots), None) if isinstance(rally, Rally) else None


def hand_of(step: Step) -> Cards | None:
    """What the player to move holds. A rally has no hands."""
    position = step.before.position
    return position.hands[position.turn] if position else None


def _verdict(step: Step, move: Move) -> Verdict | None:
    table = table_of(step)
    if table is None or move.action is not Action.PLAY:
        return None
    return compare(table, move.cards, step.before.origin.rules)


def rule_of(step: Step) -> str:
    """The rule that a move tests, by its name in the results."""
    if verdict := _verdict(step, step.move):
        return topic_of(verdict)
    rule = {Action.LET: "let", Action.CONCEDE: "conceding"}.get(step.move.action, "serve")
    if step.move.action is Action.DISCARD:
        rule = "opening" if _phase(step) is Phase.OPENING else "round-end"
    return topic_under(rule, step.before.origin.rules)


def _phase(step: Step) -> Phase:
    if step.before.position:
        return step.before.position.phase
    return Phase.RETURN if table_of(step) else Phase.SERVE


def move_asked(step: Step, calls: list[Action]) -> MoveAsked:
    """All but the tries."""
    hand, move = hand_of(step), step.move
    discards = move.action is Action.DISCARD
    prompts = {
        Phase.OPENING: f"Choose {counted(len(move.cards), 'card')} to discard.",
        Phase.DISCARD: f"Choose {spelled(len(move.cards))} of the new cards to discard.",
        Phase.SERVE: "Your serve.",
        Phase.RETURN: f"Your turn. Can you return {in_words(table_of(step) or ())}?",
    }
    return {
        "prompt": step.prompt or prompts[_phase(step)],
        "action": Action.DISCARD if discards else Action.PLAY,
        "most": len(move.cards) if discards else len(hand or ()),
        "calls": calls,
        "hint": step.hint or _hint(step),
        "solution": f"{capitalised(_to_do(move))}.",
        "shown": [str(card) for card in move.cards],
        "tries": {},
        "complete": hand is not None and len(hand) <= LARGEST_HAND_TRIED_AHEAD,
    }


def _hint(step: Step) -> str:
    if verdict := _verdict(step, step.move):
        return f"Think of this rule: “{rule_in_words(verdict)}”."
    return {
        Action.PLAY: "Any shot will do as a serve.",
        Action.DISCARD: "Give up what you need least.",
        Action.LET: "The server can ask for more cards first.",
        Action.CONCEDE: "You do not have to return every shot.",
    }[step.move.action]


def _to_do(move: Move) -> str:
    return {
        Action.PLAY: f"play {in_words(move.cards)}",
        Action.DISCARD: f"discard {listed(move.cards)}",
        Action.LET: "call a let",
        Action.CONCEDE: "concede",
    }[move.action]


def going_on(move: Move) -> str:
    """What is said before the written move is made in place of the learner's own."""
    return f"This time, we {_to_do(move)}."


def choices_of(step: Step, asked: MoveAsked) -> Iterator[tuple[str, Action, Cards]]:
    """Each try that is worked out beforehand, with its key."""
    for call in asked["calls"]:
        yield str(call), call, ()
    for size in range(1, asked["most"] + 1) if asked["complete"] else ():
        for cards in combinations(hand_of(step) or (), size):
            yield spell(cards), asked["action"], cards


def try_scene(step: Step, action: Action, cards: CardsLike, judgement: Judgement) -> Try:
    """All but where it leads."""
    match judgement.outcome:
        case Outcome.RIGHT:
            return _try("Right!", "", walked.RIGHT)
        case Outcome.WORKS:
            made = judgement.after and judgement.after.move
            verdict = made and _verdict(step, made)
            return _try("That works too.", verdict.explanation if verdict else "", walked.RIGHT)
        case Outcome.POOR:
            return _try("See what happens.", "", walked.POOR)
        case Outcome.AGAIN:
            again = _try("That is allowed, but try another way.", "", walked.POOR)
            return {**again, "hints": True}
    why = _mix_up(step, cards) if action is Action.PLAY else None
    code = f"{walked.ILLEGAL} by {why}" if why else walked.ILLEGAL
    return _try("Not allowed.", judgement.explanation, code)


def _try(headline: str, details: str, code: str) -> Try:
    right, mark = code == walked.RIGHT, _CODES.index(code)
    return {"headline": headline, "details": details, "right": right, "hints": False, "mark": mark}


def _mix_up(step: Step, typed: CardsLike) -> str | None:
    try:
        cards = parse_cards(typed)
        if any(card.is_ace for card in cards) and any(card.is_face for card in cards):
            return walked.ACE_WITH_FACE
        table = table_of(step)
        return misled_by(Shot(cards), table, step.before.origin.rules) if table else None
    except CardError:
        return None

"""“What if?”: a move that is tried beside the one that was played, and the lines that are kept."""

from collections.abc import Container
from contextlib import suppress
from typing import NamedTuple, NotRequired, TypedDict

from cardwidgets.core.errors import CardError
from cardwidgets.core.text import plain
from cardwidgets.core.words import counted, say
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.coaching import MovesScene, moves_scene
from cardwidgets.scenes.tennis.comparison import ComparisonScene, comparison_scene
from cardwidgets.scenes.tennis.narration import narrate_shot
from cardwidgets.tennis.coach.comparing import compare_moves
from cardwidgets.tennis.play.history import Action, Move
from cardwidgets.tennis.play.positions import Phase
from cardwidgets.tennis.play.rally_notation import is_pass
from cardwidgets.tennis.play.views import view_of
from cardwidgets.tennis.rules.cards import (
    DECK,
    Cards,
    in_words,
    parse_cards,
    refuse_impossible,
    spell,
    take,
)
from cardwidgets.tennis.rules.house_rules import parse_shot
from cardwidgets.tennis.rules.notation import in_a_box
from cardwidgets.tennis.rules.verdicts import compare
from cardwidgets.walkthrough.moments import Moment
from cardwidgets.walkthrough.side_lines import Line, Lines, shared

_DISCARDING = (Phase.OPENING, Phase.DISCARD)


class TriedMove(TypedDict):
    """A move and its verdict. A shot that is not `legal` is a fault."""

    label: str
    cards: str
    legal: bool
    words: Statement
    comparison: ComparisonScene | None


class CardlessMove(TypedDict):
    """A button for a move that takes no cards, and the text that means it."""

    label: str
    text: str


class TrialScene(TypedDict):
    """`text`, tried as move number `step`. A hidden hand's trial has only its `prompt`.

    `keep` names the button that keeps it. `choosable` are cards of a game's hand, and `moves` is
    the coach's word on the two moves.
    """

    step: int
    text: str
    seat: int
    prompt: Statement
    hidden: NotRequired[bool]
    choosable: NotRequired[str]
    picked: NotRequired[str]
    cardless: NotRequired[list[CardlessMove]]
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
    whose: str


class Trial(NamedTuple):
    """A scene, and the line that its move makes if it can be kept."""

    scene: TrialScene
    line: Line | None = None


def trial(lines: Lines, shown: int, step: int, text: str, seats: Container[int]) -> Trial:
    """Try `text` as move number `step` of a line, for someone who sees the hands of `seats`."""
    line = lines.each[shown]
    before, played = line[step - 1], line[step].move if step < len(line) else None
    seat = before.turn
    assert seat is not None
    scene: TrialScene = {
        "step": step,
        "text": text,
        "seat": seat,
        "prompt": _prompt(before, played),
    }
    if before.position and seat not in seats:
        headline = say("{who's} hand is hidden.", who=before.origin.players[seat])
        scene["prompt"] = {"headline": headline, "details": "Show it to try a move from it."}
        return Trial({**scene, "hidden": True})
    scene |= {"picked": spell(_picked(before, in_a_box(text))), "cardless": _cardless(before)}
    scene["keep"] = (
        "Keep as a side line" if played else "Discard" if _is_discard(before) else "Play"
    )
    if before.position:
        scene["choosable"] = spell(_choosable(before))
    if played:
        scene["played"] = _judged("What was played", before, played)
    if not text.strip():
        return Trial(scene)
    try:
        move = _typed(before, seat, in_a_box(text))
        scene["tried"] = _judged("What if?" if played else "Your try", before, move)
        if not scene["tried"]["legal"]:
            return Trial(scene)
        if played and before.position:
            view = view_of(before.position, seat, before.origin.rules)
            scene["moves"] = moves_scene(compare_moves(view, played, move))
        made = (*line[:step], before.then(move.action, move.cards))
        kept, place = lines.with_line(made)
    except CardError as error:
        scene.pop("tried", None)
        return Trial({**scene, "message": str(error)})
    if kept is lines:
        scene["keep"] = "Go on" if place == shown else "Go to that line"
    return Trial({**scene, "mayKeep": True}, made)


def is_shown(lines: Lines, place: int, given: Line, seats: Container[int]) -> bool:
    """A line that a learner made from a hand that is now hidden would tell what it holds."""
    line = lines.each[place]
    made = (moment.move for moment in line[shared(line, given) :] if moment.position)
    return place == 0 or all(move.seat in seats for move in made if move)


def line_choice(lines: Lines, place: int) -> LineChoice:
    """A side line is named after its first move."""
    if place == 0:
        return {"place": 0, "label": "Main line"}
    step = lines.fork(place)
    move = lines.each[place][step].move
    assert move
    what = spell(move.cards) if move.action is Action.PLAY else str(move)
    if move.action is Action.CONCEDE and not lines.start.position:
        what = "pass"
    return {"place": place, "label": f"Step {step}: {what}"}


def whose(lines: Lines) -> str:
    """What a learner's kept lines are offered back as."""
    first, second = lines.start.origin.players
    kind = "A game" if lines.start.position else "A rally"
    between = say("between {first} and {second}", first=first, second=second)
    sides = f" and {counted(len(lines.each) - 1, 'side line')}" * (len(lines.each) > 1)
    return f"{kind} {between}, with {counted(len(lines.each[0]) - 1, 'move')}{sides}."


def _table(moment: Moment) -> Cards:
    if moment.position:
        return tuple(moment.position.table or ())
    return moment.move.cards if moment.move else ()


def _is_discard(moment: Moment) -> bool:
    return moment.position is not None and moment.position.phase in _DISCARDING


def _choosable(moment: Moment) -> Cards:
    now = moment.position
    return (now.drawn or now.hands[now.turn]) if now else DECK


def _picked(moment: Moment, text: str) -> Cards:
    with suppress(CardError):
        real = take(parse_cards(text), _choosable(moment), one_suit=moment.origin.rules.one_suit)
        return real if isinstance(real, tuple) else ()
    return ()


def _cardless(moment: Moment) -> list[CardlessMove]:
    passing = "Concede" if moment.position else "Pass"
    moves: list[CardlessMove] = []
    for action, label, text in (
        (Action.LET, "Call a let", "let"),
        (Action.CONCEDE, passing, "pass"),
    ):
        with suppress(CardError):
            moment.then(action)
            moves.append({"label": label, "text": text})
    return moves


def _prompt(moment: Moment, played: Move | None) -> Statement:
    who, table = moment.origin.players[moment.turn or 0], in_words(_table(moment))
    if _is_discard(moment):
        question = "What else could {who} discard?" if played else "What will {who} discard?"
    elif table:
        question = "What else could {who} do about {table}?"
        question = question if played else "How will {who} answer {table}?"
    else:
        question = "What else could {who} serve?" if played else "What will {who} serve?"
    how = (
        "Choose cards from the hand, or type them."
        if moment.position
        else "Type the cards, or press Pick."
    )
    return {"headline": say(question, who=who, table=table), "details": how}


def _typed(before: Moment, seat: int, text: str) -> Move:
    """A shot that is no return is a move too, so that its verdict can be shown."""
    word = plain(text).strip().lower()
    if word == "let" or is_pass(text) or _is_discard(before):
        action = (
            Action.LET if word == "let" else Action.CONCEDE if is_pass(text) else Action.DISCARD
        )
        move = before.then(action, text if action is Action.DISCARD else ()).move
        assert move
        return move
    cards = parse_shot(text, before.origin.rules).cards
    if not before.position:
        refuse_impossible([*cards, *_table(before)])
    elif not (cards := _picked(before, text)):
        before.then(Action.PLAY, text)  # The referee names the card that is not held.
    return Move(seat, Action.PLAY, cards)


def _judged(label: str, before: Moment, move: Move) -> TriedMove:
    """It does not tell what the move would draw."""
    players, rules, table = before.origin.players, before.origin.rules, _table(before)
    who, other, verdict = players[move.seat], players[1 - move.seat], None
    if move.action is Action.PLAY:
        verdict = compare(table, move.cards, rules) if table else None
        headline, told, _ = narrate_shot(who, parse_shot(move.cards, rules), verdict)
        details = " ".join(part for part in told if isinstance(part, str))
    elif move.action is Action.CONCEDE:
        verb = "{who} {who:concedes|concede}." if before.position else "{who} {who:passes|pass}."
        headline, details = say(verb, who=who), say("{who} {who:wins|win} the round.", who=other)
    elif move.action is Action.LET:
        headline, details = say("{who} {who:calls|call} a let.", who=who), "The serve comes next."
    else:
        headline, details = (
            say("{who} {who:discards|discard} {c}.", who=who, c=spell(move.cards)),
            "",
        )
    return {
        "label": label,
        "cards": spell(move.cards),
        "legal": verdict is None or verdict.is_return,
        "words": {"headline": headline, "details": details},
        "comparison": comparison_scene(verdict) if verdict else None,
    }

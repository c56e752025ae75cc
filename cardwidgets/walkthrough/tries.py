"""Judging a learner's try at a `?` move."""

from dataclasses import dataclass
from functools import lru_cache

from cardwidgets.core.enums import Word
from cardwidgets.core.errors import CardError
from cardwidgets.tennis.coach.advice import Advice, advise
from cardwidgets.tennis.coach.contrasts import contrast
from cardwidgets.tennis.coach.evaluation import alike
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.play.referee import PlayedTwice
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import Cards, CardsLike, card_of, parse_cards, take
from cardwidgets.tennis.rules.verdicts import Verdict
from cardwidgets.walkthrough.blocks.tennis import Script
from cardwidgets.walkthrough.script_lines import Written


class Outcome(Word):
    """What a try turns out to be."""

    RIGHT = "right"  # The written move, or an `or` line.
    WORKS = "works"  # Legal, and not written down.
    WEAK = "weak"  # A discard or a concession that is clearly worse than the written move.
    POOR = "poor"  # A `not` line.
    AGAIN = "again"  # Legal, but the move is an `only`.
    ILLEGAL = "illegal"


@dataclass(frozen=True)
class Judgement:
    """A try's outcome.

    Attributes:
        explanation: Why the engine refuses an illegal try, or the coach a weak one.
        side_line: The first move of the `or` or `not` line that the try is.
        after: The node after a legal try, made with the learner's own cards.
        fault: The verdict on a shot that is no return.
    """

    outcome: Outcome
    explanation: str = ""
    side_line: Node | None = None
    after: Node | None = None
    fault: Verdict | None = None


def judge(script: Script, wanted: Node, action: Action, cards: CardsLike = ()) -> Judgement:
    """What becomes of this move, made in place of the one that led to `wanted`."""
    written = script.written
    try:
        after = wanted.parent.then(action, cards)
    except PlayedTwice as error:
        if not _is_meant(written[wanted], Move(0, action, parse_cards(cards))):
            return Judgement(Outcome.ILLEGAL, str(error))
        after = wanted  # The slip is the author's.
    except CardError as error:
        return Judgement(Outcome.ILLEGAL, str(error), fault=_fault(wanted.parent, action, cards))
    # The closest goes first, so that "not 8♦" is heard beside a plain 8.
    suits, moves = _suits_named(after.move.cards), script.tree.after(wanted.parent)
    for node in sorted(moves, key=lambda node: abs(suits - _suits_named(written[node].cards))):
        if _is_meant(written[node], after.move):
            outcome = Outcome.POOR if written[node].other == "not" else Outcome.RIGHT
            return Judgement(outcome, side_line=None if node is wanted else node, after=after)
    if written[wanted].only:
        return Judgement(Outcome.AGAIN, after=after)
    why = _weakness(wanted, after.move)
    return Judgement(Outcome.WEAK if why else Outcome.WORKS, why, after=after)


def _fault(node: Node, action: Action, cards: CardsLike) -> Verdict | None:
    try:
        return node.trying(action, cards).verdict
    except CardError:
        return None


def _weakness(wanted: Node, tried: Move) -> str:
    """Any return does what was asked. Any discard is legal, so there the coach is the judge."""
    if tried.action not in (Action.DISCARD, Action.CONCEDE):
        return ""
    if tried.action is Action.CONCEDE and wanted.move.action is Action.PLAY:
        return "Conceding gives the point away, and there is a shot to play."
    advice = _advice(wanted.parent)
    ours, written = (advice._weigh(move.action, move.cards) for move in (tried, wanted.move))
    return "" if alike(ours, written) else contrast(advice._evaluator, written, ours).blame


@lru_cache(maxsize=1)  # Every try at a move is judged in turn.
def _advice(node: Node) -> Advice:
    return advise(node.view(node.position.turn))


def _suits_named(cards: Cards) -> int:
    return sum(card.suit is not None for card in cards)


def _is_meant(written: Written, tried: Move) -> bool:
    if written.action is not tried.action or len(written.cards) != len(tried.cards):
        return False
    wanted = written.cards
    if _suits_named(tried.cards) < len(tried.cards):  # With no hands, a try may name no suits.
        wanted = tuple(card_of(card.rank, None) for card in wanted)
    return isinstance(take(wanted, tried.cards), tuple)

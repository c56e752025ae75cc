"""Judging a learner's try at a `?` move."""

from dataclasses import dataclass

from cardwidgets.core.enums import Word
from cardwidgets.core.errors import CardError
from cardwidgets.tennis.play.history import Action, Move
from cardwidgets.tennis.rules.cards import Cards, CardsLike, card_of, take
from cardwidgets.walkthrough.model import SideLine, Step
from cardwidgets.walkthrough.moments import Moment


class Outcome(Word):
    """What a try turns out to be."""

    RIGHT = "right"  # The written move, or an `or` line.
    WORKS = "works"  # Legal, and not written down.
    POOR = "poor"  # A `not` line.
    AGAIN = "again"  # Legal, but the move is an `only`.
    ILLEGAL = "illegal"


@dataclass(frozen=True)
class Judgement:
    """A try's outcome.

    Attributes:
        explanation: Why the engine refuses an illegal try.
        side_line: The `or` or `not` line that the try begins.
        after: The moment after a legal try, made with the learner's own cards.
    """

    outcome: Outcome
    explanation: str = ""
    side_line: SideLine | None = None
    after: Moment | None = None


def judge(step: Step, action: Action, cards: CardsLike = ()) -> Judgement:
    """What becomes of this move, made in place of `step`."""
    try:
        after = step.before.then(action, cards)
    except CardError as error:
        return Judgement(Outcome.ILLEGAL, str(error))
    assert after.move
    written = [(step, None), *((line.steps[0], line) for line in step.side_lines)]
    # The closest goes first, so that "not 8♦" is heard beside a plain 8.
    suits = _suits_named(after.move.cards)
    for each, line in sorted(written, key=lambda pair: abs(suits - _suits_named(pair[0].written))):
        if _is_meant(each, after.move):
            outcome = Outcome.POOR if line and line.poor else Outcome.RIGHT
            return Judgement(outcome, side_line=line, after=after)
    return Judgement(Outcome.AGAIN if step.only else Outcome.WORKS, after=after)


def _suits_named(cards: Cards) -> int:
    return sum(card.suit is not None for card in cards)


def _is_meant(step: Step, tried: Move) -> bool:
    if step.move.action is not tried.action or len(step.written) != len(tried.cards):
        return False
    wanted = step.written
    if _suits_named(tried.cards) < len(tried.cards):  # With no hands, a try may name no suits.
        wanted = tuple(card_of(card.rank, None) for card in wanted)
    return isinstance(take(wanted, tried.cards), tuple)

"""Judging a learner's try at a `?` move."""

from dataclasses import dataclass

from cardwidgets.core.enums import Word
from cardwidgets.core.errors import CardError
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.play.referee import PlayedTwice
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import Cards, CardsLike, card_of, parse_cards, take
from cardwidgets.walkthrough.blocks.tennis import Script
from cardwidgets.walkthrough.script_lines import Written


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
        side_line: The first move of the `or` or `not` line that the try is.
        after: The node after a legal try, made with the learner's own cards.
    """

    outcome: Outcome
    explanation: str = ""
    side_line: Node | None = None
    after: Node | None = None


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
        return Judgement(Outcome.ILLEGAL, str(error))
    # The closest goes first, so that "not 8♦" is heard beside a plain 8.
    suits, moves = _suits_named(after.move.cards), script.tree.after(wanted.parent)
    for node in sorted(moves, key=lambda node: abs(suits - _suits_named(written[node].cards))):
        if _is_meant(written[node], after.move):
            outcome = Outcome.POOR if written[node].other == "not" else Outcome.RIGHT
            return Judgement(outcome, side_line=None if node is wanted else node, after=after)
    return Judgement(Outcome.AGAIN if written[wanted].only else Outcome.WORKS, after=after)


def _suits_named(cards: Cards) -> int:
    return sum(card.suit is not None for card in cards)


def _is_meant(written: Written, tried: Move) -> bool:
    if written.action is not tried.action or len(written.cards) != len(tried.cards):
        return False
    wanted = written.cards
    if _suits_named(tried.cards) < len(tried.cards):  # With no hands, a try may name no suits.
        wanted = tuple(card_of(card.rank, None) for card in wanted)
    return isinstance(take(wanted, tried.cards), tuple)

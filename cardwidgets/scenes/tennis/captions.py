"""A teacher's caption is free text, and may name a card in a hand that the learner has hidden."""

import re
from collections.abc import Container

from cardwidgets.core.players import SEATS
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.rules.cards import Card, Cards, take
from cardwidgets.tennis.rules.notation import RANK_NAMES

_NAMES = "|".join(RANK_NAMES.values())
_COUNTED = r"(?!\s+(?:more |extra |face )?(?:cards?|points?|rounds?|moves?|faces?)\b)"
_CARD = re.compile(
    r"\b(?:10|[2-9AJQK])(?:[♣♦♥♠]|(?<!A)[cdh]\b)"
    r"|(?i:\b(?:ace|jack|queen|king)(?=s?\b))"
    rf"|(?<![-–])(?<![Rr]ound )\b(?:10|[2-9JQK])(?=s?\b)(?![-–%]){_COUNTED}"
    r"|(?<=[a-z,] )A\b"  # At the start of a sentence it is a word.
    rf"|(?:(?<=\bthe )|(?<=\bthat )|(?<=\ba )|(?<=\ban ))(?:{_NAMES})\b{_COUNTED}"
)


def caption_for(node: Node, seats: Container[int]) -> str:
    """A move's caption, unless it names a card that only the hidden hands hold."""
    if not node.step or not node.move.caption:
        return ""
    (mover, action, cards, caption), after = node.move, node.position
    face_up = (*(node.parent.position.table or ()), *(after.table or ()))
    hands = list(after.hands)
    if action is Action.DISCARD:
        hands[mover] += cards
    for card in map(Card, _CARD.findall(caption)):
        holders = [seat for seat in SEATS if _holds(hands[seat], card)]
        if holders and not _holds(face_up, card) and not any(seat in seats for seat in holders):
            return "This move has a note, which names a hidden card. Show both hands to read it."
    return caption


def _holds(cards: Cards, card: Card) -> bool:
    return isinstance(take([card], cards), tuple)

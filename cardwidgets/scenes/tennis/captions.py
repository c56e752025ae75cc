"""A teacher's caption is free text, and may name a card in a hand that the learner has hidden."""

import re
from typing import TypedDict

from cardwidgets.core.games import history_of
from cardwidgets.core.players import SEATS
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.history import Action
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


class CaptionSecret(TypedDict):
    """The `holders` of each card that a caption names. It shows only if one of each is on show."""

    holders: list[list[int]]
    instead: str


def caption_secret(game: Game, step: int) -> CaptionSecret | None:
    """What the caption of move number `step` would give away, if anything."""
    history = history_of(game)
    seat, action, cards, caption = history.moves[step - 1]
    before, after = history.positions[step - 1 : step + 1]
    face_up = (*(before.table or ()), *(after.table or ()))
    hands = [(*after.hands[s], *cards * (s == seat and action is Action.DISCARD)) for s in SEATS]
    named = [Card(words) for words in _CARD.findall(caption)]
    holders = [
        seats
        for card in named
        if not _holds(face_up, card) and (seats := [s for s in SEATS if _holds(hands[s], card)])
    ]
    instead = "This move has a note, which names a hidden card. Show both hands to read it."
    return {"holders": holders, "instead": instead} if holders else None


def _holds(cards: Cards, card: Card) -> bool:
    return isinstance(take([card], cards), tuple)

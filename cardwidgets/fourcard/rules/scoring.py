"""What a round scores. Games, odds and simulations all ask `meet` and `worth`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.enums import Word
from cardwidgets.core.errors import NotationError
from cardwidgets.core.players import DEFAULT_PLAYERS, Players, check_players
from cardwidgets.fourcard.rules import explanations
from cardwidgets.fourcard.rules.cards import HAND_SIZE, Card, Cards, CardsLike, parse_cards, written
from cardwidgets.fourcard.rules.deck import Deck
from cardwidgets.fourcard.rules.house_rules import Rules, SameNumber, Tie, check_rules
from cardwidgets.fourcard.rules.notation import split_round

Points = tuple[int, int]


class Outcome(Word):
    """What the two first cards lead to."""

    SAME_SHAPE = "same-shape"
    TIE = "tie"
    FOLLOW_UP = "follow-up"
    NO_SCORE = "no-score"


class Meeting(NamedTuple):
    """The decision on two first cards, and the two facts that it was made from."""

    same_shape: bool
    same_number: bool
    outcome: Outcome
    points: Points | None  # None leaves them to a follow-up.


def meet(first: Card, second: Card, rules: Rules) -> Meeting:
    """Decide two first cards, of which any wild has been declared."""
    shapes, numbers = first.shape == second.shape, first.number == second.number
    if shapes and not numbers:
        points = (first.number, 0) if first.number > second.number else (0, second.number)
        return Meeting(shapes, numbers, Outcome.SAME_SHAPE, points)
    if shapes and rules.tie is not Tie.FOLLOW_UP:
        each = first.number if rules.tie is Tie.BOTH else 0
        return Meeting(shapes, numbers, Outcome.TIE, (each, each))
    if numbers and not shapes and rules.same_number is SameNumber.NOBODY:
        return Meeting(shapes, numbers, Outcome.NO_SCORE, (0, 0))
    return Meeting(shapes, numbers, Outcome.FOLLOW_UP, None)


def worth(card: Card, deck: Deck) -> int:
    """What a card scores as the last of a follow-up."""
    return deck.highest if card.is_undeclared else card.number


@dataclass(frozen=True, repr=False)
class ScoredRound:
    """A round's result, and why. `score_round` and `Game.rounds` give these.

    Attributes:
        sides: Each seat's cards in the order they were turned up: one, or four in a follow-up.
        points: What each seat scores.
        meeting: The decision on the first cards, from which the explanation is written.
    """

    sides: tuple[Cards, Cards]
    points: Points
    meeting: Meeting
    rules: Rules
    players: Players = DEFAULT_PLAYERS

    @property
    def outcome(self) -> Outcome:
        """`"same-shape"`, `"tie"`, `"follow-up"` or `"no-score"`."""
        return self.meeting.outcome

    @property
    def headline(self) -> str:
        """Who scores what, in a few words."""
        return explanations.headline(self.points, self.players)

    @property
    def reason(self) -> str:
        """Why, in terms of these very cards."""
        return explanations.reason(self)

    @property
    def explanation(self) -> str:
        """The headline and the reason."""
        return f"{self.headline} {self.reason}"

    @property
    def questions(self) -> tuple[explanations.AnsweredQuestion, ...]:
        """The three questions that score a round, as they were asked and answered."""
        return explanations.questions(self)

    @property
    def rulings(self) -> tuple[str, ...]:
        """What the result owes to us rather than to the printed rules, by name."""
        return tuple(note.name for note in self.notes if not note.is_house_rule)

    @property
    def notes(self) -> tuple[explanations.Note, ...]:
        """Each ruling or house rule that the result rests on, and what another reading gives."""
        return explanations.notes(self)

    @property
    def source(self) -> str:
        """`"printed rule"`, `"our ruling"` or `"house rule"`."""
        return explanations.source(self.notes)

    def __str__(self) -> str:
        cards = " against ".join(map(written, self.sides))
        notes = "".join(f"\n{note}" for note in self.notes) or " (printed rule)"
        return f"{cards}: {self.points[0]}–{self.points[1]}\n{self.explanation}{notes}"

    def __repr__(self) -> str:
        cards = " against ".join(map(written, self.sides))
        return f"<{self.outcome} {self.points[0]}–{self.points[1]}: {cards}>"

    _repr_html_ = drawn_by("fourcard.round_picture")


def settle(first: Cards, second: Cards, rules: Rules, players: Players) -> ScoredRound:
    """Score two sides that are known to be sound."""
    meeting = meet(first[0], second[0], rules)
    if meeting.points is not None:
        return ScoredRound((first[:1], second[:1]), meeting.points, meeting, rules, players)
    points = worth(first[-1], rules.deck), worth(second[-1], rules.deck)
    return ScoredRound((first, second), points, meeting, rules, players)


def score_round(
    first: CardsLike,
    second: CardsLike | None = None,
    rules: Rules | None = None,
    *,
    players: Sequence[str] | None = None,
) -> ScoredRound:
    """Score a round, and explain it.

    A side is its first card, or all four in the order they are turned up. Both sides may come
    as one text: `"square 4 against square 2"`. This is a what-if: cards need the deck's shapes
    and numbers, but may come up more often than the deck holds them.
    """
    rules, names = check_rules(rules), check_players(players)
    if second is None and isinstance(first, str):
        first, second = split_round(first)
    sides = _parse_side(first, "first", rules.deck), _parse_side(second, "second", rules.deck)
    if meet(sides[0][0], sides[1][0], rules).points is None:
        for side, which in zip(sides, ("first", "second"), strict=True):
            if len(side) < HAND_SIZE:
                raise NotationError(
                    f'"{sides[0][0]}" against "{sides[1][0]}" calls for a follow-up, so the '
                    f"{which} side needs its other three cards, with commas between them."
                )
    return settle(*sides, rules, names)


def _parse_side(given: object, which: str, deck: Deck) -> Cards:
    side = parse_cards(given, deck)
    if len(side) not in (1, HAND_SIZE):
        raise NotationError(f"A side is one card or all four, but the {which} has {len(side)}.")
    if side[0].is_undeclared:
        raise NotationError(
            f'A "{side[0]}" first card must be declared, as in "{side[0]} as {deck.faces[-1]}".'
        )
    return side

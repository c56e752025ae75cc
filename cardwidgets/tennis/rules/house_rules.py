"""The house rules, each declared once, and what they allow as a shot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from cardwidgets.core.errors import CardError, IllegalShotError
from cardwidgets.core.house_rules import (
    Choice,
    Count,
    HouseRules,
    changes_in_words,
    declared,
    house_rule,
)
from cardwidgets.core.words import quoted
from cardwidgets.tennis.rules.cards import Cards, CardsLike, in_words
from cardwidgets.tennis.rules.house_questions import HouseQuestion
from cardwidgets.tennis.rules.question_order import QuestionOrder
from cardwidgets.tennis.rules.questions import BUILT_IN, Criterion, Invented
from cardwidgets.tennis.rules.questions import Number as Number
from cardwidgets.tennis.rules.shots import Shot

AS_PLAYED = "as-played"
QUICK_GAME = 3  # Its points to win.
# The rows of the rules card. A rule in one of the first three bears on two shots alone.
SHOT, NUMBER, QUESTIONS = _ABOUT_SHOTS = "A shot", "Its number", "Which wins"
START, LET, RALLY, POINT, WINNING = "Start", "Let", "Rally", "Point", "Winning"


@dataclass(frozen=True, eq=False, repr=False)
class Rules(HouseRules):
    """The house rules of Catgirl Tennis.

    Attributes:
        points_to_win: From 1 to 99. The Quick Game is 3.
        number: A shot's number is the `"sum"` or the `"highest"` of its cards that are not faces.
        allow_match: Whether a matching shot is a return, or a return must win outright.
        one_suit: Whether a shot's cards must share a suit. A card with no suit fits any.
        ace_with_numbers: Whether an Ace may be played with number cards.
        extra_cards: How many more cards win outright, from 1 to 9.
        questions: What is asked of two shots, in order, until one decides: any of
            `"extra-cards"`, `"ace"`, `"faces"` and `"number"`, and your own `HouseQuestion`s.
        opening_cards: How many cards each player is dealt, up to 20.
        opening_discards: How many of those they discard. With 0 the game starts at the serve.
        let_draws: How many cards each player draws after a let, from 0 to 9.
        winner_draws: How many the winner of a round draws.
        loser_draws: How many its loser draws.
        loser_discards: How many of those the loser discards.
        shot_draws: How many a shot earns, or `"as-played"` for as many as it held.
        hand_limit: A draw stops when the hand holds this many. `None` is no limit.
    """

    points_to_win: int = house_rule(
        5,
        Count(
            1,
            99,
            "a game goes to {point}",
            offered={3: "Quick Game: first to 3", 5: "Full game: first to 5"},
            label="Length",
            part=WINNING,
        ),
    )
    number: Number | str = house_rule(
        Number.SUM,
        Choice(
            {
                Number.SUM: "a shot's cards add up",
                Number.HIGHEST: "a shot's number is its highest card",
            },
            part=NUMBER,
        ),
    )
    allow_match: bool = house_rule(
        True,
        Choice(
            {True: "a match is a return", False: "a return must win outright"},
            part=QUESTIONS,
        ),
    )
    one_suit: bool = house_rule(
        False,
        Choice(
            {False: "a shot may mix suits", True: "a shot's cards share a suit"},
            part=SHOT,
        ),
    )
    ace_with_numbers: bool = house_rule(
        True,
        Choice(
            {True: "an Ace may go with numbers", False: "Aces go only with Aces"},
            part=SHOT,
        ),
    )
    extra_cards: int = house_rule(
        3,
        Count(
            1, 9, "it takes {extra card} to win on size", label="Extra cards to win", part=QUESTIONS
        ),
    )
    questions: Sequence[str | HouseQuestion] = house_rule(
        tuple(BUILT_IN), QuestionOrder(label="The questions, in order", part=QUESTIONS, rare=True)
    )
    opening_cards: int = house_rule(
        7, Count(1, 20, "each player is dealt {card}", label="Cards dealt", part=START, rare=True)
    )
    opening_discards: int = house_rule(
        2,
        Count(
            0,
            19,
            "each player discards {card} at the start",
            label="Discarded at the start",
            part=START,
            rare=True,
        ),
    )
    let_draws: int = house_rule(
        2, Count(0, 9, "a let gives each player {card}", label="A let draws", part=LET, rare=True)
    )
    winner_draws: int = house_rule(
        1,
        Count(
            0, 9, "a round's winner draws {card}", label="The winner draws", part=POINT, rare=True
        ),
    )
    loser_draws: int = house_rule(
        3,
        Count(0, 9, "a round's loser draws {card}", label="The loser draws", part=POINT, rare=True),
    )
    loser_discards: int = house_rule(
        1,
        Count(
            0,
            9,
            "a round's loser discards {card}",
            label="The loser discards",
            part=POINT,
            rare=True,
        ),
    )
    shot_draws: int | str = house_rule(
        1,
        Count(
            0,
            9,
            "a shot earns {card}",
            {AS_PLAYED: "a shot earns as many cards as it held"},
            label="A shot draws",
            part=RALLY,
            rare=True,
        ),
    )
    hand_limit: int | None = house_rule(
        None,
        Count(
            1,
            999,
            "a draw stops when the hand holds {card}",
            {None: "no limit"},
            label="Hand limit",
            part=POINT,
        ),
    )

    # Made from the fields, once, because every move asks for them.
    _asked: ClassVar[tuple[Criterion, ...]]
    _own: ClassVar[tuple[HouseQuestion, ...]]

    def __post_init__(self) -> None:
        super().__post_init__()
        self._refuse_clashes()
        own = tuple(each for each in self.questions if isinstance(each, HouseQuestion))
        asked = tuple(
            BUILT_IN[each](self.extra_cards, self.number)
            if isinstance(each, str)
            else Invented(each, own.index(each))
            for each in self.questions
        )
        object.__setattr__(self, "_own", own)
        object.__setattr__(self, "_asked", asked)

    def _refuse_clashes(self) -> None:
        dealt, limit = self.opening_cards, self.hand_limit
        if self.opening_discards >= dealt:
            raise CardError(
                f"A player must keep a card, so opening_discards ({self.opening_discards}) must "
                f"be less than opening_cards ({dealt})."
            )
        if self.loser_discards > self.loser_draws:
            raise CardError(
                f"The loser discards from the cards just drawn, so loser_discards "
                f"({self.loser_discards}) cannot be more than loser_draws ({self.loser_draws})."
            )
        if limit is not None and limit < dealt:
            raise CardError(
                f"A hand must hold the cards dealt, so hand_limit ({limit}) cannot be less than "
                f"opening_cards ({dealt})."
            )


DEFAULT_RULES = Rules()


def check_rules(rules: object) -> Rules:
    """`rules`, or the default ones for `None`."""
    if rules is None:
        return DEFAULT_RULES
    if not isinstance(rules, Rules):
        raise CardError(f"rules must be a tennis.Rules(…), not {quoted(rules)}.")
    return rules


def parse_shot(cards: CardsLike, rules: Rules) -> Shot:
    """A shot that these house rules allow."""
    shot = cards if isinstance(cards, Shot) else Shot(cards)
    if why := forbidden(shot.cards, rules):
        raise IllegalShotError(f"{in_words(shot)} is no shot: by house rule, {why}.")
    return shot


def forbidden(cards: Cards, rules: Rules) -> str:
    """The house rule by which these cards are no shot, if there is one."""
    if rules.one_suit and len({card.suit for card in cards} - {None}) > 1:
        return "its cards must share a suit"
    if not rules.ace_with_numbers and len({card.is_ace for card in cards}) > 1:
        return "Aces go only with Aces"
    return ""


def questions_of(rules: Rules) -> tuple[Criterion, ...]:
    """The hierarchy: the questions in force, in order."""
    return rules._asked


def own_questions(rules: Rules) -> tuple[HouseQuestion, ...]:
    """The house questions in force. With any, shots cannot be searched by their kinds of card."""
    return rules._own


def needs_suits(rules: Rules) -> bool:
    """Whether a shot's suits can matter."""
    return rules.one_suit or bool(rules._own)


def house_rules(rules: Rules) -> list[str]:
    """The rules that differ from the default, in words. A game's length is told apart."""
    return changes_in_words(rules, lambda name, _: name != "points_to_win")


def with_shots_of(rules: Rules, other: Rules) -> Rules:
    """`rules`, with all that `other` says about what is a shot and which one wins."""
    names = (name for name, rule in declared(rules).items() if rule.part in _ABOUT_SHOTS)
    return replace(rules, **{name: getattr(other, name) for name in names})

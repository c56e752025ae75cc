"""`HouseQuestion`: a question that a player invents, to put into the hierarchy."""

from collections.abc import Callable
from decimal import Decimal
from numbers import Real
from typing import Any, NoReturn

from cardwidgets.core import limits
from cardwidgets.core.errors import CardError
from cardwidgets.core.own_code import described
from cardwidgets.core.text import INVISIBLE, check_text
from cardwidgets.core.words import quoted
from cardwidgets.tennis.rules.cards import Cards, in_deck_order
from cardwidgets.tennis.rules.shots import Shot, known_shot


class QuestionError(CardError):
    """A house question that could not be answered. It is no fault of the bot that asked."""


class HouseQuestion:
    """A question of your own, to put in `Rules(questions=[…])`. The higher measure wins.

    Where the two shots measure the same, the next question is asked.

    Attributes:
        text: What is asked, such as `"More pairs?"`. A record holds this, and never the code.
        measure: A function from a `Shot` to a number, where `True` is 1 and `False` is 0. It
            gets the cards from Ace to King, and may look at each one's `rank` and `suit`. A card
            typed with no suit has `None`. The same cards must always give the same number.
    """

    text: str
    measure: Callable[[Shot], float]

    def __init__(self, text: str, measure: Callable[[Shot], float]) -> None:
        text = check_text("A house question's text", text, limits.NAME_CHARACTERS, one_line=True)
        if not (text := " ".join(INVISIBLE.sub("", text).split())):
            raise CardError('A house question needs some text, such as "More pairs?".')
        if not callable(measure):
            raise CardError(
                f"The question “{text}” needs a function from a shot to a number, not "
                f"{quoted(measure)}. Give the function's name, with no brackets after it."
            )
        vars(self).update(text=text, measure=measure)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A house question cannot be changed. Make a new one.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HouseQuestion):
            return NotImplemented
        return (self.text, self.measure) == (other.text, other.measure)

    def __hash__(self) -> int:
        return hash(self.text)

    def __deepcopy__(self, _memo: object) -> "HouseQuestion":
        return self

    def __repr__(self) -> str:
        name = getattr(self.measure, "__name__", type(self.measure).__name__)
        return f"HouseQuestion({self.text!r}, {name})"


def measured(question: HouseQuestion, cards: Cards) -> float:
    """A shot's measure. The order in which its cards were played cannot matter."""
    shot = known_shot(in_deck_order(cards))
    try:
        value: Any = question.measure(shot)
    except Exception as error:
        cause = " ".join(described(error).split()).rstrip(":. ")
        raise _failure(question, shot, f"raised {cause}.") from error
    if type(value) is int:
        return value
    if getattr(value, "shape", None) == ():  # One of NumPy's numbers.
        value = value.item()
    if not isinstance(value, Real | Decimal) or value != value:
        hint = " Is a return missing?" if value is None else ""
        raise _failure(question, shot, f"gave {quoted(value)}, which is not a number.{hint}")
    number: Any = value
    return number  # type: ignore[no-any-return]


def _failure(question: HouseQuestion, shot: Shot, cause: str) -> QuestionError:
    return QuestionError(f"The question “{question.text}” could not measure {shot}: it {cause}")

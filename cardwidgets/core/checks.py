"""Checks on arguments, each with a message that names the cause."""

import operator
from collections.abc import Collection, Iterable, Sequence
from numbers import Integral
from typing import Any, SupportsIndex, TypeGuard, TypeVar

from cardwidgets.core.errors import CardError, KeywordError
from cardwidgets.core.words import listed, quoted, suggestion

Text = TypeVar("Text", bound=str)


def is_whole(value: object) -> TypeGuard[SupportsIndex]:
    """Whether `value` is an `int`, or stands for one as NumPy's do. `True` does not."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def whole_number(name: str, value: object, lowest: int, highest: int) -> int:
    """`value` as an `int`, if it is a whole number within the bounds."""
    if is_whole(value):
        number = operator.index(value)
        if lowest <= number <= highest:
            return number
    raise CardError(
        f"{name} must be a whole number from {lowest:,} to {highest:,}, not {quoted(value)}."
    )


def true_or_false(name: str, value: object) -> bool:
    """`value`, if it is a `bool`. The text "False" would otherwise count as true."""
    if isinstance(value, bool):
        return value
    raise CardError(f"{name} must be True or False, not {quoted(value)}.")


def one_of(name: str, value: object, choices: Iterable[Text]) -> Text:
    """The one of `choices` that `value` spells. `choices` may be an enum."""
    known = {str(choice): choice for choice in choices}
    if isinstance(value, str) and value in known:
        return known[value]
    hint = suggestion(value, known) if isinstance(value, str) else ""
    raise CardError(
        f"{name} must be {listed(map(quoted, known), 'or')}, not {quoted(value)}.{hint}"
    )


def pair(wanted: str, value: object) -> Sequence[Any]:
    """`value`, if it holds one thing for each seat. A refusal begins with `wanted`."""
    if isinstance(value, str) or not isinstance(value, Sequence) or len(value) != 2:
        raise CardError(f"{wanted}, not {quoted(value)}.")
    return value


def refuse_unknown(owner: str, given: Iterable[str], known: Collection[str]) -> None:
    """Refuse the first of the `given` keywords that `owner` does not know."""
    for keyword in given:
        if keyword not in known:
            hint = suggestion(keyword, known) or f" It takes {listed(known) or 'none'}."
            raise KeywordError(f"{owner} has no keyword {quoted(keyword)}.{hint}")

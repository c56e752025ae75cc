"""Checks on arguments, each with a message that names the cause."""

import functools
import operator
from collections.abc import Callable, Collection, Iterable
from numbers import Integral
from typing import Any, ParamSpec, SupportsIndex, TypeGuard, TypeVar

from cardwidgets.core.errors import CardError, KeywordError
from cardwidgets.core.words import listed, quoted, suggestion

P = ParamSpec("P")
T = TypeVar("T")
Word = TypeVar("Word", bound=str)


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


def one_of(name: str, value: object, choices: Iterable[Word]) -> Word:
    """The one of `choices` that `value` spells. `choices` may be a `StrEnum`."""
    known = {str(choice): choice for choice in choices}
    if isinstance(value, str) and value in known:
        return known[value]
    hint = suggestion(value, known) if isinstance(value, str) else ""
    raise CardError(
        f"{name} must be {listed(map(quoted, known), 'or')}, not {quoted(value)}.{hint}"
    )


def refuse_unknown(owner: str, given: Iterable[str], known: Collection[str]) -> None:
    """Refuse the first of the `given` keywords that `owner` does not know."""
    for keyword in given:
        if keyword not in known:
            hint = suggestion(keyword, known) or f" It takes {listed(known) or 'none'}."
            raise KeywordError(f"{owner} has no keyword {quoted(keyword)}.{hint}")


def suggests_keywords(function: Callable[P, T]) -> Callable[P, T]:
    """Make a function refuse a misspelt keyword with the right one suggested."""
    code = function.__code__
    arguments = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    known = [name for name in arguments if name not in ("self", "cls")]
    owner = function.__qualname__.partition(".__")[0]

    @functools.wraps(function)
    def checked(*args: P.args, **keywords: P.kwargs) -> T:
        if keywords:
            refuse_unknown(owner, keywords, known)
        return function(*args, **keywords)

    return checked


def suggests_fields(cls: type[T]) -> type[T]:
    """`suggests_keywords` for a dataclass, whose `__init__` is generated."""
    generated: Any = cls
    generated.__init__ = suggests_keywords(generated.__init__)
    return cls

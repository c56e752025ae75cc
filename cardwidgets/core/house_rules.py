"""How a house rule is declared: once, as a field of a game's `Rules`, with its values and words.

Checks, records, quiz lines, forms, printables and cache keys are all made from the declaration.
"""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import Field, dataclass, field, fields
from typing import Any, ClassVar

from cardwidgets.core.checks import one_of, refuse_unknown, true_or_false, whole_number
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.words import counted, listed, quoted, spelled

_QUOTED = r'"(?:[^"\\]|\\.)*"|“[^”]*”'
_PIECE = re.compile(rf"(?:{_QUOTED}|[^,])+")
_ITEM = re.compile(rf"{_QUOTED}|\S+")


@dataclass(frozen=True, kw_only=True)
class HouseRule(ABC):
    """What is declared about one house rule.

    Attributes:
        label: Its name in a form. A choice between two values needs none, and is a box to tick.
        part: The row of the rules card that it changes.
        rare: Whether a form folds it away.
    """

    label: str = ""
    part: str = ""
    rare: bool = False

    @abstractmethod
    def check(self, name: str, value: object) -> Any:
        """`value` in its one form, if the rule can take it."""

    @abstractmethod
    def in_words(self, value: Any) -> str:
        """A value other than the default, as a clause: `a return must win outright`."""

    def write(self, value: Any) -> str:
        """A value as a record holds it."""
        return str(value).lower()

    def parse(self, text: str, given: Any) -> object:
        """The reverse of `write`, not yet checked. `given` holds what text can only name."""
        return parse_value(text)


@dataclass(frozen=True)
class Choice(HouseRule):
    """One of a few words, or true or false. `words` has each value's, the default first."""

    words: Mapping[Any, str]

    def check(self, name: str, value: object) -> Any:
        is_switch = True in self.words
        return true_or_false(name, value) if is_switch else one_of(name, value, self.words)

    def in_words(self, value: Any) -> str:
        return self.words[value]


@dataclass(frozen=True)
class Count(HouseRule):
    """A whole number, or one of the values in `also`, which has their words.

    In `words`, `{}` is the number, and `{card}` is "one card" or "two cards". A form lists the
    numbers up to 20, or only those `offered`, under their own names.
    """

    lowest: int
    highest: int
    words: str
    also: Mapping[str | None, str] = field(default_factory=dict)
    offered: Mapping[int, str] = field(default_factory=dict)

    def check(self, name: str, value: object) -> Any:
        if isinstance(value, str | None) and value in self.also:
            return value
        try:
            return whole_number(name, value, self.lowest, self.highest)
        except CardError as error:
            if not self.also:
                raise
            others = listed(map(quoted, self.also), "or")
            raise CardError(f"{error} It may also be {others}.") from None

    def in_words(self, value: Any) -> str:
        return self.also.get(value) or re.sub(
            r"\{(.*?)\}",
            lambda blank: counted(value, blank[1]) if blank[1] else spelled(value),
            self.words,
        )

    def parse(self, text: str, given: Any) -> object:
        value = parse_value(text)
        return None if value == "none" else value


class Order(HouseRule):
    """Some items in an order. `write` must take a list of any of them."""

    @abstractmethod
    def label_of(self, item: Any) -> str:
        """One item, in words."""


def house_rule(default: object, declaration: HouseRule) -> Any:
    """A field of a game's `Rules`."""
    return field(default=default, metadata={HouseRule: declaration})


class HouseRules:
    """The base of each game's `Rules`. They compare and hash by every field, so caches can too."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]
    _values: ClassVar[tuple[object, ...]]  # These two are set on each instance, but are no fields.
    _hash: ClassVar[int]

    def __init_subclass__(cls) -> None:
        if HouseRules not in cls.__bases__:
            raise CardError(
                f"The game would ignore whatever {cls.__name__} adds to Rules. "
                "Give house rules as keywords instead: Rules(…)."
            )

    def __post_init__(self) -> None:
        for name, rule in declared(self).items():
            object.__setattr__(self, name, rule.check(name, getattr(self, name)))
        values = tuple(getattr(self, each.name) for each in fields(self))
        object.__setattr__(self, "_values", values)
        object.__setattr__(self, "_hash", hash(values))

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return self._hash

    def __repr__(self) -> str:
        left_out = declared(self).keys() - changes(self).keys()
        names = (each.name for each in fields(self) if each.name not in left_out)
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"

    def __reduce__(self) -> tuple[object, ...]:
        """Made afresh, since another process gives the same text another hash."""
        return type(self), self._values


def declared(rules: HouseRules) -> Mapping[str, HouseRule]:
    """Each house rule of this game, by name."""
    return {each.name: each.metadata[HouseRule] for each in fields(rules) if each.metadata}


def usual(rules: HouseRules, name: str) -> Any:
    """The default of one house rule."""
    return rules.__dataclass_fields__[name].default


def changes(rules: HouseRules) -> dict[str, Any]:
    """The values that differ from the default."""
    values = {name: getattr(rules, name) for name in declared(rules)}
    return {name: value for name, value in values.items() if value != usual(rules, name)}


def changes_in_words(
    rules: HouseRules, wanted: Callable[[str, HouseRule], bool] = lambda _name, _rule: True
) -> list[str]:
    """A clause for each change, or for those `wanted`."""
    found = ((name, declared(rules)[name], value) for name, value in changes(rules).items())
    return [rule.in_words(value) for name, rule, value in found if wanted(name, rule)]


def write_rules(rules: HouseRules, *, also: Collection[str] = ()) -> str:
    """The changed rules, and those named in `also`: `points_to_win=3, allow_match=true`."""
    wanted = {*changes(rules), *also}
    return ", ".join(
        f"{name}={rule.write(getattr(rules, name))}"
        for name, rule in declared(rules).items()
        if name in wanted
    )


def parse_rules(texts: Mapping[str, object], given: HouseRules) -> dict[str, Any]:
    """Keywords for `Rules`, from each rule's text. `given` holds what text can only name."""
    known = declared(given)
    refuse_unknown("Rules", texts, known)
    return {
        name: known[name].parse(text, getattr(given, name)) if isinstance(text, str) else text
        for name, text in texts.items()
    }


def split_settings(text: str) -> dict[str, str]:
    """Each name in `copies=2, look=true`, with its value's text. Quoted text may hold commas."""
    settings: dict[str, str] = {}
    for piece in filter(str.strip, _PIECE.findall(text)):
        name, equals, value = (part.strip() for part in piece.partition("="))
        if not equals or name.lower() in settings:
            raise RecordError(f"Cannot read {quoted(piece.strip())}: give each name=value once.")
        settings[name.lower()] = value
    return settings


def parse_value(text: str) -> bool | int | str:
    """A number, true or false, or else a word."""
    word = text.strip().lower()
    is_number = word.isascii() and word.isdecimal() and len(word) < 10
    return int(word) if is_number else {"true": True, "false": False}.get(word, word)


def in_quotes(text: str) -> str:
    """Someone's own words inside a value. A `#` would begin a comment."""
    return json.dumps(text, ensure_ascii=False).replace("#", "\\u0023")


def split_items(text: str) -> Iterable[tuple[str, bool]]:
    """Each word or quotation in a value, and whether it was quoted."""
    for item in _ITEM.findall(text):
        is_quoted = len(item) > 1 and item[0] + item[-1] in ('""', "“”")
        try:
            yield (json.loads(item) if is_quoted else item.lower()), is_quoted
        except ValueError:
            yield item[1:-1], True

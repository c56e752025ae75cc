"""A small neural network in whole numbers, so that it gives the same answer on every platform.

Pure Python multiplies lists slowly and big integers quickly. So a row of weights is packed into
one integer, 64 bits a weight, and adding two such integers adds all their weights at once.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import call, mul
from struct import Struct
from typing import Any, TypedDict

from cardwidgets.tennis.coach.factors import ENCODERS, INPUT_UNIT, Factors, inputs

WEIGHT_UNIT = 1024
_BITS = 64
_REMEMBERED = 2**12

Matrix = Sequence[Sequence[int]]


class Weights(TypedDict):
    """Each layer has a row for each input, in `WEIGHT_UNIT`s. Later layers end in their biases."""

    first: dict[str, Matrix]
    second: Matrix
    last: Sequence[int]


class _Lanes:
    """Packs a fixed count of signed numbers into one integer, and back."""

    def __init__(self, count: int) -> None:
        self._layout = Struct(f"<{count}q")
        self._signs = self.pack([1 << (_BITS - 1)] * count)

    def pack(self, numbers: Iterable[int]) -> int:
        return sum(number << (_BITS * lane) for lane, number in enumerate(numbers))

    def unpack(self, packed: int) -> tuple[int, ...]:
        # Adding the sign bits repays what negative lanes borrowed from their neighbours.
        bits = (packed + self._signs) ^ self._signs
        return self._layout.unpack(bits.to_bytes(self._layout.size, "little"))


class Network:
    """Turns `Factors` into the log odds of winning."""

    def __init__(self, weights: Weights) -> None:
        *second, second_bias = weights["second"]
        *self._last, last_bias = weights["last"]
        self._wide, self._narrow = _Lanes(len(second)), _Lanes(len(second_bias))
        self._parts = [self._part(name, weights["first"][name]) for name in ENCODERS]
        self._second = [self._narrow.pack(row) for row in second]
        self._second_bias = self._narrow.pack(second_bias) * INPUT_UNIT * WEIGHT_UNIT
        self._last_bias = last_bias * INPUT_UNIT * WEIGHT_UNIT**2

    def _part(self, name: str, matrix: Matrix) -> Any:
        """One factor's share of the first layer. Most values come up again and again."""
        rows = [self._wide.pack(row) for row in matrix]
        return lru_cache(_REMEMBERED)(lambda value: sum(map(mul, inputs(name, value), rows)))

    def log_odds(self, factors: Factors) -> float:
        """Above 0 the player is more likely to win than to lose."""
        wide = self._wide.unpack(sum(map(call, self._parts, factors)))
        fed = [unit * row for unit, row in zip(wide, self._second, strict=True) if unit > 0]
        narrow = self._narrow.unpack(sum(fed, self._second_bias))
        out = [unit * weight for unit, weight in zip(narrow, self._last, strict=True) if unit > 0]
        return sum(out, self._last_bias) / (INPUT_UNIT * WEIGHT_UNIT**3)

"""A file for each kind of block, named as its fence is. Each calls its `Block` class `BLOCK`."""

import pkgutil
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardwidgets.walkthrough.model import Block

KINDS = tuple(module.name for module in pkgutil.iter_modules(__path__))
# A released text may use a later kind's name for anything, so that label alone makes no block.
FIRST_KINDS = tuple(kind for kind in KINDS if kind != "puzzle")


def block_class(kind: str) -> "type[Block]":
    """What reads one of the `KINDS`."""
    found: type[Block] = import_module(f"{__name__}.{kind}").BLOCK
    return found

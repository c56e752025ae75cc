"""Traitlets' own classes take no brackets before 5.10, and Colab has 5.7."""

from types import GenericAlias
from typing import TYPE_CHECKING

import traitlets

if TYPE_CHECKING:
    Trait = traitlets.TraitType
else:

    class Trait(traitlets.TraitType):
        __class_getitem__ = classmethod(GenericAlias)

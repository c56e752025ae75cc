"""Jupyter widgets that teach two small card games: Catgirl Tennis and 4 Card!.

The games and the widgets load on first use, so importing this package does not import Jupyter.
"""

from typing import TYPE_CHECKING

from cardwidgets.core.errors import (
    BotError,
    CardError,
    IllegalMoveError,
    IllegalShotError,
    NotationError,
    RecordError,
)
from cardwidgets.core.lazy import lazy_names

if TYPE_CHECKING:
    from cardwidgets import fourcard, publish, quiz, tennis
    from cardwidgets.files import load, loads
    from cardwidgets.widgets.fourcard_table import FourCardTable
    from cardwidgets.widgets.hierarchy_map import HierarchyMap
    from cardwidgets.widgets.odds_lab import OddsLab
    from cardwidgets.widgets.quiz import Quiz
    from cardwidgets.widgets.rally_stepper import RallyStepper
    from cardwidgets.widgets.round_stepper import RoundStepper
    from cardwidgets.widgets.shot_comparer import ShotComparer
    from cardwidgets.widgets.tennis_table import TennisTable

__version__ = "0.1.0"

__all__ = [
    "BotError",
    "CardError",
    "FourCardTable",
    "HierarchyMap",
    "IllegalMoveError",
    "IllegalShotError",
    "NotationError",
    "OddsLab",
    "Quiz",
    "RallyStepper",
    "RecordError",
    "RoundStepper",
    "ShotComparer",
    "TennisTable",
    "fourcard",
    "load",
    "loads",
    "publish",
    "quiz",
    "tennis",
]

__getattr__, __dir__ = lazy_names(
    __name__,
    {
        "fourcard": "fourcard",
        "tennis": "tennis",
        "quiz": "quiz",
        "publish": "publish",
        "load": "files",
        "loads": "files",
        "FourCardTable": "widgets.fourcard_table",
        "HierarchyMap": "widgets.hierarchy_map",
        "OddsLab": "widgets.odds_lab",
        "Quiz": "widgets.quiz",
        "RallyStepper": "widgets.rally_stepper",
        "RoundStepper": "widgets.round_stepper",
        "ShotComparer": "widgets.shot_comparer",
        "TennisTable": "widgets.tennis_table",
    },
)

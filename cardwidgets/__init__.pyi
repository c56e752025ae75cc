# The public names. Each loads on first use.
from . import fourcard as fourcard
from . import publish as publish
from . import quiz as quiz
from . import tennis as tennis
from .core.errors import BotError as BotError
from .core.errors import CardError as CardError
from .core.errors import IllegalMoveError as IllegalMoveError
from .core.errors import IllegalShotError as IllegalShotError
from .core.errors import NotationError as NotationError
from .core.errors import RecordError as RecordError
from .files import load as load
from .files import loads as loads
from .room.desk import Classroom as Classroom
from .widgets.fourcard_table import FourCardTable as FourCardTable
from .widgets.hierarchy_map import HierarchyMap as HierarchyMap
from .widgets.markbook import Markbook as Markbook
from .widgets.odds_lab import OddsLab as OddsLab
from .widgets.practice import Practice as Practice
from .widgets.quiz import Quiz as Quiz
from .widgets.rally_stepper import RallyStepper as RallyStepper
from .widgets.referee import Referee as Referee
from .widgets.round_stepper import RoundStepper as RoundStepper
from .widgets.shot_comparer import ShotComparer as ShotComparer
from .widgets.tennis_table import TennisTable as TennisTable
from .widgets.walkthrough import Walkthrough as Walkthrough
from .widgets.walkthrough import demo as demo
from .widgets.walkthrough import first_game as first_game

__version__: str

"""Catgirl Tennis: compare shots, check rallies, play games and run bots. It needs no Jupyter."""

from cardwidgets.tennis.bots import play_out
from cardwidgets.tennis.cards import Card, Suit
from cardwidgets.tennis.examples import EXAMPLES
from cardwidgets.tennis.game import Game
from cardwidgets.tennis.hierarchy import Result, Rule
from cardwidgets.tennis.history import Action, Move
from cardwidgets.tennis.positions import Phase
from cardwidgets.tennis.rallies import Rally, rally
from cardwidgets.tennis.rules import Rules
from cardwidgets.tennis.shots import Shot
from cardwidgets.tennis.verdicts import Question, Ruling, Verdict, compare
from cardwidgets.tennis.views import View

__all__ = [
    "EXAMPLES",
    "Action",
    "Card",
    "Game",
    "Move",
    "Phase",
    "Question",
    "Rally",
    "Result",
    "Rule",
    "Rules",
    "Ruling",
    "Shot",
    "Suit",
    "Verdict",
    "View",
    "compare",
    "play_out",
    "rally",
]

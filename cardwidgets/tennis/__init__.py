"""Catgirl Tennis: compare shots, check rallies, play games and run bots. It needs no Jupyter."""

from typing import TYPE_CHECKING

from cardwidgets.core.lazy import lazy_names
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

if TYPE_CHECKING:
    from cardwidgets.tennis.bots import CONCEDE, play_out
    from cardwidgets.tennis.chances import return_chance
    from cardwidgets.tennis.coach.advice import Advice, Option, advise, winning_chance
    from cardwidgets.tennis.coach.reviews import Mistake, Review, Reviewer, review
    from cardwidgets.tennis.experiments.simulations import Simulation, simulate
    from cardwidgets.tennis.experiments.standings import Standing
    from cardwidgets.tennis.experiments.summaries import Summary
    from cardwidgets.tennis.experiments.tournaments import Tournament, tournament

__all__ = [
    "CONCEDE",
    "EXAMPLES",
    "Action",
    "Advice",
    "Card",
    "Game",
    "Mistake",
    "Move",
    "Option",
    "Phase",
    "Question",
    "Rally",
    "Result",
    "Review",
    "Reviewer",
    "Rule",
    "Rules",
    "Ruling",
    "Shot",
    "Simulation",
    "Standing",
    "Suit",
    "Summary",
    "Tournament",
    "Verdict",
    "View",
    "advise",
    "compare",
    "play_out",
    "rally",
    "return_chance",
    "review",
    "simulate",
    "tournament",
    "winning_chance",
]

__getattr__, __dir__ = lazy_names(
    __name__,
    {
        "CONCEDE": "bots",
        "play_out": "bots",
        "return_chance": "chances",
        "Advice": "coach.advice",
        "Option": "coach.advice",
        "advise": "coach.advice",
        "winning_chance": "coach.advice",
        "Mistake": "coach.reviews",
        "Review": "coach.reviews",
        "Reviewer": "coach.reviews",
        "review": "coach.reviews",
        "Simulation": "experiments.simulations",
        "simulate": "experiments.simulations",
        "Standing": "experiments.standings",
        "Summary": "experiments.summaries",
        "Tournament": "experiments.tournaments",
        "tournament": "experiments.tournaments",
    },
)

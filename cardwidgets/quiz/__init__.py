"""Quizzes on both games: write or generate questions, mark answers and merge a class's results.

It needs no Jupyter. `cardwidgets.Quiz` is the widget.
"""

from cardwidgets.quiz.attempts import Entry, Results
from cardwidgets.quiz.generating import generate
from cardwidgets.quiz.lines import question
from cardwidgets.quiz.merging import ClassResults, MissedRule, merge
from cardwidgets.quiz.misconceptions import Misconception
from cardwidgets.quiz.questions import Choice, Kind, Mark, Question
from cardwidgets.quiz.results_files import load_results
from cardwidgets.quiz.sets import QuestionSet, load, read
from cardwidgets.quiz.summaries import RuleScore
from cardwidgets.quiz.topics import RULES, Topic

__all__ = [
    "RULES",
    "Choice",
    "ClassResults",
    "Entry",
    "Kind",
    "Mark",
    "Misconception",
    "MissedRule",
    "Question",
    "QuestionSet",
    "Results",
    "RuleScore",
    "Topic",
    "generate",
    "load",
    "load_results",
    "merge",
    "question",
    "read",
]

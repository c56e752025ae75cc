"""Quizzes on both games: write or generate questions, mark answers and merge a class's results.

It needs no Jupyter. `cardwidgets.Quiz` is the widget.
"""

from cardwidgets.quiz.questions.generating import generate
from cardwidgets.quiz.questions.lines import question
from cardwidgets.quiz.questions.misconceptions import Misconception
from cardwidgets.quiz.questions.question import Choice, Kind, Mark, Question
from cardwidgets.quiz.questions.sets import QuestionSet, load, read
from cardwidgets.quiz.questions.topics import RULES, Topic
from cardwidgets.quiz.results.attempts import Entry, Results
from cardwidgets.quiz.results.merging import ClassResults, MissedRule, merge
from cardwidgets.quiz.results.results_files import load_results
from cardwidgets.quiz.results.summaries import RuleScore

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

"""The widgets that the front page can ask Python for. Each is imported when it is first wanted."""

import hashlib
from collections.abc import Callable
from typing import TYPE_CHECKING

import cardwidgets as cw
from cardwidgets.core.checks import one_of
from cardwidgets.core.players import CAT_NAMES
from cardwidgets.core.words import YOU

if TYPE_CHECKING:
    from cardwidgets.widgets.base import Widget

_RALLY = "2♣ 3♦, 6♥ 7♠, Q♦, K♣ 6♦, J♥ Q♠, A♠, 2♥, pass"
# The rules that the rally shows.
_RULES = ("higher-number", "face-beats-numbers", "more-faces", "ace-beats-faces", "ace-is-low")


def widget_for(what: str, text: str, site: str) -> "Widget":
    """`text` is what a teacher typed, or a link's fragment."""
    makers: dict[str, Callable[[], Widget]] = {
        "play": _quick_game,
        "play-fourcard": lambda: cw.FourCardTable(),
        "practice": lambda: cw.Practice(),
        "referee": lambda: cw.Referee(),
        "referee-fourcard": lambda: cw.Referee("fourcard"),
        "compare": lambda: cw.ShotComparer(),
        "rally": lambda: cw.RallyStepper(_RALLY, step=1),
        "quiz": _first_quiz,
        "make": _editor,
        "make-comparison": lambda: cw.ShotComparer(),
        "make-rally": lambda: cw.RallyStepper(),
        "make-quiz": lambda: cw.Quiz(cw.quiz.read(text)),
        "markbook": lambda: cw.Markbook(),
        "link": lambda: _linked(text),
    }
    from cardwidgets.hosts.cells import site_place  # It imports IPython.

    # As a cell's work is offered only by that cell, a link's is offered only by that link.
    site_place.set(f"{what} {hashlib.sha256(text.encode()).hexdigest()[:16]}" if text else what)
    widget = makers[one_of("The page", what, makers)]()
    if widget.has_trait("_site"):
        widget.set_trait("_site", site)
    return widget


def _linked(fragment: str) -> "Widget":
    from cardwidgets.publish.links import widget_from

    return widget_from(fragment)


def _editor() -> "Widget":
    from cardwidgets.walkthrough.examples import STARTER

    widget = cw.Walkthrough(STARTER)
    widget.set_trait("_editing", True)
    return widget


def _quick_game() -> "Widget":
    rules = cw.tennis.Rules(points_to_win=3)
    return cw.TennisTable("gentle", players=(YOU, CAT_NAMES["gentle"]), rules=rules)


def _first_quiz() -> "Widget":
    questions = cw.quiz.generate(
        len(_RULES), seed=1, rule=_RULES, kind="wins", difficulty="easy", title="Which shot wins?"
    )
    return cw.Quiz(questions)

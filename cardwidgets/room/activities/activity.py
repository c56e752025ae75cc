"""What every activity has."""

from abc import ABC, abstractmethod
from collections import defaultdict
from typing import Any

from cardwidgets.core.errors import CardError
from cardwidgets.quiz.results.attempts import Entry, Results, results_of
from cardwidgets.quiz.results.identities import new_identity
from cardwidgets.room.learners import Learner, Roster
from cardwidgets.scenes.room.desk import RoomScene
from cardwidgets.scenes.room.learner import Screen
from cardwidgets.widgets.requests import find_request

LATE = "That came too late: the class has moved on."


class Activity(ABC):
    """One thing that a class does. It is kept when the class turns to another.

    Attributes:
        title: What its marks go under.
        has_news: Whether the markbook has yet to hear of an answer.
    """

    title = ""

    def __init__(self, roster: Roster) -> None:
        self.roster, self.has_news = roster, False
        self.attempts: defaultdict[Learner, str] = defaultdict(new_identity)

    @abstractmethod
    def screen(self, learner: Learner) -> Screen:
        """What this learner sees."""

    @abstractmethod
    def scene(self) -> RoomScene:
        """What the desk sees."""

    def gather(self) -> None:
        """The activity has begun or resumed, or who is present has changed."""
        self.has_news = True

    def hear(self, learner: Learner, name: object, arguments: dict[str, Any]) -> None:
        """Carry out a device's request. A refusal changes nothing."""
        if not hasattr(self, f"_on_{name}"):
            raise CardError(LATE)
        find_request(self, name, {**arguments, "learner": learner}).method()

    def entries(self, learner: Learner) -> list[Entry]:
        """The questions that count, with this learner's answers."""
        return []

    def entries_known(self, learner: Learner) -> list[Entry]:
        """Those that the learner's own file may hold, as they give no answer away."""
        return self.entries(learner)

    def results(self, learner: Learner, entries: list[Entry]) -> Results:
        """The entries, as this learner's attempt."""
        return results_of(entries, self.title, learner.name, self.attempts[learner])

"""One open room: who is in it, what they are doing, and their marks. It knows no socket."""

from collections.abc import Callable
from itertools import count
from typing import Any

from cardwidgets import tennis
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import CardError
from cardwidgets.quiz.results.hand_ins import HandIn
from cardwidgets.room import limits
from cardwidgets.room.activities.activity import LATE, Activity
from cardwidgets.room.activities.own_pace import OwnPace, OwnQuiz, OwnWalkthrough
from cardwidgets.room.activities.play import Play
from cardwidgets.room.activities.together import Together
from cardwidgets.room.gradebook import place_in_room
from cardwidgets.room.learners import Learner, Roster
from cardwidgets.room.marks import Marks
from cardwidgets.room.materials import Material
from cardwidgets.scenes.fourcard.lab.scene import CLASS_TAB
from cardwidgets.scenes.room.desk import RoomScene
from cardwidgets.scenes.room.learner import CLOSED, REMOVED, LearnerScene, Screen
from cardwidgets.scenes.shared.actions import RULES, download
from cardwidgets.scenes.walkthrough.places import GuestScene
from cardwidgets.widgets.base import Widget
from cardwidgets.widgets.guests import Guests, unconnected
from cardwidgets.widgets.odds_lab import OddsLab
from cardwidgets.widgets.rally_stepper import RallyStepper
from cardwidgets.widgets.requests import request
from cardwidgets.widgets.round_stepper import RoundStepper

_DOWNLOAD = {**download("my-answers.csv"), "label": "Download my answers"}


class Room:
    """Its `_on_` methods are the desk's requests. A device's go to the activity.

    Args:
        opened: When, in words. It tells this room's learners from another's in the markbook.
        marks: The files of the desk's markbook, which the room's goes on from.
        changed: Told when the desk's scene may have.
    """

    def __init__(self, opened: str, marks: dict[str, str], changed: Callable[[], None]) -> None:
        self.roster, self._changed = Roster(), changed
        self._opened = opened
        self._activities: list[Activity] = []
        self._activity: Activity | None = None
        self.materials: dict[str, Material] = {}  # By their text.
        self._files: dict[Learner, tuple[object, str]] = {}
        self._marks = unconnected(Marks)
        self._marks._resume(marks)
        self._guests = Guests(changed)
        self._seat("marks", self._marks)

    def _seat(self, name: str, widget: Widget) -> None:
        self._guests.seat(name, widget)
        self._scenes: dict[str, GuestScene] = self._guests.scenes()

    def join(self, name: object) -> Learner:
        """A new learner, who goes straight to what the class is doing."""
        learner = self.roster.join(name)
        if self._activity:
            self._activity.gather()
        return learner

    def hear(self, learner: Learner, name: object, arguments: dict[str, Any]) -> None:
        """Carry out a device's request. A refusal changes nothing."""
        if self._activity is None:
            raise CardError(LATE)
        # An answer at own pace may be on its way as the class turns, and it still counts.
        own = (each for each in self._activities if isinstance(each, OwnPace) and name == "answer")
        asked = next((each for each in own if each.key == arguments.get("key")), self._activity)
        asked.hear(learner, name, arguments)
        self._changed()

    def learner_scene(self, learner: Learner) -> LearnerScene:
        """All that this learner's device gets."""
        details = "Your teacher will start soon."
        screen: Screen = {"said": {"headline": f"You are in, {learner.name}.", "details": details}}
        if self._activity:
            screen = self._activity.screen(learner)
        file = self._file(learner)
        actions: Any = [*screen.get("actions", ()), *([_DOWNLOAD] if file else ()), RULES]
        own: LearnerScene = {"name": learner.name, "secret": learner.secret, "file": file}
        return {**screen, **own, "actions": actions}

    def _file(self, learner: Learner) -> str:
        """Their results, one set after another, as a markbook takes them."""
        sets = [(each, each.entries_known(learner)) for each in self._activities]
        sets = [(each, entries) for each, entries in sets if any(e.is_done for e in entries)]
        made_from, text = self._files.get(learner, (None, ""))
        if made_from != (learner.name, sets):
            files = [each.results(learner, entries).to_csv() for each, entries in sets]
            text = "".join([*files[:1], *(file.partition("\n")[2] for file in files[1:])])
            self._files[learner] = (learner.name, sets), text
        return text

    @property
    def has_news(self) -> bool:
        """Whether there are answers that the markbook lacks."""
        return any(activity.has_news for activity in self._activities)

    def count_marks(self) -> None:
        """Bring the markbook, and any odds lab, up to date."""
        hand_ins = []
        for number, activity in enumerate(self._activities, start=1):
            for learner in self.roster.everyone if activity.has_news else ():
                entries = activity.entries(learner)
                stays = learner in self.roster.present or any(each.mark for each in entries)
                results = (activity.results(learner, entries),) if entries and stays else ()
                place = place_in_room(self._opened, number, learner.number)
                hand_ins.append(HandIn(place, results))
            activity.has_news = False
        if hand_ins:
            self._marks.put(hand_ins)
        lab = self._guests.widgets.get("odds")
        if isinstance(lab, OddsLab) and isinstance(self._activity, Play):
            lab._put_pairs(self._activity.pairs())

    def scene(self) -> RoomScene:
        """What the desk gets, apart from the door."""
        return {
            **(self._activity.scene() if self._activity else {}),
            "learners": [
                {"number": each.number, "name": each.name, "away": not each.device}
                for each in self.roster.present
            ],
            "_guests": self._scenes,
            "_changes": self._guests.changes,
            "_guests_unsaved": self._guests.unsaved(),
        }

    def close(self) -> None:
        """Let every device go."""
        for learner in self.roster.present:
            if learner.device:
                learner.device.end(CLOSED)
        self._guests.close()

    def _refresh(self) -> None:
        for learner in self.roster.present:
            learner.refresh()

    def _regather(self) -> None:
        for activity in self._activities:
            activity.has_news = True
        if self._activity:
            self._activity.gather()
        self._refresh()

    @request()
    def _on_start(self, activity: object, kind: object = None, text: Any = "") -> None:
        """Turn to an activity. One that the class has left goes on from where it was."""
        name = one_of("The activity", activity, ("together", "own", "play"))
        if name == "play":
            found = (each for each in self._activities if isinstance(each, Play))
            self._activity = next(found, None) or self._added(Play(self.roster))
        else:
            self._activity = self._lesson(name, self.materials.get(text) or Material(kind, text))
        if isinstance(self._activity, OwnPace):
            self._activity.wake()
        self._activity.gather()
        self._refresh()

    def _lesson(self, name: str, material: Material) -> Activity:
        """Material whose words were mended, but not its questions, is still the same work."""
        own = OwnWalkthrough if material.layout else OwnQuiz
        kind = Together if name == "together" else own
        for activity in self._activities:
            if isinstance(activity, kind) and activity.material.asks_as(material):
                if activity.material.scene != material.scene:
                    activity.use(material)
                return activity
        if self._marks.room_left < limits.LEARNERS:
            raise CardError("The markbook is full. Download it, and then clear it.")
        return self._added(kind(self.roster, material))

    def _added(self, activity: Activity) -> Activity:
        """The markbook tells pieces of work apart by their titles."""
        taken, first = {each.title for each in self._activities}, activity.title
        titles = (f"{first[:90]} ({number})" if number > 1 else first for number in count(1))
        activity.title = next(title for title in titles if title not in taken)
        self._activities.append(activity)
        return activity

    @request()
    def _on_show(self, digest: object, asked: Any = None) -> None:
        """What the projector asks now. A desk with other material is not followed."""
        together = self._activity
        if isinstance(together, Together) and together.material.scene["digest"] == digest:
            together.show(asked)
            self._refresh()

    @request()
    def _on_vote_again(self, key: object) -> None:
        if isinstance(self._activity, Together):
            self._activity.vote_again(key)
            self._refresh()

    def _play(self) -> Play:
        if not isinstance(self._activity, Play):
            raise CardError("The class is not playing. Press Play first.")
        return self._activity

    @request()
    def _on_games(self, kind: object) -> None:
        self._play().start(kind)
        self._refresh()

    @request()
    def _on_step_through(self, number: object) -> None:
        game = self._play().finished(number)
        if isinstance(game, tennis.Game):
            self._seat("game", unconnected(lambda: RallyStepper(game)))
        else:
            self._seat("game", unconnected(lambda: RoundStepper(game)))

    @request()
    def _on_odds(self) -> None:
        pairs, lab = self._play().pairs(), self._guests.widgets.get("odds")
        if not isinstance(lab, OddsLab):
            self._seat("odds", lab := unconnected(OddsLab))
        lab._put_pairs(pairs)
        lab._tab = CLASS_TAB

    @request()
    def _on_lock(self, locked: object) -> None:
        self.roster.is_locked = locked is True

    @request()
    def _on_rename(self, number: object, name: object) -> None:
        self.roster.rename(self.roster.numbered(number), name)
        self._regather()

    @request()
    def _on_remove(self, number: object) -> None:
        learner = self.roster.numbered(number)
        if learner.device:
            learner.device.end(REMOVED)
        self.roster.present.remove(learner)
        self._regather()

    @request()
    def _on_guest(self, page: object, message: Any = None, traits: object = None) -> None:
        self._guests.hear(page, message, traits)
        if page == "marks" and message and message.get("request") == "resume":
            self._regather()  # Kept marks may be older than this room's answers.

"""Own pace: each learner goes through a quiz or a walkthrough, and the desk sees who is stuck."""

import time
from abc import abstractmethod
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.words import capitalised, counted
from cardwidgets.quiz.questions.own import OwnMove, OwnQuestion
from cardwidgets.quiz.questions.topics import topic_named
from cardwidgets.quiz.results.attempts import Entry
from cardwidgets.room.activities.activity import LATE, Activity
from cardwidgets.room.activities.ballots import marked_screen
from cardwidgets.room.activities.matches import Match
from cardwidgets.room.learners import Learner, Roster
from cardwidgets.room.materials import Material
from cardwidgets.scenes.quiz.asked import asked_scene
from cardwidgets.scenes.room.desk import Group, RoomScene
from cardwidgets.scenes.room.learner import QuestionScreen, Screen
from cardwidgets.scenes.shared import actions
from cardwidgets.scenes.shared.packing import unpack
from cardwidgets.scenes.shared.predictions import SHOWN, Answer
from cardwidgets.walkthrough.blocks.play import Play
from cardwidgets.widgets.requests import request

STUCK_SECONDS = 90
_ANSWERED = "You have already answered that."


@dataclass
class Progress:
    """`page` is a quiz's question. `done` has the entries by place, in the order answered."""

    page: int = 0
    step: int = 0
    since: float = field(default_factory=time.monotonic)
    done: dict[int, Entry] = field(default_factory=dict)
    match: Match | None = None

    def go(self, page: int, step: int = 0) -> None:
        """Any move on is a sign of life."""
        self.page, self.step, self.since = page, step, time.monotonic()


class OwnPace(Activity):
    """What a quiz and a walkthrough share. `_places` name the questions or the pages."""

    _places: list[str]

    def __init__(self, roster: Roster, material: Material) -> None:
        super().__init__(roster)
        self.title = material.title
        self._progress: defaultdict[Learner, Progress] = defaultdict(Progress)
        self._notes: list[str] = []
        self.use(material)

    def use(self, material: Material) -> None:
        """Begin with this, or go on with the same questions in other words."""
        self.material, self.key = material, material.scene["digest"]

    @abstractmethod
    def _topic(self, progress: Progress) -> str:
        """What a learner is working on."""

    def gather(self) -> None:
        super().gather()
        for learner in self.roster.present:
            self._progress.setdefault(learner, Progress())

    def wake(self) -> None:
        """Time spent on something else is not time spent stuck."""
        for progress in self._progress.values():
            progress.since = time.monotonic()

    def hear(self, learner: Learner, name: object, arguments: dict[str, Any]) -> None:
        rest = dict(arguments)
        if rest.pop("key", None) != self.key:
            raise CardError(LATE)
        super().hear(learner, name, rest)

    def _record(self, learner: Learner, place: int, entry: Entry) -> None:
        progress = self._progress[learner]
        progress.done[place], progress.since, self.has_news = entry, time.monotonic(), True

    def entries(self, learner: Learner) -> list[Entry]:
        if learner not in self._progress:
            return []
        done = self._progress[learner].done
        return [done.get(at) or Entry(each) for at, each in enumerate(self.material.questions)]

    def _stuck_on(self, progress: Progress) -> str:
        """Two misses in a row, or a long time at one step."""
        if progress.page == len(self._places) or progress.match:
            return ""
        latest = [*progress.done.values()][-2:]
        if len(latest) == 2 and not any(entry.mark and entry.mark.is_right for entry in latest):
            return topic_named(latest[-1].rule).label
        return self._topic(progress) if time.monotonic() - progress.since > STUCK_SECONDS else ""

    def scene(self) -> RoomScene:
        places = [Group(label=label, names=[]) for label in (*self._places, "Finished")]
        stuck: dict[str, list[str]] = {}
        for learner in self.roster.present:
            progress = self._progress[learner]
            places[progress.page]["names"].append(learner.name)
            if topic := self._stuck_on(progress):
                stuck.setdefault(topic, []).append(learner.name)
        done, count = len(places[-1]["names"]), sum(map(len, stuck.values()))
        who = capitalised(counted(count, "learner")) if count else "Nobody"
        worst = sorted(stuck.items(), key=lambda pair: -len(pair[1]))
        return {
            "activity": "own",
            "material": self.material.scene,
            "progress": {
                "headline": f"{self.title}: {done} of {len(self.roster.present)} finished.",
                "details": f"{who} {'seem' if count > 1 else 'seems'} stuck.",
                "places": places,
                "stuck": [Group(label=label, names=names) for label, names in worst],
                "notes": self._notes,
            },
        }


class OwnQuiz(OwnPace):
    """A question's answer is sent only once the learner has given theirs."""

    def use(self, material: Material) -> None:
        super().use(material)
        self._asked = [asked_scene(question) for question in material.questions]
        self._places = [f"Question {number + 1}" for number in range(len(self._asked))]
        self._marked: dict[tuple[int, Entry], QuestionScreen] = {}

    def _topic(self, progress: Progress) -> str:
        return topic_named(self.material.questions[progress.page].rule).label

    @request()
    def _on_answer(self, learner: Learner, step: object, answer: Any) -> None:
        progress, questions = self._progress[learner], self.material.questions
        place = whole_number("step", step, 0, len(questions) - 1)
        if place in progress.done:
            raise CardError(_ANSWERED)
        if place != progress.page:
            raise CardError("That question has not been asked yet.")
        self._record(learner, place, Entry(questions[place], mark=questions[place].mark(answer)))

    @request()
    def _on_next(self, learner: Learner, step: object) -> None:
        progress = self._progress[learner]
        if step == progress.page:  # A second press goes no further.
            if progress.page not in progress.done:
                raise CardError("Answer this question first.")
            progress.go(progress.page + 1)

    def screen(self, learner: Learner) -> Screen:
        progress, total = self._progress[learner], len(self._asked)
        if (place := progress.page) == total:
            right = sum(bool(e.mark and e.mark.is_right) for e in progress.done.values())
            score = f"You got {right} of {total} right."
            return {"said": {"headline": score, "details": "Your teacher has your answers."}}
        heading, entry = f"Question {place + 1} of {total}", progress.done.get(place)
        shown: QuestionScreen = {"heading": heading, "asked": self._asked[place]}
        if entry:
            if (place, entry) not in self._marked:
                self._marked[place, entry] = marked_screen(entry, heading)
            shown = self._marked[place, entry]
        onward = actions.Action(label="Next", icon="next", request="next", off=not entry)
        onward["arguments"] = {"step": place}
        return {
            "key": self.key,
            "question": shown,
            "revision": place,
            "sheet": self.material.sheets.get(self._asked[place]["sheet"], ""),
            "actions": [{**onward, "look": "primary"} if entry else onward],
        }

    def entries_known(self, learner: Learner) -> list[Entry]:
        """A teacher's own question has its answer in its line."""
        entries = self.entries(learner)
        return [e for e in entries if e.is_done or not isinstance(e.question, OwnQuestion)]


class OwnWalkthrough(OwnPace):
    """A device has the pages as an offline page does, and says which answer was given."""

    def use(self, material: Material) -> None:
        super().use(material)
        assert material.layout
        self._document, self._notes = material.layout.document, [*material.layout.needing_python()]
        self._places = [f"{n}. {page.heading}" for n, page in enumerate(self._document.pages, 1)]
        self._pages = unpack(material.page["_scene"]["deflated"])["pages"]
        items = unpack(material.page["_quiz"]["deflated"])["items"]
        self._codes = [[mark["code"] for mark in item["marks"]] for item in items]
        left_out = ("open", "restart", "present")
        bar = [a for a in material.page["_actions"] if a.get("view") not in left_out]
        self._walk = {**material.page, "_actions": bar}
        for progress in self._progress.values():
            page = min(progress.page, len(self._pages))
            progress.go(page, progress.step if progress.step < self._steps_on(page) else 0)

    def _steps_on(self, page: int) -> int:
        return len(self._pages[page]["links"]) if page < len(self._pages) else 1

    def _answers(self, progress: Progress) -> dict[str, Answer]:
        """As places among each question's marks."""
        given = {at: entry.mark.code if entry.mark else "" for at, entry in progress.done.items()}
        return {
            str(at): self._codes[at].index(code) if code in self._codes[at] else SHOWN
            for at, code in given.items()
        }

    def _topic(self, progress: Progress) -> str:
        return self._places[progress.page]

    def hear(self, learner: Learner, name: object, arguments: dict[str, Any]) -> None:
        match = self._progress[learner].match
        if match and match.takes(name):
            match.hear(learner, name, arguments)
        else:
            super().hear(learner, name, arguments)

    @request()
    def _on_answer(self, learner: Learner, step: object, answer: object) -> None:
        """`answer` is a place among the marks that Python worked out for the question `step`."""
        progress, questions = self._progress[learner], self.material.questions
        place = whole_number("step", step, 0, len(questions) - 1)
        if place in progress.done:
            raise CardError(_ANSWERED)
        question, codes = questions[place], self._codes[place]
        if answer == SHOWN:
            self._record(learner, place, Entry(question, hands={}))
            return
        # A move is answered by a try, and never by a claim that it was right.
        lowest = len(OwnMove.choices) if isinstance(question, OwnMove) else 0
        at = whole_number("An answer", answer, lowest, len(codes) - 1)
        self._record(learner, place, Entry(question, mark=question.mark(codes[at])))

    @request()
    def _on_place(self, learner: Learner, page: object, step: object) -> None:
        number = whole_number("page", page, 0, len(self._pages))
        steps = self._steps_on(number)
        self._progress[learner].go(number, whole_number("step", step, 0, steps - 1))

    @request()
    def _on_play(self, learner: Learner, page: object) -> None:
        """A page's free game, which is against a cat."""
        block = self._document.pages[whole_number("page", page, 0, len(self._pages) - 1)].block
        if not isinstance(block, Play):
            raise CardError("That page has no game.")
        self._progress[learner].match = Match(block.rules, [learner], block.opponent)

    @request()
    def _on_leave(self, learner: Learner) -> None:
        progress = self._progress[learner]
        progress.match, progress.since = None, time.monotonic()

    def screen(self, learner: Learner) -> Screen:
        progress = self._progress[learner]
        if progress.match:
            game = progress.match.screen(learner)
            back = actions.Action(label="Back to the pages", icon="previous", request="leave")
            return {**game, "key": self.key, "actions": [back, *game["actions"]]}
        return {
            "key": self.key,
            "walk": self._walk,
            "walked": {
                "attempt": self.attempts[learner],
                "answers": self._answers(progress),
                "place": {"page": progress.page, "step": progress.step},
            },
        }

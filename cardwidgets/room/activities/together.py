"""Together: the class votes on whatever the projector asks."""

from typing import Any

from cardwidgets.core import limits
from cardwidgets.core.checks import whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.quiz.results.attempts import Entry
from cardwidgets.room.activities.activity import LATE, Activity
from cardwidgets.room.activities.ballots import (
    Ballot,
    MoveBallot,
    PollBallot,
    QuestionBallot,
    WildBallot,
    check_right,
)
from cardwidgets.room.activities.tallies import tally_scene
from cardwidgets.room.learners import Learner, Roster
from cardwidgets.room.materials import Material
from cardwidgets.scenes.quiz.asked import asked_scene
from cardwidgets.scenes.room.desk import RoomScene
from cardwidgets.scenes.room.learner import Screen
from cardwidgets.widgets.requests import request

_TOGETHER, _EARLIER = ", together", "earlier"


class Together(Activity):
    """A learner has one vote each time that a question is put, and their first one counts."""

    def __init__(self, roster: Roster, material: Material) -> None:
        super().__init__(roster)
        self.material = material
        self.title = material.title[: limits.NAME_CHARACTERS - len(_TOGETHER)] + _TOGETHER
        self._ballots: dict[str, Ballot] = {}  # By the desk's key, in the order first asked.
        self._shown, self._sheet = "", ""

    def use(self, material: Material) -> None:
        """The same questions, perhaps on other pages. The votes on each are found again."""
        counted = [ballot for ballot in self._ballots.values() if ballot.counted]
        self._ballots = {f"{_EARLIER} {number}": ballot for number, ballot in enumerate(counted)}
        self.material, self._shown = material, ""

    def _inherit(self, ballot: Ballot) -> Ballot:
        for key, earlier in self._ballots.items():
            if key.startswith(_EARLIER) and earlier.question == ballot.question:
                del self._ballots[key]
                ballot.rounds, ballot.counted = earlier.rounds, earlier.counted
                ballot.was_revealed = earlier.was_revealed
                break
        return ballot

    def show(self, asked: dict[str, Any] | None) -> None:
        """Follow the projector. `asked` has a `key`, and a `page` and `step` or else a `poll`."""
        if asked is None:
            self._shown = ""
            return
        key = str(asked["key"])
        ballot = self._ballots.get(key) or self._inherit(self._ballot(asked))
        right = check_right(asked.get("right"), ballot.size)
        if passed := self._ballots.get(str(asked.get("after"))):
            passed.is_open, passed.was_revealed = False, True
        self._ballots[key], self._shown = ballot, key
        ballot.is_open, ballot.right = not asked.get("closed"), right
        ballot.was_revealed |= not ballot.is_open
        self._sheet = self.material.sheets.get(self._sheet_key(asked, ballot), "")

    def _ballot(self, asked: dict[str, Any]) -> Ballot:
        if poll := asked.get("poll"):
            return PollBallot(poll)
        layout, questions = self.material.layout, self.material.questions
        if layout is None:
            return QuestionBallot(
                questions[whole_number("step", asked["step"], 0, len(questions) - 1)]
            )
        number = whole_number("page", asked["page"], 0, len(layout.scene["pages"]) - 1)
        page = layout.scene["pages"][number]
        step = whole_number("step", asked["step"], 0, len(page["links"]) - 1)
        place, block = page["links"][step].get("question"), page["block"]
        question = None if place is None else layout.asked[place]
        if number in layout.scripts:
            return MoveBallot(layout.scripts[number], step, question)
        if block and block["kind"] == "fourcard":
            return WildBallot(block["steps"][step])
        if question is None:
            raise CardError("Nothing is asked at that step.")
        return QuestionBallot(question)

    def _sheet_key(self, asked: dict[str, Any], ballot: Ballot) -> str:
        layout = self.material.layout
        own = asked_scene(ballot.question)["sheet"] if isinstance(ballot, QuestionBallot) else ""
        if layout is None:
            return own
        page = layout.scene["pages"][asked["page"]]
        return own if page["block"] == {"kind": "quiz"} else page["sheet"]

    def vote_again(self, key: object) -> None:
        """Pressed twice, it puts the question once."""
        ballot = self._ballots.get(self._shown)
        if ballot and ballot.is_open and ballot.rounds[-1] and key == self._shown:
            ballot.rounds.append({})

    def _key(self, name: str) -> str:
        """A device's key says nothing of the question, and changes each time that it is put."""
        ballot = self._ballots[name]
        return f"{ballot.tag} {len(ballot.rounds)}"

    @request()
    def _on_vote(self, learner: Learner, key: object, answer: object) -> None:
        ballot = next((b for name, b in self._ballots.items() if self._key(name) == key), None)
        if ballot is None or not ballot.is_open:
            raise CardError(LATE)
        if learner in ballot.rounds[-1]:
            raise CardError("You have already voted.")
        vote = ballot.rounds[-1][learner] = ballot.read(answer)
        if vote.mark and not ballot.was_revealed:
            ballot.counted.setdefault(learner, vote.mark)
            self.has_news = True

    def screen(self, learner: Learner) -> Screen:
        ballot = self._ballots.get(self._shown)
        if ballot is None:
            said = "Look at the board.", "When there is a question, it will show here."
            return {"said": {"headline": said[0], "details": said[1]}}
        rounds = ballot.rounds[-1:] if ballot.is_open else ballot.rounds[::-1]
        vote = next((votes[learner] for votes in rounds if learner in votes), None)
        screen = ballot.screen(vote)
        if vote and ballot.question and not ballot.is_open:
            if learner not in ballot.counted:
                screen["uncounted"] = "The answer was shown first, so this earns no mark."
            elif ballot.counted[learner] != vote.mark:
                screen["uncounted"] = "Your first vote is the one that is marked."
        return {**screen, "key": self._key(self._shown), "sheet": self._sheet}

    def scene(self) -> RoomScene:
        scene: RoomScene = {"activity": "together", "material": self.material.scene}
        if ballot := self._ballots.get(self._shown):
            scene["tally"] = tally_scene(self._shown, ballot, self.roster.present)
        return scene

    def _entries(self, learner: Learner, *, revealed_only: bool) -> list[Entry]:
        return [
            Entry(ballot.question, mark=ballot.counted.get(learner))
            for ballot in self._ballots.values()
            if ballot.question and ballot.counted and (ballot.was_revealed or not revealed_only)
        ][: len(self.material.questions)]

    def entries(self, learner: Learner) -> list[Entry]:
        return self._entries(learner, revealed_only=False)

    def entries_known(self, learner: Learner) -> list[Entry]:
        return self._entries(learner, revealed_only=True)

"""The kinds of thing that a projector can ask, and the votes on each."""

import secrets
from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from cardwidgets.core import limits
from cardwidgets.core.checks import one_of, whole_number
from cardwidgets.core.errors import CardError
from cardwidgets.core.text import check_text
from cardwidgets.core.words import capitalised
from cardwidgets.quiz.questions.question import Kind, Mark, Question
from cardwidgets.quiz.results.attempts import Entry
from cardwidgets.room.learners import Learner
from cardwidgets.scenes.quiz.asked import AskedScene, QuizPile, asked_scene
from cardwidgets.scenes.quiz.marks import marks_of
from cardwidgets.scenes.quiz.scene import quiz_item
from cardwidgets.scenes.room.learner import MoveScreen, Outcome, QuestionScreen, Screen, WildScreen
from cardwidgets.scenes.walkthrough.rounds import RoundStep
from cardwidgets.scenes.walkthrough.script import ScriptPath
from cardwidgets.scenes.walkthrough.tries import Try
from cardwidgets.tennis.play.moves import Action, Move
from cardwidgets.tennis.rules.cards import in_deck_order, parse_cards, spell
from cardwidgets.tennis.rules.notation import in_a_box

_OVER: Outcome = {"headline": "The vote is over.", "details": "Look at the board."}


class Vote(NamedTuple):
    """An answer in words, and its `place` among the choices that a show of hands would have."""

    label: str
    place: int | None = None
    mark: Mark | None = None
    tried: Try | None = None
    cards: tuple[str, ...] = ()


class Ballot(ABC):
    """One thing that is asked.

    Attributes:
        question: What it counts as in the marks, if it does.
        rounds: The votes each time that it was put.
        counted: Each learner's first vote, if that came before the answer was shown.
    """

    question: Question | None = None
    size = 0  # How many choices a show of hands has.

    def __init__(self) -> None:
        self.rounds: list[dict[Learner, Vote]] = [{}]
        self.counted: dict[Learner, Mark] = {}
        self.is_open, self.was_revealed = True, False
        self.right: list[int] = []
        self.tag = secrets.token_hex(6)

    @abstractmethod
    def read(self, answer: object) -> Vote:
        """What a device sent, judged."""

    @abstractmethod
    def screen(self, vote: Vote | None) -> Screen:
        """While it is open, nothing in this depends on the answer."""

    def is_right(self, vote: Vote) -> bool | None:
        """`None` for a matter of opinion."""
        if vote.tried:
            return vote.tried["right"]
        if vote.mark:
            return vote.mark.is_right
        return vote.place in self.right if self.right else None

    def _said(self, vote: Vote | None) -> Outcome:
        if vote is None:
            return _OVER
        chose, right = f"You chose: {vote.label.rstrip('.')}.", self.is_right(vote)
        if self.is_open or right is None:
            return {"headline": "Your vote is in.", "details": f"{chose} Look at the board."}
        return {"headline": "Right!" if right else "Not quite.", "details": chose, "right": right}

    @property
    def heading(self) -> str:
        """What stands above the question."""
        return "Talk, then vote again." if len(self.rounds) > 1 and self.is_open else ""


class QuestionBallot(Ballot):
    """A question that Python marks."""

    question: Question

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question, self.size = question, len(question.choices)
        self._asked = asked_scene(question)
        # As with hands, the vote is for the winner and not the reason.
        self._asked["choices"] = [{"code": code, "words": w} for code, w in question.choices]
        self._asked["reasons"] = []
        self._revealed: dict[Mark | None, QuestionScreen] = {}

    def read(self, answer: Any) -> Vote:
        mark, codes = self.question.mark(answer), [code for code, _ in self.question.choices]
        choice = mark.code.partition(" because ")[0]
        return Vote(mark.words, codes.index(choice) if choice in codes else 0, mark)

    def screen(self, vote: Vote | None) -> Screen:
        if not self.is_open:
            mark = vote.mark if vote else None
            if mark not in self._revealed:
                self._revealed[mark] = marked_screen(Entry(self.question, mark=mark), "")
            return {"question": self._revealed[mark]}
        shown: QuestionScreen = {"heading": self.heading, "asked": self._asked}
        return {"question": {**shown, "said": self._said(vote)} if vote else shown}


def marked_screen(entry: Entry, heading: str) -> QuestionScreen:
    """A question with its answer, and the learner's own if they gave one."""
    item = quiz_item(entry, ahead=False)
    shown: QuestionScreen = {"heading": heading, "asked": item["asked"], "item": item}
    if entry.mark:
        shown["given"] = marks_of(entry, ahead=False).index(entry.mark)
    return shown


class PollBallot(Ballot):
    """Any other show of hands, in the desk's own words. It earns no mark."""

    def __init__(self, poll: dict[str, Any]) -> None:
        super().__init__()
        self._choices = [str(choice) for choice in poll["choices"]]
        self.size = len(self._choices)
        self._asked: AskedScene = {
            "kind": Kind.NEXT,
            "game": "",
            "fourCard": bool(poll.get("piles")),
            "setting": str(poll.get("setting") or ""),
            "question": str(poll["question"]),
            "piles": [_pile(label, cards) for label, cards in poll.get("piles") or ()],
            "choices": [{"code": str(n), "words": words} for n, words in enumerate(self._choices)],
            "reasons": [],
            "hand": [],
            "sheet": "",
        }

    def read(self, answer: object) -> Vote:
        place = int(one_of("A vote", answer, map(str, range(self.size))))
        return Vote(self._choices[place], place)

    def screen(self, vote: Vote | None) -> Screen:
        shown: QuestionScreen = {"heading": self.heading, "asked": self._asked}
        if vote or not self.is_open:
            shown["said"] = self._said(vote)
        if not self.is_open and self.right:
            shown["right"] = self.right
            if vote and vote.place is not None:
                shown["given"] = vote.place
        return {"question": shown}


def _pile(label: object, cards: list[object]) -> QuizPile:
    names = [str(card) for card in cards]
    spoken = f"{label}: {', '.join(name or 'face down' for name in names)}."
    return {"label": str(label), "spoken": spoken, "cards": names, "choice": None}


class MoveBallot(Ballot):
    """A script's `?`. An answer is an action, and after it any cards."""

    def __init__(self, script: ScriptPath, at: int, question: Question | None) -> None:
        super().__init__()
        self._script, self._at, self.question = script, at, question
        self.size = len(question.choices) if question else 0
        self._asked, self._court = script.steps[at]["asked"], script.steps[at]["court"]

    def read(self, answer: object) -> Vote:
        text = check_text("A move", answer, limits.SHOT_CHARACTERS, one_line=True)
        word, _, typed = text.partition(" ")
        action = Action(one_of("A move", word, [self._asked["action"], *self._asked["calls"]]))
        cards, hand = in_deck_order(parse_cards(in_a_box(typed))), self._asked["choosable"]
        if bool(cards) != (action is self._asked["action"]):
            raise CardError(f"To {action}, choose {'no' if cards else 'some'} cards.")
        if hand and not {str(card) for card in cards} <= {*hand}:
            raise CardError("Choose from the cards in your hand.")
        tried, code = self._script.tried(self._at, action, cards)
        label = spell(cards) if action is Action.PLAY else capitalised(str(Move(0, action, cards)))
        place = mark = None
        if self.question:
            mark = self.question.mark(code)
            place = [each.code for each in self.question.choices].index(code.partition(":")[0])
        return Vote(label, place, mark, tried, tuple(map(str, cards)))

    def screen(self, vote: Vote | None) -> Screen:
        asked = self._asked
        shown: MoveScreen = {
            "setting": self._script.scene["setting"],
            "court": self._court,
            "said": self._said(vote),
            "chosen": [*vote.cards] if vote else [],
        }
        if self.is_open and vote is None:
            shown["said"] = {"headline": self.heading, "details": asked["prompt"]}
            shown["turn"] = {
                "seat": asked["seat"],
                "action": asked["action"],
                "choosable": asked["choosable"],
                "most": asked["most"],
                "calls": asked["calls"],
            }
        elif not self.is_open and vote and (tried := vote.tried):
            details = f"You chose: {vote.label}. {tried['details']}"
            shown["said"] = {**shown["said"], "details": details}
            if "acting" in tried:
                shown["acting"] = tried["acting"]
        return {"move": shown}


class WildBallot(Ballot):
    """What to call a wild. It has no one right answer."""

    def __init__(self, step: RoundStep) -> None:
        super().__init__()
        self._step = step

    def read(self, answer: object) -> Vote:
        return Vote(one_of("A wild", answer, self._step["declared"]))

    def screen(self, vote: Vote | None) -> Screen:
        shown: WildScreen = {"frame": self._step["frame"], "said": self._said(vote)}
        if self.is_open and vote is None:
            shown["task"] = task = self._step["declare"]
            shown["said"] = {"headline": self.heading, "details": task["prompt"]}
        return {"wild": shown}


def check_right(right: object, size: int) -> list[int]:
    """The places of a poll's right choices, as the desk gives them on Reveal."""
    places = right if isinstance(right, list) else []
    return [whole_number("A right choice", place, 0, size - 1) for place in places]

"""What a learner's device shows. Each scene is built up from what that learner may see."""

from typing import Any, NotRequired, TypedDict

from cardwidgets.pictures.acting import Beat
from cardwidgets.scenes.fourcard.frames import FourCardFrame
from cardwidgets.scenes.fourcard.table import ChoiceTask, FourCardTableScene
from cardwidgets.scenes.quiz.asked import AskedScene
from cardwidgets.scenes.quiz.scene import QuizItem
from cardwidgets.scenes.quiz.sentences import SENTENCES as QUIZ_SENTENCES
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.predictions import Answer
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.court import CourtScene, CourtSetting, TurnScene
from cardwidgets.scenes.tennis.table import TennisTableScene
from cardwidgets.scenes.walkthrough.places import Place

SENTENCES = {
    "mixUp": QUIZ_SENTENCES["mixUp"],
    "welcome": "Type your first name, or take a made-up one.",
    "welcomeBack": "Someone else? Type your first name.",
    "seenBy": "Your teacher sees your name and your answers.",
    "iAm": "I am {name}",
    "joining": "Joining…",
    "lost": "This page cannot reach the room. It keeps trying, and will send what you do.",
    "gone": "The room has gone, or your connection has. This page keeps trying.",
    "unreached": "This page cannot reach the room. Check your connection, and ask your teacher.",
}
MADE_UP = [
    f"{look} {animal}"
    for look in ("Brave", "Clever", "Lucky", "Merry", "Quick", "Quiet", "Sunny", "Witty")
    for animal in ("Badger", "Fox", "Heron", "Koala", "Lynx", "Otter", "Panda", "Robin", "Tiger")
]


class Outcome(Statement):
    """What is said to a learner about their vote. Only after Reveal is it `right` or not."""

    right: NotRequired[bool]


class QuestionScreen(TypedDict):
    """A question to answer, unless something is `said`. The `item` comes when it may be marked.

    Where no engine marks it, the `right` choices come instead.
    """

    heading: str
    asked: AskedScene
    said: NotRequired[Outcome]
    item: NotRequired[QuizItem]
    given: NotRequired[int]
    right: NotRequired[list[int]]


class MoveScreen(TypedDict):
    """A move to choose, while there is a `turn`. A shot that was no return is acted out."""

    setting: CourtSetting
    court: CourtScene
    said: Outcome
    turn: NotRequired[TurnScene]
    chosen: list[str]
    acting: NotRequired[list[Beat]]


class WildScreen(TypedDict):
    """A wild to declare, while there is a `task`."""

    frame: FourCardFrame
    said: Outcome
    task: NotRequired[ChoiceTask]


class Walked(TypedDict):
    """How far a learner has got in a walkthrough."""

    attempt: str
    answers: dict[str, Answer]
    place: Place


class Screen(TypedDict, total=False):
    """It has one of `said`, `question`, `move`, `wild`, `walk`, `tennis` and `fourcard`.

    Attributes:
        key: What a request names, so that a late one is refused.
        walk: A walkthrough's traits, as an offline page holds them.
        revision: It goes up with each change to a game.
        uncounted: Why the answer on show is not the one that is marked.
        sheet: What the Rules button shows.
    """

    key: str
    said: Statement
    question: QuestionScreen
    move: MoveScreen
    wild: WildScreen
    walk: dict[str, Any]
    walked: Walked
    tennis: TennisTableScene
    fourcard: FourCardTableScene
    revision: int
    uncounted: str
    sheet: str
    actions: list[Action]


class Farewell(Statement):
    """Why the line has ended. The `button` comes back in, if that is possible."""

    button: str


class LearnerScene(Screen, total=False):
    """`file` is the learner's own results. Before they join, `known` is a kept secret's owner."""

    name: str
    secret: str
    known: str
    file: str
    farewell: Farewell


CLOSED = Farewell(headline="The room has closed.", details="Thanks for playing!", button="")
REMOVED = Farewell(headline="Your teacher has taken you out of the room.", details="", button="")
ELSEWHERE = Farewell(
    headline="You are in the room on another tab.", details="", button="Use this tab"
)

"""What the teacher's desk shows: from the kernel, the shelf; from the server, the room."""

from typing import Any, Literal, NotRequired, TypedDict

from cardwidgets.quiz.questions.random_lines import Difficulty
from cardwidgets.quiz.questions.topics import FOUR_CARD, RULES, TENNIS
from cardwidgets.scenes.shared.actions import Action
from cardwidgets.scenes.shared.words import Option, Statement
from cardwidgets.scenes.walkthrough.places import GuestScene

SHEET = "marks.csv"
NO_MARKS = "Marks come here as the room answers. You can also drop results files here."
SENTENCES = {
    "prepare": "Choose what to teach. Then press Teach, or open the room for your class's devices.",
    "noServer": (
        "This page cannot reach a room's server. If you have just installed cardwidgets, start "
        "Jupyter again. Meanwhile, press Teach and Present, and type in each show of hands."
    ),
    "lost": "The desk cannot reach the room, and keeps trying. You can still download the marks.",
    "keepMarks": "Binder keeps these marks only while this tab is open.",
    "closing": "Close the room? Every device is let go, and the marks stay here.",
    "removing": "Take {name} out of the room? Their answers stay in the marks.",
    "newGames": "Everyone gets a new partner, and games that are not over end.",
    "prepareLive": "The class goes on as it is, until you press Together or Own pace.",
    "prepareOpen": "Choose what to teach. Then press Together or Own pace.",
    "changed": "Give them your changes",
    "other": "Give them “{title}” instead",
    "allRules": "On every printed rule",
    "someRules": "On {count} rules",
    "someRules 1": "On one rule",
    "room": "Room: {count}",
    "withoutKernel": "The room and its marks still work.",
}
NO_ROOM_HERE = (
    "No room can open here: it needs Binder, or Jupyter on your own computer. "
    "Press Teach and Present, and type in each show of hands."
)
ACTIONS = [
    Action(label="Lock the door", view="lock"),
    Action(label="Close the room", view="close"),
    Action(label="Show names", view="names"),
    Action(label="New games", icon="add", view="games"),
    Action(label="Odds lab", icon="chart", view="odds"),
]
Kind = Literal["walkthrough", "quiz"]


class MaterialScene(TypedDict):
    """What a room is given: text, and never code. The `digest` tells one text from another."""

    kind: Kind
    text: str
    title: str
    digest: str


class PaperScene(Option):
    """Something to save and, unless it is a page to use on a screen, to print."""

    prints: bool


class QuizForm(TypedDict):
    """The choices for a new quiz. `rules` are by game."""

    games: list[Option]
    rules: dict[str, list[Option]]
    difficulties: list[Option]


class ShelfScene(TypedDict):
    """What there is to teach. The `chosen` one is also the name of its guest."""

    options: list[Option]
    chosen: str
    about: str
    material: MaterialScene
    papers: list[PaperScene]


class Paper(TypedDict):
    """A page that was asked for."""

    name: str
    html: str


def quiz_form() -> QuizForm:
    """Every rule that a quiz can ask about."""
    games = {"tennis": TENNIS, "fourcard": FOUR_CARD, "both": "Both games"}
    return {
        "games": [Option(value=key, label=name) for key, name in games.items()],
        "rules": {
            key: [
                Option(value=topic.name, label=topic.label)
                for topic in RULES.values()
                if key == "both" or topic.game == name
            ]
            for key, name in games.items()
        },
        "difficulties": [Option(value=str(d), label=d.capitalize()) for d in Difficulty],
    }


class DoorScene(Statement):
    """The way in. `where` says where names go, and `opened` is by the desk's own clock."""

    address: str
    qr: str
    where: str
    locked: bool
    opened: int


class Joined(TypedDict):
    """A learner. One who is `away` has no connection just now."""

    number: int
    name: str
    away: bool


class SpreadRow(TypedDict):
    """One answer, and its votes in words. It is `right` or not only after Reveal."""

    label: str
    votes: str
    right: NotRequired[bool]


class TallyScene(TypedDict):
    """The vote on show. `counts` are by choice, and come with Reveal."""

    key: str
    said: str
    mayRepeat: bool
    counts: list[int]
    spread: list[SpreadRow]
    mixUp: str


class Group(TypedDict):
    """Learners who are at one place, or stuck on one thing."""

    label: str
    names: list[str]


class ProgressScene(Statement):
    """Where a class has got to, at its own pace."""

    places: list[Group]
    stuck: list[Group]
    notes: list[str]


class GameRow(TypedDict):
    """One game."""

    number: int
    players: tuple[str, str]
    score: str
    state: str
    over: bool


class GamesScene(Statement):
    """`game` names the rule sheet. There are `rounds` if the odds lab has any to take."""

    kinds: list[Option]
    rows: list[GameRow]
    game: str
    rounds: bool


class RoomScene(TypedDict, total=False):
    """With no `door` there is no room. Its guests stay with the desk when it has closed."""

    door: DoorScene
    learners: list[Joined]
    activity: Literal["together", "own", "play"]
    material: MaterialScene
    tally: TallyScene
    progress: ProgressScene
    games: GamesScene
    _guests: dict[str, GuestScene]
    _changes: dict[str, dict[str, Any]]
    _guests_unsaved: dict[str, dict[str, Any]]

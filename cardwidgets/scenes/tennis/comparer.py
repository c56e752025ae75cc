"""What `ShotComparer` shows: a comparison, and the ways to change it."""

from functools import lru_cache
from typing import NotRequired, TypedDict

from cardwidgets.core.words import capitalised, say
from cardwidgets.pictures.acting import Beat
from cardwidgets.pictures.tennis_acting import opening
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.scenes.tennis.comparison import (
    ComparisonScene,
    comparison_scene,
    house_rules_reminder,
    rule_tested,
)
from cardwidgets.tennis.rules.cards import parse_cards
from cardwidgets.tennis.rules.chances import return_chance
from cardwidgets.tennis.rules.examples import EXAMPLES
from cardwidgets.tennis.rules.hierarchy import Result
from cardwidgets.tennis.rules.house_rules import Rules, needs_suits, own_questions
from cardwidgets.tennis.rules.shots import Shot, not_in_one_deck
from cardwidgets.tennis.rules.turnarounds import turnarounds
from cardwidgets.tennis.rules.verdicts import Verdict

_HAND_SIZE = 5
# On the rule sheet the second shot always wins, which would give predictions away.
_SWAPPED_FOR_PREDICTING = (1, 2, 4, 7)
_SIDES = ("first", "second")


class Turnaround(TypedDict):
    """A small change to one side's cards, and the shot that it makes."""

    side: int
    words: str
    spoken: str
    shot: str


class ShotBoxScene(TypedDict):
    """The cards that a box names, and why they are no shot, if they are not."""

    picked: str
    message: str


class ComparerScene(TypedDict):
    """What `frontend/tennis/comparer` draws. It has `boxes` where shots can be typed.

    While a box holds no shot, `waiting` stands in place of the verdict, and `loose` of its acting.
    `suits` says whether any rule looks at them.
    """

    comparison: ComparisonScene
    prediction: PredictionScene
    chances: tuple[str, str]
    notInOneDeck: str
    whatIf: str
    turnarounds: list[Turnaround]
    houseRules: Statement | None
    boxes: NotRequired[tuple[ShotBoxScene, ShotBoxScene]]
    waiting: NotRequired[str]
    loose: NotRequired[list[Beat]]
    suits: bool


class ComparerExample(TypedDict):
    """A printed example, in the list of them."""

    label: str
    shots: tuple[str, str]


def comparer_scene(verdict: Verdict) -> ComparerScene:
    """All but the boxes."""
    first, second, is_match = verdict.first, verdict.second, verdict.result is Result.MATCH
    return {
        "comparison": comparison_scene(verdict),
        "prediction": {
            "question": say(
                "Which shot is better, {a} or {b}? Make your guess.", a=first, b=second
            ),
            "choices": ["The first wins", "The second wins", "They match"],
            "right": [list(Result).index(verdict.result)],
            "rule": rule_tested(verdict),
        },
        "chances": (_chance(first, verdict.rules), _chance(second, verdict.rules)),
        "notInOneDeck": not_in_one_deck(first, second),
        "whatIf": "What would break the match?" if is_match else "What would turn it around?",
        "turnarounds": [
            {
                "side": change.side,
                "words": capitalised(change.words),
                "spoken": f"{capitalised(change.words)}, in the {_SIDES[change.side]} cards",
                "shot": str(change.shot),
            }
            for change in turnarounds(verdict)
        ],
        "houseRules": house_rules_reminder(verdict.rules),
        "suits": needs_suits(verdict.rules),
    }


def with_boxes(scene: ComparerScene, boxes: tuple[ShotBoxScene, ShotBoxScene]) -> ComparerScene:
    """The scene of a comparer in which shots can be typed."""
    side = next((side for side, box in zip(_SIDES, boxes, strict=True) if box["message"]), None)
    if side is None:
        return {**scene, "boxes": boxes, "waiting": ""}
    loose = [opening([parse_cards(box["picked"]) for box in boxes])]
    refused = boxes[_SIDES.index(side)]
    needed = f"Nothing to compare yet: the {side} box needs a shot."
    waiting = refused["message"] if refused["picked"] else needed
    return {**scene, "boxes": boxes, "waiting": waiting, "loose": loose}


def examples_scene(*, predicting: bool) -> list[ComparerExample]:
    """The printed examples. Their suits do not matter, so a label leaves them out."""
    examples: list[ComparerExample] = []
    for index, pair in enumerate(EXAMPLES):
        first, second = pair[::-1] if predicting and index in _SWAPPED_FOR_PREDICTING else pair
        ranks = (" ".join(card.rank for card in Shot(shot)) for shot in (first, second))
        label = "Example {}: {} against {}".format(index + 1, *ranks)
        examples.append({"label": label, "shots": (first, second)})
    return examples


@lru_cache(maxsize=16)  # An edit leaves the other shot as it was.
def _chance(shot: Shot, rules: Rules) -> str:
    if own_questions(rules):
        return f"With a house question, the chance of returning {shot} is not worked out."
    chance = return_chance(shot, _HAND_SIZE, rules)
    if chance in (0, 1):
        return f"{'Any' if chance else 'No'} hand of five cards can return {shot}."
    percent = round(100 * chance)
    share = "under 1%" if percent < 1 else "over 99%" if percent > 99 else f"{percent}%"
    return f"A hand of five random cards can return {shot} {share} of the time."

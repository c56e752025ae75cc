"""The whole map, worked out for every house rule on offer, so that it needs no kernel."""

from collections.abc import Sequence
from typing import TypedDict

from cardwidgets.core.words import capitalised
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.words import Option
from cardwidgets.scenes.tennis.comparison import ComparisonScene, comparison_scene, rule_tested
from cardwidgets.scenes.tennis.map.arrows import Arrow, Arrows, key
from cardwidgets.scenes.tennis.map.topics import Topic, topics
from cardwidgets.tennis.rules.cards import in_words
from cardwidgets.tennis.rules.cycles import ring
from cardwidgets.tennis.rules.hierarchy import Result
from cardwidgets.tennis.rules.house_rules import Rules, house_rules
from cardwidgets.tennis.rules.shots import Shot
from cardwidgets.tennis.rules.verdicts import rule_in_words

# They make one ring, hold both kinds of cycle and a match, and feel every house rule.
STARTING_SHOTS = ("A♠", "J♥ Q♠", "K♣", "10♥ 9♥", "2♣ 3♣ 4♣ 5♣", "A♦ 6♦", "J♦", "2♠")

_LONGEST_NAME = 42  # It has to fit in a list on a phone.

OFFERED_RULES = (
    Rules(),
    Rules(number="highest"),
    Rules(allow_match=False),
    Rules(one_suit=True),
    Rules(ace_with_numbers=False),
)


class ArrowScene(TypedDict):
    """The winner is the comparison's first shot. Until it is guessed, it is listed as `asked`."""

    comparison: ComparisonScene
    rule: str
    change: str
    asked: str
    prediction: PredictionScene


class MapRow(TypedDict):
    """How one shot fares against the others: for each of them, by name, the arrow's key."""

    shot: str
    beats: list[Option]
    losesTo: list[Option]
    matches: list[Option]


class MapVariant(TypedDict):
    """The map under one set of house rules."""

    name: str
    barred: list[str]
    arrows: dict[str, ArrowScene]
    topics: list[Topic]
    rows: list[MapRow]


class MapScene(TypedDict):
    """What `frontend/tennis/map` draws. No house rule moves a shot."""

    shots: list[str]
    variants: list[MapVariant]


def map_scene(shots: Sequence[Shot], offered: Sequence[Rules]) -> MapScene:
    """A variant for each set of rules."""
    placed = ring(shots)
    variants = [_variant(Arrows(placed, rules)) for rules in offered]
    return {"shots": [str(shot) for shot in placed], "variants": variants}


def _variant(arrows: Arrows) -> MapVariant:
    changes = house_rules(arrows.rules)
    name = capitalised(changes[0]) if changes else "No house rule"
    return {
        "name": "Your house rules" if len(changes) > 1 or len(name) > _LONGEST_NAME else name,
        "barred": [str(shot) for shot in arrows.barred],
        "arrows": {arrow.key: _arrow(arrow) for arrow in arrows.all},
        "topics": topics(arrows),
        "rows": [_row(shot, arrows) for shot in arrows.shots],
    }


def _arrow(arrow: Arrow) -> ArrowScene:
    verdict = arrow.verdict
    pair = sorted((verdict.first, verdict.second), key=str)
    one, other = map(in_words, pair)
    return {
        "comparison": comparison_scene(verdict),
        "rule": rule_in_words(verdict),
        "change": arrow.change,
        "asked": f"{one} or {other}?",
        "prediction": {
            "question": f"Which shot is better, {one} or {other}?",
            "choices": [f"{one} wins", f"{other} wins", "They match"],
            "right": [2 if verdict.result is Result.MATCH else pair.index(verdict.first)],
            "rule": rule_tested(verdict),
        },
    }


def _row(shot: Shot, arrows: Arrows) -> MapRow:
    beats, loses_to, matches = (
        [Option(value=key(shot, other), label=str(other)) for other in others]
        for others in arrows.around(shot)
    )
    return {"shot": str(shot), "beats": beats, "losesTo": loses_to, "matches": matches}

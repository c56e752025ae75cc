"""Two shots side by side, with the verdict's whole trace."""

from typing import TypedDict

from cardwidgets.pictures.acting import Beat
from cardwidgets.pictures.tennis import winning_cards
from cardwidgets.pictures.tennis_acting import acted
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.words import SourceScene, Statement, source_scene
from cardwidgets.tennis.rules.hierarchy import Result
from cardwidgets.tennis.rules.house_rules import Rules, house_rules
from cardwidgets.tennis.rules.verdicts import Verdict


class ComparisonScene(TypedDict):
    """`marked` has, for each shot, the places of the cards that won it. A loser has none."""

    shots: tuple[str, str]
    marked: tuple[list[int], list[int]]
    result: Result
    headline: str
    explanation: Statement
    acting: list[Beat]
    source: SourceScene
    otherReading: str


def comparison_scene(verdict: Verdict) -> ComparisonScene:
    """The verdict's sentence, and its acting."""
    first, second = (
        [index for index, card in enumerate(shot) if card in deciding]
        for shot, deciding in zip(
            (verdict.first, verdict.second), winning_cards(verdict), strict=True
        )
    )
    return {
        "shots": (str(verdict.first), str(verdict.second)),
        "marked": (first, second),
        "result": verdict.result,
        "headline": verdict.headline,
        "explanation": {"headline": f"{verdict.headline}:", "details": f"{verdict.reason}."},
        "acting": acted(verdict),
        "source": source_scene(verdict.source),
        "otherReading": verdict.other_reading,
    }


def rule_tested(verdict: Verdict) -> str:
    """Its name in `quiz.RULES`. It is empty if a house rule decides."""
    return "" if verdict.source == "house rule" else str([*verdict.rulings, verdict.rule][0])


def return_prediction(question: str, rule: str, *, is_return: bool) -> PredictionScene:
    """Asks whether one shot returns another."""
    choices, right = ["Yes, a return", "No, a fault"], [0 if is_return else 1]
    return {"question": question, "choices": choices, "right": right, "rule": rule}


def house_rules_reminder(rules: Rules) -> Statement | None:
    """The rules that differ from the default, so that no verdict comes as a surprise."""
    changes = house_rules(rules)
    headline = "House rule:" if len(changes) == 1 else "House rules:"
    return {"headline": headline, "details": f"{'; '.join(changes)}."} if changes else None

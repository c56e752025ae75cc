"""The odds lab: the question, the rules as controls, and the exact values."""

from fractions import Fraction
from typing import TypedDict

from cardwidgets.fourcard import Deck, Odds, Outcome, Rules
from cardwidgets.fourcard.rules.deck import by_shape
from cardwidgets.scenes.fourcard.lab.counts import percent
from cardwidgets.scenes.fourcard.lab.forms import (
    DECK_SENTENCES,
    DeckForm,
    RulesForm,
    deck_form,
    described,
)
from cardwidgets.scenes.fourcard.lab.grid import MARKS, GridScene, grid_scene
from cardwidgets.scenes.shared.actions import OPEN, Action, download
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.rule_forms import RuleField, rule_fields, rule_values

QUESTION = (
    "Out of 100 rounds, how many are won straight away, "
    "because the first cards have the same shape and different numbers?"
)
SENTENCES = {
    "guessed": "You guessed {guess}%.",
    "pairs": "{first} × {second} = {pairs} of the pairs.",
    **DECK_SENTENCES,
}
CLASS_TAB = 2
_TABS = ("Experiment", "Every pair", "Class counts", "Deck and rules")
# For a show of hands, each with its highest count in 100. The popular 1 in 4 has its own.
_BANDS = {"Under 15": 14, "15 to 22": 22, "23 to 27": 27, "28 to 40": 40, "Over 40": 100}
_PRESETS = {
    "Our 40 cards": Deck(),
    "No wilds": Deck(wilds=0, blanks=0),
    "One of each": Deck(copies=1, wilds=0, blanks=0),
}


class Exact(TypedDict):
    """An exact value, both ways."""

    fraction: str
    value: float


class LabExample(TypedDict):
    """Two first cards that show what the question means."""

    first: str
    second: str
    words: str


class DeckPreset(TypedDict):
    """A button that fills the form in."""

    name: str
    deck: DeckForm


class LabScene(TypedDict):
    """All that changes only with the rules. An outcome goes by its one-letter mark."""

    about: str
    prediction: PredictionScene
    examples: list[LabExample]
    form: RulesForm
    ruleFields: list[RuleField]
    presets: list[DeckPreset]
    exact: dict[str, Exact]
    exactly: str
    expected: Exact
    grid: GridScene


def _examples(deck: Deck) -> list[LabExample]:
    rows = list(by_shape(deck).values())
    run = max(rows, key=len)
    low = min((row[0] for row in reversed(rows)), key=lambda card: card.number)
    other = next((row[0] for row in reversed(rows) if row is not run), None)
    twin = next((card for row in rows for card in reversed(row) if deck.count(card) > 1), None)
    wild = f"{'wild' if deck.wilds else 'blank'} as {low.shape} {deck.highest}"
    wild_wins = deck.wilds + deck.blanks > 0 and low.number < deck.highest
    also = "So does this" if len(run) > 1 else "This counts"
    examples = [
        (len(run) > 1, run[-1], run[0], "This counts"),
        (
            wild_wins,
            wild,
            low,
            f"{also}: a wild copies the shape",
        ),
        (twin is not None, twin, twin, "Not this: equal cards"),
        (other is not None, other, run[-1], "Not this: two shapes"),
    ]
    return [
        {"first": str(first), "second": str(second), "words": words}
        for possible, first, second, words in examples
        if possible
    ]


def _exact(value: Fraction) -> Exact:
    return {"fraction": str(value), "value": float(value)}


def lab_actions(*, has_counts: bool) -> list[Action]:
    """An exported page leaves out the tabs that only Python could fill in."""
    last_shown = CLASS_TAB if has_counts else CLASS_TAB - 1
    return [
        *(
            Action(label=name, look="tab", sets={"_tab": at}, needsPython=at > last_shown)
            for at, name in enumerate(_TABS)
        ),
        Action(label="Show the exact odds", view="exact"),
        {**download("class-counts.csv"), "needsPython": True},
        OPEN,
    ]


def lab_scene(rules: Rules, odds: Odds) -> LabScene:
    """The prediction's choices are for a show of hands."""
    chances = {outcome: odds.outcomes.get(outcome, Fraction()) for outcome in Outcome}
    asked = chances[Outcome.SAME_SHAPE]
    band = next(i for i, most in enumerate(_BANDS.values()) if round(100 * asked) <= most)
    return {
        "about": described(rules),
        "prediction": {"question": QUESTION, "choices": list(_BANDS), "right": [band]},
        "examples": _examples(rules.deck),
        "form": {**deck_form(rules.deck), "rules": rule_values(rules)},
        "ruleFields": rule_fields(rules),
        "presets": [{"name": name, "deck": deck_form(deck)} for name, deck in _PRESETS.items()],
        "exact": {MARKS[outcome]: _exact(chance) for outcome, chance in chances.items()},
        "exactly": f'The exact chance of "same shape" is {asked}, or {percent(float(asked))}.',
        "expected": _exact(odds.expected_points),
        "grid": grid_scene(rules),
    }

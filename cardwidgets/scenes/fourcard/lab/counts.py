"""Counted rounds with their intervals: the computer's experiment, and a class's real cards."""

from collections import Counter
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import TypedDict

from cardwidgets.core.trials import share_interval
from cardwidgets.core.words import capitalised, counted, listed
from cardwidgets.fourcard import Odds, Outcome, Rules
from cardwidgets.fourcard.experiments.experiment import Experiment
from cardwidgets.fourcard.rules.explanations import OUTCOME_NAMES
from cardwidgets.scenes.fourcard.lab.forms import Counts, described
from cardwidgets.scenes.fourcard.lab.grid import MARKS
from cardwidgets.scenes.shared.words import Statement


class Estimate(TypedDict):
    """A count or a mean, and the 95% interval of the share or the mean behind it."""

    value: float
    low: float
    high: float


class Sample(TypedDict):
    """Some rounds, counted by each outcome's mark."""

    rounds: int
    counts: dict[str, Estimate]


class PairSample(Sample):
    """What one pair of players counted."""

    name: str


class LatestRound(TypedDict):
    """Each seat's cards, and what came of them."""

    sides: list[list[str]]
    result: str


class RunProgress(TypedDict):
    """In rounds."""

    done: int
    asked: int


class ExperimentScene(TypedDict):
    """The rounds played so far."""

    names: dict[str, str]
    history: list[Sample]
    mean: Estimate | None
    latest: LatestRound | None
    progress: RunProgress | None
    finding: Statement | None


class ClassScene(TypedDict):
    """What each pair of players counted with real cards, and all of it pooled.

    `elsewhere` tells of each other deck that has counts.
    """

    names: dict[str, str]
    pairs: list[PairSample]
    pooled: Sample
    elsewhere: list[str]
    finding: Statement | None


def experiment_scene(
    experiment: Experiment, odds: Odds, progress: RunProgress | None = None
) -> ExperimentScene:
    """`progress` is that of a run that is still going on."""
    outcomes = _outcomes(odds, Counter())
    tally, latest = experiment.tally, experiment.latest
    scene: ExperimentScene = {
        "names": _named(outcomes),
        "history": [_sample(counts, outcomes) for counts in experiment.history],
        "mean": _estimate(tally.mean_points, *tally.mean_interval) if tally.rounds > 1 else None,
        "latest": None,
        "progress": progress,
        "finding": _finding("Won on the same shape: {} of {}, or {}.", tally.outcomes),
    }
    if latest:
        result = f"{OUTCOME_NAMES[latest.outcome]}, {latest.points[0]}–{latest.points[1]}"
        scene["latest"] = {"sides": [[*map(str, side)] for side in latest.sides], "result": result}
    if progress:  # The figures change many times a second, and a screen reader would read them all.
        scene["finding"] = {"headline": f"Playing {_rounds(progress['asked'])}…", "details": ""}
    return scene


def class_scene(
    pairs: Sequence[tuple[str, Counts]],
    odds: Odds,
    other_decks: Sequence[tuple[int, Rules]],
) -> ClassScene:
    """`pairs` played with this deck, and so many pairs with each other."""
    pooled: Counts = sum((counts for _, counts in pairs), Counter())
    outcomes, who = _outcomes(odds, pooled), ", in the whole class" if len(pairs) > 1 else ""
    return {
        "names": _named(outcomes),
        "pairs": [{"name": name, **_sample(counts, outcomes)} for name, counts in pairs],
        "pooled": _sample(pooled, outcomes),
        "elsewhere": [
            f"{capitalised(counted(count, 'pair'))} counted with another deck or other rules: "
            f"{described(rules)}"
            for count, rules in other_decks
        ],
        "finding": _finding(f"Won on the same shape{who}: {{}} of {{}}, or {{}}.", pooled),
    }


def work_summary(names: Sequence[str], rounds: int, deck: str) -> str:
    """One line on a lab's work. `deck` describes it, unless it is the one that the cell gave."""
    if not names:
        return f"{_rounds(rounds)} played. {deck}".strip() if rounds else deck
    shown = [*names[:3], f"{len(names) - 3} more"] if len(names) > 4 else names
    return f"The counts of {listed(shown)}."


def percent(share: float) -> str:
    """Halves round up, as they do in the tables that a browser fills in."""
    return f"{Decimal(100 * share).quantize(Decimal('0.1'), ROUND_HALF_UP)}%"


def _outcomes(odds: Odds, seen: Counts) -> list[Outcome]:
    return [o for o in Outcome if o in odds.outcomes or seen[o] or o is Outcome.SAME_SHAPE]


def _named(outcomes: Sequence[Outcome]) -> dict[str, str]:
    return {MARKS[outcome]: OUTCOME_NAMES[outcome] for outcome in outcomes}


def _estimate(value: float, low: float, high: float) -> Estimate:
    return {"value": value, "low": round(low, 5), "high": round(high, 5)}


def _count(counts: Counts, outcome: Outcome) -> Estimate:
    return _estimate(counts[outcome], *share_interval(counts[outcome], counts.total()))


def _sample(counts: Counts, outcomes: Sequence[Outcome]) -> Sample:
    return {"rounds": counts.total(), "counts": {MARKS[o]: _count(counts, o) for o in outcomes}}


def _finding(headline: str, counts: Counts) -> Statement | None:
    if not (rounds := counts.total()):
        return None
    count = _count(counts, Outcome.SAME_SHAPE)
    hits, low, high = count["value"], percent(count["low"]), percent(count["high"])
    return {
        "headline": headline.format(f"{hits:,}", _rounds(rounds), percent(hits / rounds)),
        "details": f"That puts the true chance at about {low} to {high}.",
    }


def _rounds(count: int) -> str:
    return "1 round" if count == 1 else f"{count:,} rounds"

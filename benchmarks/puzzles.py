"""How long a puzzle takes to make, in processor time, and whether a plain search agrees."""

from collections import Counter
from contextlib import suppress
from functools import partial
from statistics import median

from benchmarks.house_rules import PAIRS, USUAL
from benchmarks.ratios import report
from benchmarks.waiting import seconds
from cardwidgets import tennis
from cardwidgets.core.errors import CardError
from cardwidgets.tennis import Puzzle, Rules
from tests.tennis.plain_search import disagreements

COUNT = 300
HOUSES = {
    "one suit": Rules(one_suit=True),
    "draws as played": Rules(shot_draws="as-played"),
    "four draws": Rules(shot_draws=4),
    "nine draws": Rules(shot_draws=9),
    "one extra card": Rules(extra_cards=1),
    "a house question": USUAL,
    "a house question alone": Rules(questions=[PAIRS]),
    "every shot matches": Rules(questions=[]),
}


def make(made: list[Puzzle], shots: int, seed: int, rules: Rules | None = None) -> None:
    with suppress(CardError):
        made.append(tennis.puzzle(shots, seed, rules))


def check(wrong: list[str], puzzle: Puzzle) -> None:
    wrong += [f"{puzzle!r}: {promise}" for promise in disagreements(puzzle)]


def main() -> None:
    wrong: list[str] = []
    for shots in (1, 2, 3):
        made: list[Puzzle] = []
        making = [1000 * seconds(partial(make, made, shots, seed)) for seed in range(COUNT)]
        checking = median(1000 * seconds(partial(check, wrong, puzzle)) for puzzle in made)
        baseline = "a plain search to check one"
        report(f"{shots}-shot, median", median(making), baseline, checking, "ms", "under 300 ms")
        report(f"{shots}-shot, worst", max(making), baseline, checking, "ms", "under 2,000 ms")
        ideas = Counter(puzzle.idea.name for puzzle in made).most_common()
        print(f"  {len(made)} of {COUNT} made:", ", ".join(f"{name} {n}" for name, n in ideas))
    print(f"Disagreements with the plain search: {len(wrong)}", *wrong, sep="\n")
    for name, rules in HOUSES.items():
        made = []
        worst = max(seconds(partial(make, made, shots, 0, rules)) for shots in (1, 2, 3))
        print(f"{name}: made for {[puzzle.shots for puzzle in made]} shots, {worst:.2f} s at worst")
    if wrong:
        raise SystemExit("A puzzle is wrong.")


if __name__ == "__main__":
    main()

"""An odds lab's rules and rounds as texts, for the browser to keep."""

import json
from collections import Counter

from cardwidgets.core.checks import whole_number
from cardwidgets.core.limits import SIMULATED_GAMES
from cardwidgets.core.seeds import Seed
from cardwidgets.fourcard import Outcome
from cardwidgets.fourcard.experiments.experiment import Experiment
from cardwidgets.fourcard.text.records import (
    parse_deck,
    parse_house_rules,
    rules_header,
    write_deck,
)
from cardwidgets.scenes.shared.work import reading_kept_work


def write_experiment(experiment: Experiment) -> str:
    """Its counts are kept, since playing a million rounds again would take minutes."""
    rules, results = experiment.rules, experiment.tally.results
    return json.dumps(
        {
            "deck": write_deck(rules.deck),
            "rules": rules_header(rules),
            "results": [[outcome, *points, times] for (outcome, points), times in results.items()],
            "history": experiment.history,
        }
    )


def parse_experiment(text: str, seed: Seed) -> Experiment:
    """`seed` is for the rounds that are still to be played."""
    with reading_kept_work():
        kept = json.loads(text)
        experiment = Experiment(parse_house_rules(kept["rules"], parse_deck(kept["deck"])), seed)
        results = {(Outcome(o), (int(a), int(b))): _count(n) for o, a, b, n in kept["results"]}
        history = [{Outcome(o): _count(n) for o, n in at.items()} for at in kept["history"]]
        experiment.go_on_from(Counter(results), [Counter(at) for at in history if at])
    return experiment


def _count(rounds: object) -> int:
    return whole_number("A count of rounds", rounds, 1, SIMULATED_GAMES)

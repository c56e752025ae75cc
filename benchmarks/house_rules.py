"""How long a learner waits under invented rules, in processor time."""

from collections.abc import Callable
from functools import partial

from benchmarks.waiting import all_options, report, seconds, simulation
from cardwidgets import tennis
from cardwidgets.core import seeds
from cardwidgets.tennis import HouseQuestion, Rules, Shot, View
from cardwidgets.tennis.bots.steady import cheapest_shot
from cardwidgets.tennis.rules.cards import DECK
from cardwidgets.tennis.rules.turnarounds import turnarounds


def count_pairs(shot: Shot) -> int:
    ranks = [card.rank for card in shot]
    return sum(ranks.count(rank) // 2 for rank in set(ranks))


PAIRS = HouseQuestion("More pairs?", count_pairs)
USUAL = Rules(questions=["extra-cards", PAIRS, "ace", "faces", "number"])
# No shot can be ruled out by its size, and few are returns: the search's worst case.
HARD = Rules(questions=[PAIRS, "number"], allow_match=False)
CHANGES = {
    "two extra cards": Rules(extra_cards=2),
    "more pairs": USUAL,
    "endless, as all shots match": Rules(questions=[]),
    "endless, with a house question": Rules(questions=[PAIRS]),
    "hands of 20, with a house question": Rules(
        questions=[PAIRS, "number"], opening_cards=20, shot_draws="as-played"
    ),
}


def views(size: int) -> list[View]:
    found = []
    for number, table in enumerate(["2", "K Q", "10 10 9 9", "2 2 3 3 4 4 5 5 6 6"] * 2):
        deal = tennis.Game.from_position(((), ()), table, seed=number)
        hand = seeds.shuffled(deal.deck, seeds.generator("house rules", number))[:size]
        rules = (USUAL, HARD)[number // 4]
        found.append(tennis.Game.from_position((hand, ()), deal.table, rules=rules).view(0))
    return found


def main() -> None:
    simulation(200, seed="warm")
    game = seconds(partial(simulation, 200)) / 200
    searches: dict[str, Callable[[View], object]] = {
        "legal_shots": lambda view: list(view.legal_shots()),
        "minimal_shots": View.minimal_shots,
        "steady": cheapest_shot,
        "advise": all_options,
    }
    for size in (12, 40):
        for name, search in searches.items():
            times = [seconds(partial(search, view)) for view in views(size)]
            report(f"{name}, a hand of {size}", times, game)
    chances = [seconds(partial(tennis.return_chance, s, 3, HARD)) for s in ("2", "10 10 9 9")]
    report("return_chance, a hand of 3", chances, game)
    verdicts = (tennis.compare(DECK[1:n], "K♦ K♥ Q♦ Q♥ J♦ J♥", USUAL) for n in (2, 6, 10))
    report("what would turn it around", [seconds(partial(turnarounds, v)) for v in verdicts], game)
    for name, rules in CHANGES.items():
        spent = seconds(partial(tennis.compare_rules, rules, progress=False))
        print(f"compare_rules, {name}: {spent:.1f} s (as long as {spent / game:,.0f} games)")


if __name__ == "__main__":
    main()

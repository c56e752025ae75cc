"""How long a learner waits for the coach, and how simulations scale.

Each question is asked once, in processor time, under every mix of house rules: at match point
under two, and a review under the usual ones. Memory includes the caches. The two workers' ratio
moves by about 0.1 between runs.
"""

import multiprocessing
import time
import tracemalloc
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from itertools import product
from statistics import median

from cardwidgets import tennis
from cardwidgets.core import seeds
from cardwidgets.tennis.rules.cards import DECK

ALL_RULES = [
    tennis.Rules(5, number, match, suit, ace)
    for number in ("sum", "highest")
    for match, suit, ace in product((True, False), repeat=3)
]
SHOTS = ["2", "A", "K", "10 9", "A 10 9", "K Q J", "K 10 9 8", "10 9 8 7 6", "A 2 3 4 5 6 7 8 9 10"]


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.process_time) -> float:
    start = clock()
    work()
    return clock() - start


def report(what: str, times: list[float], game: float) -> None:
    print(
        f"{what:42} usually {1000 * median(times):6.1f} ms, at worst {1000 * max(times):6.1f} ms"
        f" (as long as {max(times) / game:.1f} games of steady)"
    )


def return_chances(size: int) -> list[float]:
    """Each is asked once, so no answer comes from a cache."""
    cases = [
        (s, rules) for s in SHOTS for rules in ALL_RULES if rules.ace_with_numbers or s[0] != "A"
    ]
    return [seconds(partial(tennis.return_chance, shot, size, rules)) for shot, rules in cases]


def advice(size: int, score: tuple[int, int] = (0, 0)) -> list[float]:
    """Every option with its reason, under every house rule, against shots of up to six cards."""
    times = []
    for number, rules in enumerate(ALL_RULES * 7):
        cards = seeds.shuffled(DECK, seeds.generator("waiting", size, number))
        table = [card for card in cards if card.suit == "clubs" and not card.is_ace][: number % 7]
        rest = [card for card in cards if card not in table]
        hands = rest[:size], rest[size : 2 * size][:12]
        view = tennis.Game.from_position(hands, table or None, 0, score, rules=rules).view(0)
        times.append(seconds(partial(all_options, view)))
    return times


def all_options(view: tennis.View) -> object:
    return tennis.advise(view).options


def reviews() -> list[float]:
    games = (tennis.play_out(tennis.Game(f"review {number}")) for number in range(100))
    long = [game.at(200) for game in games if len(game.moves) >= 200][:5]
    return [seconds(partial(tennis.review, game, progress=False)) for game in long]


def simulation(games: int, executor: Executor | None = None, seed: str = "waiting") -> object:
    return tennis.simulate("steady", "steady", games, seed, executor=executor, progress=False)


def on_one_and_two_workers(games: int) -> list[float]:
    """The time on the wall, once the workers have warmed up: the median of five turns each."""
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn) as one, ProcessPoolExecutor(2, spawn) as two:
        runs = [partial(simulation, games, pool) for pool in (one, two)]
        rounds = [[seconds(run, time.perf_counter) for run in runs] for _ in range(6)]
    return [median(times) for times in zip(*rounds[1:], strict=True)]


def kept_per_game(games: int) -> float:
    simulation(games)  # This fills the engine's caches, which are not the result's.
    tracemalloc.start()
    result = simulation(games)
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del result
    return size / games


def main() -> None:
    simulation(400, seed="warm")
    few = seconds(partial(simulation, 200, seed="few"))
    many = seconds(partial(simulation, 2000, seed="many"))
    game = many / 2000
    for size in (5, 10):
        report(f"return_chance, a hand of {size}", return_chances(size), game)
    for size in (5, 10, 30):
        report(f"advise, a hand of {size}", advice(size), game)
        report(f"advise, a hand of {size}, at match point", advice(size, (4, 4)), game)
    report("review, 200 moves", reviews(), game)
    print(f"2,000 games take {many / few:.1f}× as long as 200 ({many:.1f} s against {few:.2f} s)")
    print(f"a simulation keeps {kept_per_game(200):.0f} bytes a game")
    one, two = on_one_and_two_workers(1000)
    print(f"two workers are {one / two:.2f}× as fast as one ({two:.1f} s against {one:.1f} s)")


if __name__ == "__main__":
    main()

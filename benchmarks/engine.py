"""The engine against other card engines, its import against python-chess, and long records.

Decisions are the median of five one-second turns, in processor time. Ours are whole simulations,
and the baselines are bare loops of random moves.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from typing import Any

import pyspiel
from rlcard.games.doudizhu.game import DoudizhuGame
from rlcard.games.uno.game import UnoGame

import cardwidgets as cw
from benchmarks.ratios import report
from cardwidgets import tennis

ROUNDS = 5


def a_second(play: Callable[[], int]) -> float:
    """Decisions a second of processor time. `play` plays some games, and counts its decisions."""
    start, decisions = time.process_time(), 0
    while (spent := time.process_time() - start) < 1:
        decisions += play()
    return decisions / spent


def steady(random: Random) -> int:
    """New deals each time, with the views, the checks and the summaries of a real simulation."""
    return tennis.simulate("steady", "steady", 50, random.random(), progress=False).decisions


def rlcard(game: Any, random: Random) -> int:
    state, decisions = game.init_game()[0], 0
    while not game.is_over():
        state, _ = game.step(random.choice(state.get("legal_actions") or state["actions"]))
        decisions += 1
    return decisions


def open_spiel(game: Any, random: Random) -> int:
    """Its deal is made of chance moves, which take time but are not decisions."""
    state, decisions = game.new_initial_state(), 0
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(random.choice(state.legal_actions()))
    return decisions


def decisions() -> None:
    random = Random(1)
    players = {
        "ours": partial(steady, random),
        "RLCard's Dou Dizhu": partial(rlcard, DoudizhuGame(), random),
        "RLCard's UNO": partial(rlcard, UnoGame(), random),
        "OpenSpiel's dou_dizhu": partial(open_spiel, pyspiel.load_game("dou_dizhu"), random),
    }
    # They take turns, so that a slow spell falls on all alike.
    rounds = [[a_second(play) for play in players.values()] for _ in range(ROUNDS)]
    ours, *theirs = map(median, zip(*rounds, strict=True))
    targets = ("at least 5", "reaching for 1", "no target")
    for name, rate, target in zip(list(players)[1:], theirs, targets, strict=True):
        report("Decisions", ours, name, rate, "a second", target)


def import_ms(cache: str, statement: str) -> float:
    """With bytecode kept in `cache`, as an installed package has it. A checkout may have none."""
    clock = "time.perf_counter()"
    code = f"import time; start = {clock}; {statement}; print(1000 * ({clock} - start))"
    return float(
        subprocess.check_output([sys.executable, "-E", "-X", f"pycache_prefix={cache}", "-c", code])
    )


def imports() -> None:
    statements = "from cardwidgets.tennis import Game", "import chess"
    with tempfile.TemporaryDirectory() as cache:
        rounds = [[import_ms(cache, statement) for statement in statements] for _ in range(21)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    report(statements[0], ours, statements[1], theirs, "ms", "at most 1")


def reopening_ms(game: tennis.Game) -> float:
    start = time.process_time()
    cw.loads(game.to_text())
    return 1000 * (time.process_time() - start)


def records() -> None:
    long = tennis.play_out(tennis.Game(seed=1, rules=tennis.Rules(points_to_win=99)))
    games = long.at(1600), long.at(160)
    many, few = map(median, zip(*(map(reopening_ms, games) for _ in range(21)), strict=True))
    report("Saving and opening 1,600 moves", many, "160", few, "ms", "at most 12")


def main() -> None:
    decisions()
    imports()
    records()

"""Refines the weights of the coach, and so of the bot `strong`: python -m tools.tune_coach

First the merit, starting from the weights that ship (see coach_merit.py). Then the forecast: a
logistic regression on who won, in games of the tuned bot against itself.
`--rounds 0` fits only that.
"""

import argparse
import json
from concurrent.futures import Executor, ProcessPoolExecutor
from itertools import chain
from math import isfinite
from operator import mul
from pathlib import Path

import numpy as np

from cardwidgets.tennis.coach.evaluation import Evaluator, best_of
from cardwidgets.tennis.coach.factors import Factors
from cardwidgets.tennis.coach.forecasts import Setting, Stage, stage_of
from cardwidgets.tennis.coach.weights import WEIGHTS, Weights, shipped_weights
from cardwidgets.tennis.play.game import make_move
from tools.coach_merit import any_start, tune_merit

PULL = 5  # Towards zero. Moments of one game are much alike, so there are fewer than there seem.


def watched(weights: Weights, number: int) -> list[tuple[Setting, Stage, float, bool]]:
    """Moments of a game of the bot against itself, each with its chance of ending the game at
    once, and whether that player won. Every third moment is used."""
    game, moments = any_start(f"forecast {number}"), []
    while (seat := game.turn) is not None:
        evaluator = Evaluator(game.view(seat), weights)
        best = best_of(evaluator.sensible(hurried=True))
        if (len(game.moves) + number) % 3 == 0:
            other = Evaluator(game.view(1 - seat), weights)
            for each, move in ((evaluator, best), (other, other.waiting())):
                if isfinite(move.merit):
                    setting = each.setting(sum(map(mul, move.factors, each.weights)))
                    stage, outright = stage_of(each.view), each.outright(move.shot)
                    moments.append((setting, stage, outright, each.view.seat))
        make_move(game, best.action, best.cards)
    return [(*moment[:3], moment[3] == game.winner) for moment in moments]


def fit_forecast(weights: Weights, games: int, pool: Executor) -> Weights:
    played = pool.map(watched, [weights] * games, range(games), chunksize=10)
    settings, stages, outright, won = (
        np.array(column, float) for column in zip(*chain.from_iterable(played), strict=True)
    )
    terms = (settings[:, :, None] * stages[:, None, :]).reshape(len(won), -1)
    fitted = np.zeros(terms.shape[1])
    for _ in range(20):  # Fisher's scoring.
        later = 1 / (1 + np.exp(-terms @ fitted))
        chances = outright + (1 - outright) * later
        share = later / chances
        curve = (terms.T * share * later * (1 - chances)) @ terms + PULL * np.eye(len(fitted))
        fitted += np.linalg.solve(curve, ((won - chances) * share) @ terms - PULL * fitted)
    rows = fitted.round(3).reshape(len(Setting._fields), -1).tolist()
    return weights._replace(forecast=tuple(Stage(*row) for row in rows))


def save(weights: Weights, path: Path) -> None:
    """A row to a line, so that it reads as a table."""
    parts = []
    for part, names in (("merit", Factors._fields), ("forecast", Setting._fields)):
        rows = zip(names, getattr(weights, part), strict=True)
        lines = ",\n".join(f'    "{name}": {json.dumps(row)}' for name, row in rows)
        parts.append(f'  "{part}": {{\n{lines}\n  }}')
    path.write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Refine the coach's weights.")
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--games", type=int, default=300, help="games in each round")
    parser.add_argument("--forecast-games", type=int, default=4000)
    parser.add_argument("--workers", type=int)
    parser.add_argument("--output", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        weights = tune_merit(shipped_weights(), options.rounds, options.games, pool)
        save(fit_forecast(weights, options.forecast_games, pool), options.output)


if __name__ == "__main__":
    main()

"""Fits the weights of a move's merit, by playing against several styles.

In each round `strong` plays some games, a critic learns how its moves turn out, and the weights
take a step of least squares towards the critic's differences between moves that were nearly chosen.
"""

from collections import deque
from concurrent.futures import Executor
from math import cosh, exp, isfinite, log
from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks import strength
from cardwidgets.tennis import Game
from cardwidgets.tennis.bots.bot import BotLike, check_bot, take_turn
from cardwidgets.tennis.coach.evaluation import Evaluator, RatedMove, ranked
from cardwidgets.tennis.coach.factors import Factors
from cardwidgets.tennis.coach.weights import LEAST, Situation, Weights
from cardwidgets.tennis.play.game import make_move
from cardwidgets.tennis.rules.cards import DECK
from tools.coach_critic import Array, Critic, padded, sight


class Partner(NamedTuple):
    """A style, its share of the games, and what each move takes from a win, to keep games short."""

    bot: BotLike
    share: float
    hurry: float


PARTNERS = [
    Partner("steady", 8, 0.0012),
    Partner(strength.shortest, 2, 0.0012),
    Partner(strength.frugal, 3, 0.0007),
    Partner(strength.thrifty, 1, 0.0006),
    Partner(strength.Letter(), 0.5, 0.0006),
    Partner(strength.Hoarder(), 1, 0.0003),
    Partner(strength.smasher, 3, 0.003),
    Partner("strong", 4, 0.0005),
]
CHOSEN = ("glut", "free_point")  # They end endless rallies, and never refuse a free point.
LONGEST_GAME = 1000
CLOSE, FAR = 0.02, 0.3  # Gaps in merit over which moves are usually, and rarely, tried.
TRUST = 0.75  # In how the game went, as against the critic's word on the next move.
STEP, PULL = 0.08, 3e-5  # The pull is towards the first weights, and stops twin factors drifting.
KEPT_ROUNDS = 6


class Bout(NamedTuple):
    """One game from seat 0: each table has a row for each move that was nearly chosen."""

    won: bool
    length: int
    turns: list[tuple[int, int, float]]  # Two rows, made and best, and what the wait after leaves.
    sights: Array
    factors: Array
    situations: Array
    rows: Array  # Its turn's number, merit, share of that turn's attention, and the turn's stake.


def bout(weights: Weights, seed: str) -> Bout:
    game, random = any_start(seed), Random(f"{seed} choices")
    partner = random.choices(PARTNERS, [each.share for each in PARTNERS])[0]
    bot, style = check_bot(partner.bot), [each is partner for each in PARTNERS]
    sights, factors, situations, turns, steps = [], [], [], [], []
    rows: list[tuple[int, float, float, float]] = []
    while (seat := game.turn) is not None and len(game.moves) < LONGEST_GAME:
        if seat:
            take_turn(game, bot)
            continue
        evaluator = Evaluator(game.view(0), weights)
        moves = ranked(evaluator.sensible())
        made, looks = _choose(moves, random)
        if not made.loses:
            # A floor holds these weights, so fitting them here would do nothing.
            free = [weight > least for weight, least in zip(evaluator.weights, LEAST, strict=True)]
            turns.append((len(rows) + [*looks].index(made), len(rows)))
            steps.append(len(game.moves))
            for move, share in looks.items():
                sights.append([*sight(game, evaluator, move), *style])
                factors.append(np.multiply(padded(move.factors), free))
                situations.append(evaluator.situation)
                merit = move.merit if isfinite(move.merit) else 0
                rows.append((len(turns) - 1, merit, share, _stake(*evaluator.needs)))
        make_move(game, made.action, made.cards)
    waits = (1 - partner.hurry) ** np.diff([*steps, len(game.moves)])
    timed = [(*turn, wait) for turn, wait in zip(turns, waits.tolist(), strict=True)]
    tables = (np.array(table, np.float32) for table in (sights, factors, situations, rows))
    return Bout(game.winner == 0, len(game.moves), timed, *tables)


def any_start(seed: str) -> Game:
    """A deal, or in one game of three any score and hands: learners go where `strong` does not."""
    random = Random(seed)
    if random.random() > 1 / 3:
        return Game(seed)
    cards = random.sample(DECK, len(DECK))
    sizes = [random.randint(1, 7) + random.randint(0, 1) * random.randint(0, 7) for _ in range(2)]
    hands, score = (
        (cards[: sizes[0]], cards[-sizes[1] :]),
        (random.randrange(5), random.randrange(5)),
    )
    return Game.from_position(hands, None, random.randrange(2), score, seed=seed)


def _choose(moves: list[RatedMove], random: Random) -> tuple[RatedMove, dict[RatedMove, float]]:
    """The move to make, and those for the critic, best first, each with its share."""
    best = moves[0]
    if not isfinite(best.merit):
        return best, {best: 1}
    gaps = {move: move.merit - best.merit for move in moves if isfinite(move.merit)}
    reach = FAR if random.random() < 1 / 70 else 0.4 * CLOSE
    made = max(gaps, key=lambda move: gaps[move] - reach * log(random.expovariate(1)))
    shares = {move: exp(gap / CLOSE) + 0.005 * exp(gap / FAR) for move, gap in gaps.items()}
    # A move with a small share is seldom looked at, and then counts for more.
    looks = {m: max(share, 0.1) for m, share in shares.items() if random.random() < 10 * share}
    return made, looks | {made: looks.get(made, 0)}


def _stake(mine: int, theirs: int) -> float:
    """Roughly, the chance of winning that one unit of merit is worth at this score."""
    return 0.75 / (2 + 2 * cosh(0.6 * (mine - theirs) - 0.3))


def _lessons(played: Bout, critic: Critic) -> tuple[Array, Array]:
    """The moves that were made, and how each turned out, by TD(λ)."""
    said, outcome, outcomes = critic.outcomes(played.sights), float(played.won), []
    for made, best, wait in reversed(played.turns):
        outcome *= wait
        outcomes.append(outcome)
        # What followed a move made only to explore says nothing of the moves before it.
        explored = played.rows[best, 1] - played.rows[made, 1] > 2 * CLOSE
        outcome = said[best] if explored else TRUST * outcome + (1 - TRUST) * said[made]
    made_rows = [turn[0] for turn in reversed(played.turns)]
    return played.sights[made_rows], np.array(outcomes, np.float32)


def _errors(played: Bout, critic: Critic) -> tuple[Array, Array]:
    """Within each turn: how the moves' terms differ, and how far the merits are from the critic."""
    turn, merit, share, stake = played.rows.T
    turn = turn.astype(int)
    starts = np.flatnonzero(np.diff(turn, prepend=-1))
    share = share / np.add.reduceat(share, starts)[turn]
    both = np.column_stack([played.factors, critic.outcomes(played.sights) / stake - merit])
    both -= np.add.reduceat(both * share[:, None], starts)[turn]
    both *= np.sqrt(4 * share * stake)[:, None]
    terms = both[:, :-1, None] * played.situations[:, None, :]
    real = (share > 0) & (share < 1)
    return terms.reshape(len(both), -1)[real], both[real, -1]


def tune_merit(weights: Weights, rounds: int, games: int, pool: Executor) -> Weights:
    """The first sixth of the rounds only teach the critic. The last quarter are averaged."""
    first = table = np.array(weights.merit).ravel()
    free = np.repeat([name not in CHOSEN for name in Factors._fields], len(Situation._fields))
    recent: deque[list[Bout]] = deque(maxlen=KEPT_ROUNDS)
    critic, curve, path = None, np.zeros((free.sum(), free.sum())), [first]
    for number in range(rounds):
        seeds = [f"tuning {number} {game}" for game in range(games)]
        bouts = pool.map(bout, [_with(weights, table)] * games, seeds, chunksize=5)
        played = [each for each in bouts if each.turns]  # Some are over before the first choice.
        recent.append(played)
        critic = critic or Critic(played[0].sights.shape[1], np.random.default_rng(0))
        lessons = [_lessons(each, critic) for kept in recent for each in kept]
        sights, outcomes = map(np.concatenate, zip(*lessons, strict=True))
        critic.learn(sights, outcomes, 1e-4 + 1.5e-3 * (1 - number / rounds))
        terms, errors = map(np.concatenate, zip(*(_errors(b, critic) for b in played), strict=True))
        terms = terms[:, free]
        curve += (terms.T @ terms / len(terms) - curve) / min(number + 1, 6)
        if number >= rounds // 6:
            slope = terms.T @ errors / len(terms) - PULL * (table - first)[free]
            table = table.copy()
            table[free] += STEP * np.linalg.solve(curve + PULL * np.eye(len(curve)), slope)
        path.append(table)
        won, length = np.mean([each[:2] for each in played], axis=0)
        print(f"round {number}: won {won:.1%} in {length:.0f} moves", flush=True)
    return _with(weights, np.mean(path[-1 - rounds // 4 :], axis=0).round(3))


def _with(weights: Weights, table: Array) -> Weights:
    rows = table.reshape(len(Factors._fields), -1).tolist()
    return weights._replace(merit=tuple(Situation(*row) for row in rows))

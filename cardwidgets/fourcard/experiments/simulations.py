"""Experiments: real games and rounds, played through the engine and counted."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache
from math import inf, sqrt
from typing import NamedTuple

from cardwidgets.core import workers
from cardwidgets.core.checks import one_of, whole_number
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.own_code import seeded_global_random
from cardwidgets.core.players import Players, check_seat
from cardwidgets.core.runs import Run, remarks
from cardwidgets.core.seeds import Seed, check_seed, derived_seed
from cardwidgets.core.trials import Z_95, Interval, check_games, share_interval
from cardwidgets.fourcard.bots import BOTS, Bot, BotLike, bot_name, check_bots, play_out
from cardwidgets.fourcard.play.game import Game
from cardwidgets.fourcard.rules.chances import Result, totals
from cardwidgets.fourcard.rules.house_rules import Rules, check_rules
from cardwidgets.fourcard.rules.scoring import Outcome, Points


class Summary(NamedTuple):
    """What a simulation keeps of one game."""

    number: int
    winner: int | None
    points: Points
    rounds: tuple[Result, ...]


@cache
def _shared(outcome: Outcome, points: Points) -> Result:
    """A million games hold the same few results."""
    return outcome, points


class Pairing(NamedTuple):
    """Two bots, and all else that decides their games."""

    bots: tuple[Bot, Bot]
    seed: Seed
    rules: Rules

    @property
    def players(self) -> Players:
        """The bots' names, told apart if they are the same."""
        first, second = (bot_name(bot)[:90] for bot in self.bots)
        return (first, second) if first != second else (f"{first} 1", f"{second} 2")

    @property
    def own_bots(self) -> list[str]:
        """The names of those that are not built in."""
        return [bot_name(bot) for bot in self.bots if bot not in BOTS.values()]

    def deal(self, number: int) -> Game:
        """Game `number`, before its first move."""
        return Game(derived_seed(self.seed, "game", number), self.players, self.rules)

    def play(self, game: Game, number: int) -> tuple[Summary, None]:
        """Play the game that `deal` gave to its end. No bot forfeits."""
        with seeded_global_random(self.seed, number) if self.own_bots else nullcontext():
            play_out(game, self.bots)
        rounds = tuple(_shared(scored.outcome, scored.points) for scored in game.rounds)
        return Summary(number, game.winner, game.score, rounds), None

    def packed(self) -> bytes:
        """The match, for a worker."""
        return workers.packed(self, "A bot")


@dataclass(repr=False)
class Tally:
    """Counts of rounds. Its 95% intervals take the rounds as independent.

    Attributes:
        results: How many rounds ended in each `(outcome, points)`.
    """

    results: Counter[Result] = field(default_factory=Counter, kw_only=True)

    @property
    def rounds(self) -> int:
        """How many rounds were played."""
        return self.results.total()

    @property
    def outcomes(self) -> Counter[Outcome]:
        """How many rounds had each outcome, such as `outcomes["tie"]`."""
        return Counter(totals((outcome, times) for (outcome, _), times in self.results.items()))

    @property
    def points(self) -> Counter[Points]:
        """How many rounds had each score, by seat."""
        return Counter(totals((points, times) for (_, points), times in self.results.items()))

    def share(self, outcome: str) -> float:
        """The share of rounds that had this outcome."""
        return self.outcomes[one_of("outcome", outcome, Outcome)] / max(self.rounds, 1)

    def interval(self, outcome: str) -> Interval:
        """The 95% confidence interval for the chance of this outcome."""
        return share_interval(self.outcomes[one_of("outcome", outcome, Outcome)], self.rounds)

    @property
    def mean_points(self) -> float:
        """What a player scored in a round, on average."""
        total = sum(sum(points) * times for points, times in self.points.items())
        return total / 2 / max(self.rounds, 1)

    @property
    def mean_interval(self) -> Interval:
        """The 95% confidence interval for the expected points. It needs two rounds or more."""
        mean, rounds = self.mean_points, self.rounds
        if rounds < 2:
            return 0.0, inf
        squares = sum((sum(points) / 2 - mean) ** 2 * n for points, n in self.points.items())
        reach = Z_95 * sqrt(squares / (rounds - 1) / rounds)
        return max(mean - reach, 0.0), mean + reach


@dataclass(repr=False)
class Simulation(Tally):
    """What `simulate` counted. It keeps no games, but can play any of them again.

    Attributes:
        wins: The games that each bot won, in the order the bots were given.
        draws: The games with equal totals.
        interrupted: Who was thinking when the run was interrupted, or `""`.
        unrepeatable: Which bot used Python's global `random` on a thread, or `""`.
    """

    games: int
    seed: Seed
    rules: Rules
    bots: tuple[Bot, Bot]
    wins: tuple[int, int]
    draws: int
    interrupted: str
    unrepeatable: str
    _summaries: list[Summary]

    @property
    def players(self) -> Players:
        """The bots' names, told apart if they are the same."""
        return Pairing(self.bots, self.seed, self.rules).players

    def win_interval(self, seat: int) -> Interval:
        """The 95% confidence interval for the chance that this seat wins a game."""
        return share_interval(self.wins[check_seat(seat)], self.games)

    def rows(self) -> list[dict[str, object]]:
        """One dictionary for each game, as `pandas.DataFrame` and `csv.DictWriter` take them.

        `winner` is `None` after a draw. Each outcome has a column that counts its rounds.
        """
        names = self.players
        return [
            {
                "game": number,
                "first": names[0],
                "second": names[1],
                "winner": None if winner is None else names[winner],
                "first_points": points[0],
                "second_points": points[1],
                "rounds": len(rounds),
                **{kind.name.lower(): sum(o is kind for o, _ in rounds) for kind in Outcome},
            }
            for number, winner, points, rounds in self._summaries
        ]

    def game(self, index: int) -> Game:
        """One of the games, from 0, played again."""
        last = self._summaries[-1].number if self._summaries else 0
        match = Pairing(self.bots, self.seed, self.rules)
        game = match.deal(number := whole_number("index", index, 0, last))
        match.play(game, number)
        return game

    def figures(self) -> list[tuple[str, str, str, str]]:
        """The figures as text: what was counted, how often, its share and its interval."""

        def row(name: str, hits: int, trials: int) -> tuple[str, str, str, str]:
            low, high = share_interval(hits, trials)
            return name, f"{hits:,}", f"{hits / max(trials, 1):.1%}", f"{low:.1%} to {high:.1%}"

        counts, (low, high) = self.outcomes, self.mean_interval
        winners = zip(self.players, self.wins, strict=True)
        return [
            *(
                row(f"Rounds: {o.replace('-', ' ')}", counts[o], self.rounds)
                for o in Outcome
                if counts[o]
            ),
            (
                "Average points in a round",
                "",
                f"{self.mean_points:.2f}",
                f"{low:.2f} to {high:.2f}",
            ),
            *(row(f"Games won by {name}", wins, self.games) for name, wins in winners),
            row("Games drawn", self.draws, self.games),
        ]

    def __str__(self) -> str:
        rows = [("", "count", "share", "95% interval"), *self.figures()]
        width = max(len(row[0]) for row in rows)
        lines = [f"{a:<{width}} {b:>11} {c:>7}  {d}" for a, b, c, d in rows]
        lines += filter(None, [self.interrupted, self.unrepeatable])
        return "\n".join([f"{self.games:,} games, {self.rounds:,} rounds", *lines])

    def __repr__(self) -> str:
        counts = f"{self.games:,} games, wins {self.wins}, {self.draws:,} drawn"
        return f"<Simulation: {counts}{remarks(self.interrupted, self.unrepeatable)}>"

    _repr_html_ = drawn_by("fourcard.simulation_picture")


def simulate(
    games: int = 1_000,
    seed: Seed | None = None,
    rules: Rules | None = None,
    executor: Executor | None = None,
    *,
    bots: Sequence[BotLike] = ("standard", "standard"),
    progress: bool = True,
) -> Simulation:
    """Play whole games between two bots, and count what happens.

    A bot is `"standard"`, `"strong"`, or a function from a view to a declaration. A
    `concurrent.futures` executor shares out the games, and the same seed gives the same result.
    Interrupting the run gives the games finished so far.
    """
    match = Pairing(check_bots(bots), check_seed(seed), check_rules(rules))
    run = Run([match], check_games(games))
    run.play(executor, progress)
    summaries = run.played[0].summaries
    winners = Counter(summary.winner for summary in summaries)
    return Simulation(
        games=len(summaries),
        seed=match.seed,
        rules=match.rules,
        bots=match.bots,
        wins=(winners[0], winners[1]),
        draws=winners[None],
        interrupted=run.interrupted,
        unrepeatable=run.unrepeatable,
        _summaries=summaries,
        results=Counter(result for summary in summaries for result in summary.rounds),
    )

"""Experiments: real games and rounds, played through the engine and counted."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import Executor, Future
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from math import inf, sqrt

from cardwidgets.core import own_code, workers
from cardwidgets.core.checks import one_of, true_or_false, whole_number
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.players import Players, check_seat
from cardwidgets.core.seeds import Seed, check_seed, derived_seed, generator
from cardwidgets.core.trials import Z_95, Interval, check_games, progress_bar, share_interval
from cardwidgets.fourcard.bots import BOTS, Bot, BotLike, bot_name, check_bots, play_on
from cardwidgets.fourcard.play.game import Game
from cardwidgets.fourcard.rules.chances import Result, totals
from cardwidgets.fourcard.rules.house_rules import Rules, check_rules
from cardwidgets.fourcard.rules.scoring import Outcome, Points

_LARGEST_BATCH = 500
# The rounds' results, the games' winners, and whether a bot drew luck that was not seeded.
Batch = tuple[Counter[Result], Counter[int | None], bool]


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
        unrepeatable: Which bot used Python's global `random` on a thread, or `""`.
    """

    games: int
    seed: Seed
    rules: Rules
    bots: tuple[Bot, Bot]
    wins: tuple[int, int] = (0, 0)
    draws: int = 0
    unrepeatable: str = ""

    @property
    def players(self) -> Players:
        """The bots' names, told apart if they are the same."""
        first, second = (bot_name(bot)[:90] for bot in self.bots)
        return (first, second) if first != second else (f"{first} 1", f"{second} 2")

    def win_interval(self, seat: int) -> Interval:
        """The 95% confidence interval for the chance that this seat wins a game."""
        return share_interval(self.wins[check_seat(seat)], self.games)

    def game(self, index: int) -> Game:
        """One of the games, from 0, played again."""
        return self._play(whole_number("index", index, 0, self.games - 1), self.players)

    def _play(self, index: int, players: Players) -> Game:
        seed = derived_seed(self.seed, "game", index)
        with nullcontext() if self._is_ours else own_code.seeded_global_random(self.seed, index):
            return play_on(Game(seed, players, self.rules), self.bots, generator(seed, "picks"))

    @property
    def _is_ours(self) -> bool:
        return all(bot in BOTS.values() for bot in self.bots)

    def figures(self) -> list[tuple[str, str, str, str]]:
        """The figures as text: what was counted, how often, its share and its interval."""

        def row(name: str, hits: int, trials: int) -> tuple[str, str, str, str]:
            low, high = share_interval(hits, trials)
            return name, f"{hits:,}", f"{hits / trials:.1%}", f"{low:.1%} to {high:.1%}"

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
        lines += filter(None, [self.unrepeatable])
        return "\n".join([f"{self.games:,} games, {self.rounds:,} rounds", *lines])

    def __repr__(self) -> str:
        luck = ", cannot be repeated" if self.unrepeatable else ""
        return f"<Simulation: {self.games:,} games, wins {self.wins}, {self.draws:,} drawn{luck}>"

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
    """
    result = Simulation(check_games(games), check_seed(seed), check_rules(rules), check_bots(bots))
    batches, pool = workers.batches(result.games, _LARGEST_BATCH), workers.check_executor(executor)
    futures: list[Future[Batch]] = []
    winners: Counter[int | None] = Counter()
    own = [bot_name(bot) for bot in result.bots if bot not in BOTS.values()]
    with (
        progress_bar(result.games, "game", shown=true_or_false("progress", progress)) as advance,
        workers.waiting_for(lambda: futures),
    ):
        if pool:
            packed = workers.packed(result, "A bot")
            futures += (workers.submit(pool, _play_packed, packed, each) for each in batches)
        counted = (f.result() for f in futures) if pool else (_play(result, b) for b in batches)
        for results, won, used_random in counted:
            result.results.update(results)
            winners.update(won)
            if used_random:
                result.unrepeatable = own_code.unrepeatable(dict.fromkeys(own))
            advance(won.total())
    result.wins, result.draws = (winners[0], winners[1]), winners[None]
    return result


def _play(simulation: Simulation, numbers: range) -> Batch:
    results: Counter[Result] = Counter()
    winners: Counter[int | None] = Counter()
    players, drew = simulation.players, False
    for index in numbers:
        play, luck = partial(simulation._play, index, players), own_code.global_luck()
        game = play()
        drew = drew or (not simulation._is_ours and own_code.drew_unseeded_luck(luck, play))
        results.update((scored.outcome, scored.points) for scored in game.rounds)
        winners[game.winner] += 1
    return results, winners, drew


def _play_packed(packed: bytes, numbers: range) -> Batch:
    return _play(workers.unpacked(packed), numbers)

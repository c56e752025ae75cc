"""Two bots, many games."""

from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwidgets.core import limits, seeds
from cardwidgets.core.checks import whole_number
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.runs import Run, remarks
from cardwidgets.core.trials import Interval, check_games, share_interval
from cardwidgets.core.words import listed, quoted
from cardwidgets.tennis.bots.bot import BotLike, check_bots
from cardwidgets.tennis.experiments.summaries import Pairing, Summary
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.rules.house_rules import Rules, check_rules


class Standing(NamedTuple):
    """One bot's games won and lost. Games that were stopped count as neither."""

    bot: str
    wins: int
    losses: int

    @property
    def share(self) -> float:
        """The share that it won, or `nan` when no game was won or lost."""
        return self.wins / (self.wins + self.losses or float("nan"))

    @property
    def interval(self) -> Interval:
        """The 95% confidence interval of `share`."""
        return share_interval(self.wins, self.wins + self.losses)


@dataclass(frozen=True, repr=False)
class Simulation:
    """The result of `simulate`. Every pair is in the order in which the bots were given.

    Attributes:
        bots: The two names.
        seed: The seed: the one given, or the one that was drawn.
        rules: The house rules.
        summaries: A `Summary` of each game.
        interrupted: Who was thinking when the run was interrupted, or `""`.
        unrepeatable: Which bot used Python's global `random` on a thread, or `""`.
    """

    bots: tuple[str, str]
    seed: int | str
    rules: Rules
    summaries: tuple[Summary, ...]
    interrupted: str
    _match: Pairing = field(compare=False)
    unrepeatable: str = ""

    @property
    def games(self) -> int:
        """How many games were played."""
        return len(self.summaries)

    @property
    def wins(self) -> tuple[int, int]:
        """How many games each bot won."""
        winners = [summary.winner for summary in self.summaries]
        return winners.count(0), winners.count(1)

    @property
    def unfinished(self) -> int:
        """How many games were stopped at 5,000 moves."""
        return self.games - sum(self.wins)

    @property
    def decisions(self) -> int:
        """How many moves were made in all, discards included."""
        return sum(summary.moves for summary in self.summaries)

    @property
    def standings(self) -> tuple[Standing, Standing]:
        """Each bot's `Standing`."""
        (first, second), (won, lost) = self.bots, self.wins
        return Standing(first, won, lost), Standing(second, lost, won)

    @property
    def share(self) -> float:
        """The first bot's share of the games that someone won."""
        return self.standings[0].share

    @property
    def interval(self) -> Interval:
        """The 95% confidence interval of `share`."""
        return self.standings[0].interval

    def rows(self) -> list[dict[str, object]]:
        """One dictionary for each game, as `pandas.DataFrame` and `csv.DictWriter` take them.

        Where `finished` is false, the game was stopped or forfeited, and its counts go only so far.
        """
        return [
            {
                "game": summary.number,
                "first": self.bots[0],
                "second": self.bots[1],
                "winner": None if summary.winner is None else self.bots[summary.winner],
                "first_points": summary.points[0],
                "second_points": summary.points[1],
                "first_server": self.bots[summary.first_server],
                "rounds": sum(summary.points),
                "server_points": summary.server_points,
                "moves": summary.moves,
                "shots": summary.shots,
                "lets": summary.lets,
                "finished": max(summary.points) >= self.rules.points_to_win,
            }
            for summary in self.summaries
        ]

    def game(self, number: int) -> Game:
        """Game `number`, counted from 0, played again. `RallyStepper` steps through it.

        Raises a `BotError` if the bots do not make the same moves as they did at first.
        """
        last = self.summaries[-1].number if self.summaries else limits.SIMULATED_GAMES
        number = whole_number("A game's number", number, 0, last)
        summary = next((each for each in self.summaries if each.number == number), None)
        if summary is None:
            raise CardError(f"Game {number} was not finished before the run was interrupted.")
        game = self._match.deal(number)
        if self._match.play(game, number)[0] != summary:
            own = listed(map(quoted, self._match.own_bots), "or")
            raise BotError(
                f"Game {number} went differently when it was replayed, so it cannot be shown:"
                f" {own or 'a bot'} has changed, remembers other games or has luck of its own."
                " For luck that replays, use view.random."
            )
        return game

    def __repr__(self) -> str:
        (first, second), (won, lost) = self.bots, self.wins
        stopped = f", {self.unfinished:,} unfinished" if self.unfinished else ""
        cut = remarks(self.interrupted, self.unrepeatable)
        return f"<Simulation: {first} {won:,}, {second} {lost:,}{stopped}{cut}>"

    _repr_html_ = drawn_by("tennis_charts.simulation_picture")


def simulate(
    first: BotLike,
    second: BotLike = "steady",
    games: int = 200,
    seed: seeds.Seed | None = None,
    rules: Rules | None = None,
    executor: Executor | None = None,
    *,
    progress: bool = True,
) -> Simulation:
    """Let two bots play many games, changing seats each game.

    Interrupting the run names the bot that was thinking, and gives the games finished so far.

    Args:
        first: `"random"`, `"gentle"`, `"steady"`, `"strong"`, or a bot of your own.
        second: Its opponent.
        games: How many games to play.
        seed: A number or text. The same seed gives the same games, with any executor. Python's
            global `random` is seeded for each game too, and put back, except on a thread.
        rules: The house rules.
        executor: A `concurrent.futures` executor that shares out the games.
        progress: Whether to show a progress bar.
    """
    one, other = check_bots([first, second])
    matches = [Pairing((one, other), seeds.check_seed(seed), check_rules(rules))]
    run = Run(matches, check_games(games))
    run.play(executor, progress)
    return simulations_of(matches, run)[0]


def simulations_of(matches: list[Pairing], run: Run[Summary]) -> list[Simulation]:
    """The result of each match of a run."""
    return [
        Simulation(
            bots=(match.bots[0].name, match.bots[1].name),
            seed=match.seed,
            rules=match.rules,
            summaries=tuple(played.summaries),
            interrupted=run.interrupted if len(played.summaries) < run.games else "",
            _match=match,
            unrepeatable=run.unrepeatable if played.used_random else "",
        )
        for match, played in zip(matches, run.played, strict=True)
    ]

"""Every bot against every other."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, islice
from typing import NoReturn

from cardwidgets.core import limits, seeds, workers
from cardwidgets.core.checks import one_of, true_or_false
from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.players import check_name
from cardwidgets.core.runs import Batch, Run, remarks
from cardwidgets.core.trials import check_games
from cardwidgets.core.words import quoted
from cardwidgets.tennis.bots.bot import Bot, BotLike, check_bot, check_bots, plain_name
from cardwidgets.tennis.experiments.simulations import Simulation, Standing, simulations_of
from cardwidgets.tennis.experiments.summaries import Pairing
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.rules.house_rules import Rules, check_rules

MOST_BOTS = 64


@dataclass(frozen=True, repr=False)
class Tournament:
    """The result of `tournament`.

    Attributes:
        bots: The names, in the order given.
        matches: A `Simulation` for each pair of bots.
        interrupted: Who was thinking when the run was interrupted, or `""`.
        unrepeatable: Which bot used Python's global `random` on a thread, or `""`.
        forfeits: How many games each bot lost by going wrong, if it ever did.
        faults: The first `BotError` of each of those. Its `game` is the position.
    """

    bots: tuple[str, ...]
    matches: tuple[Simulation, ...]
    interrupted: str
    unrepeatable: str = ""
    forfeits: Mapping[str, int] = field(default_factory=dict, hash=False)
    faults: Mapping[str, BotError] = field(default_factory=dict, compare=False)

    @property
    def standings(self) -> tuple[Standing, ...]:
        """Each bot's `Standing` over all its games, the best first."""
        parts = [standing for match in self.matches for standing in match.standings]
        totals = [
            Standing(bot, sum(part.wins for part in own), sum(part.losses for part in own))
            for bot in self.bots
            if (own := [part for part in parts if part.bot == bot])
        ]
        return tuple(sorted(totals, key=lambda total: -total.share if total.wins else 0))

    def match(self, one: BotLike, other: BotLike) -> Simulation:
        """The games between two bots, given by name or as themselves, in either order."""
        names = {
            one_of("A bot", bot if isinstance(bot, str) else check_bot(bot).name, self.bots)
            for bot in (one, other)
        }
        if len(names) < 2:
            raise CardError(f"{quoted(names.pop())} does not play against itself.")
        return next(match for match in self.matches if set(match.bots) == names)

    def game(self, one: BotLike, other: BotLike, number: int) -> Game:
        """One game between two bots, played again, as by `Simulation.game`."""
        return self.match(one, other).game(number)

    def rows(self) -> list[dict[str, object]]:
        """One dictionary for each game of each match, as in `Simulation.rows`."""
        return [row for match in self.matches for row in match.rows()]

    def __repr__(self) -> str:
        wins = ", ".join(f"{standing.bot} {standing.wins:,}" for standing in self.standings)
        wins += "".join(f", {n:,} forfeited by {bot}" for bot, n in self.forfeits.items())
        if stopped := sum(match.unfinished for match in self.matches):
            wins += f", {stopped:,} unfinished"
        cut = remarks(self.interrupted, self.unrepeatable)
        return f"<Tournament: {wins}{cut}>"

    _repr_html_ = drawn_by("tennis_charts.tournament_picture")


def tournament(
    bots: Iterable[BotLike] | Mapping[str, BotLike],
    games: int = 200,
    seed: seeds.Seed | None = None,
    rules: Rules | None = None,
    executor: Executor | None = None,
    *,
    progress: bool = True,
    forfeit: bool = False,
) -> Tournament:
    """Let every bot play `games` games against every other, each pair on the same deals.

    `bots` is a list, or a mapping of names to bots. With `forfeit`, a bot that raises an error or
    breaks the rules loses that game, and the run goes on. The rest is as for `simulate`.
    """
    if isinstance(bots, str) or not isinstance(bots, Iterable):
        raise CardError(f'bots takes a list, as in ["random", "steady"], not {quoted(bots)}.')
    given: list[object] = list(islice(bots, MOST_BOTS + 1))
    if not 2 <= len(given) <= MOST_BOTS:
        raise CardError(f"A tournament takes from 2 to {MOST_BOTS} bots.")
    forfeit = true_or_false("forfeit", forfeit)
    enter = partial(_entrant, forfeit=forfeit, travels=workers.check_executor(executor) is not None)
    if isinstance(bots, Mapping):
        given = [enter(bot, check_name(name)) for name, bot in bots.items()]
    else:
        given = [enter(bot, "") for bot in given]
    entrants, seed, rules = check_bots(given), seeds.check_seed(seed), check_rules(rules)
    pairings = [Pairing(pair, seed, rules, forfeit) for pair in combinations(entrants, 2)]
    run = Run(pairings, check_games(games))
    if (total := run.games * len(run.matches)) > limits.SIMULATED_GAMES:
        raise CardError(
            f"A tournament holds at most {limits.SIMULATED_GAMES:,} games; this has {total:,}."
        )
    run.play(executor, progress)
    names = tuple(bot.name for bot in entrants)
    whole = Batch[object]()
    for played in run.played:
        whole.add(played)
    faults = {name: whole.faults[name] for name in names if name in whole.faults}
    matches, forfeits = tuple(simulations_of(pairings, run)), dict(whole.forfeits)
    return Tournament(names, matches, run.interrupted, run.unrepeatable, forfeits, faults)


def _entrant(bot: object, name: str, *, forfeit: bool, travels: bool) -> Bot:
    """With `forfeit`, even what is no bot at all only loses its games."""
    try:
        checked = check_bot(bot)
        name = name or (checked.name if forfeit else "")
        if forfeit and travels:
            workers.unpacked(workers.packed(checked, f'The bot "{name}"'))
    except BotError as error:
        if not forfeit:
            raise BotError(f"{name}: {error}" if name else str(error)) from None
        fail = partial(_fail, str(error))
        checked = Bot(plain_name(bot), fail, fail)
    return checked._replace(name=name or checked.name)


def _fail(cause: str, _view: object) -> NoReturn:
    raise BotError(cause)

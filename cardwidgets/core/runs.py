"""Playing the games of some matches, here or on an executor's workers.

A game depends only on its match and its number, so it does not matter who plays it.
"""

import sys
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice, product
from typing import Any, Generic, Protocol, TypeVar

from cardwidgets.core import seeds, workers
from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.games import bots_seat
from cardwidgets.core.own_code import unseeded_state
from cardwidgets.core.trials import progress_bar
from cardwidgets.core.words import counted, listed, quoted

Summary = TypeVar("Summary", covariant=True)
_LARGEST_BATCH, _FEWEST_BATCHES, _BATCHES_AHEAD = 50, 40, 256
_GRACE_SECONDS = 1.0  # The seconds that interrupted workers get to say where they were.

# In a worker: the runs that were interrupted, whose queued batches must not start.
_interrupted_runs: set[int | str] = set()


class Match(Protocol[Summary]):
    """Two bots of either game, and all else that decides their games."""

    @property
    def own_bots(self) -> list[str]:
        """The names of those that are not built in."""

    def deal(self, number: int) -> Any:
        """Game `number`, before its first move."""

    def play(self, game: Any, number: int) -> tuple[Summary, BotError | None]:
        """Play the game that `deal` gave to its end, or to a fault that forfeits it."""

    def packed(self) -> bytes:
        """The match, for a worker. A refusal names whatever cannot be sent."""


@dataclass
class Batch(Generic[Summary]):
    """What came of some games of one match. `faults` has each bot's first."""

    summaries: list[Summary] = field(default_factory=list)
    forfeits: Counter[str] = field(default_factory=Counter)
    faults: dict[str, BotError] = field(default_factory=dict)
    used_random: bool = False  # Unseeded, on a thread.
    interrupted: str = ""

    def add(self, later: "Batch[Summary]") -> None:
        """Take in the games that came next."""
        self.summaries += later.summaries
        self.forfeits += later.forfeits
        self.faults = later.faults | self.faults
        self.used_random |= later.used_random


class Run(Generic[Summary]):
    """What has come of each match so far, and why the run ended early, if it did."""

    def __init__(self, matches: Sequence[Match[Summary]], games: int) -> None:
        self.matches, self.games = matches, games
        self.played = [Batch[Summary]() for _ in matches]
        self.interrupted = ""

    def play(self, executor: object, progress: bool) -> None:
        """Play all the games, or those that there is time for before an interruption."""
        pool, total = workers.check_executor(executor), self.games * len(self.matches)
        with progress_bar(total, "game", progress) as advance:
            when = self._share_out(pool, advance) if pool else self._play_here(advance)
        if when:
            kept = sum(len(each.summaries) for each in self.played)
            self.interrupted = f"Interrupted {when}. {kept:,} of {total:,} games were finished."
            print(self.interrupted, file=sys.stderr)

    @property
    def unrepeatable(self) -> str:
        """A bot is cleared by any match of its own in which nothing used the global `random`."""
        used: dict[bool, list[str]] = {True: [], False: []}
        for match, played in zip(self.matches, self.played, strict=True):
            if played.summaries:
                used[played.used_random] += match.own_bots
        suspects = [name for name in used[True] if name not in used[False]] or used[True]
        if not suspects:
            return ""
        return (
            f"This run cannot be repeated: {_either(suspects)} uses Python's global random, which "
            "threads share. Use view.random, or run it with no threads."
        )

    def _play_here(self, advance: Callable[[int], object]) -> str:
        for index, match in enumerate(self.matches):
            self.played[index] = played = _play(match, range(self.games), advance)
            if played.interrupted:
                return played.interrupted
        return ""

    def _share_out(self, executor: Executor, advance: Callable[[int], object]) -> str:
        run, packed = seeds.check_seed(None), [match.packed() for match in self.matches]
        waiting: deque[tuple[int, Future[Batch[Summary]]]] = deque()
        batches = product(range(len(packed)), _batches(self.games))
        try:
            while True:
                for index, games in islice(batches, _BATCHES_AHEAD - len(waiting)):
                    future = workers.submit(executor, _play_packed, run, packed[index], games)
                    waiting.append((index, future))
                if not waiting:
                    return ""
                # In order, so that a faulty bot is reported in the same game as alone.
                index, future = waiting[0]
                if (batch := future.result()).interrupted:
                    return self._salvage(waiting)
                waiting.popleft()
                self.played[index].add(batch)
                advance(len(batch.summaries))
        except KeyboardInterrupt:
            return self._salvage(waiting)
        except BrokenExecutor as error:
            raise CardError(f"A worker stopped before its games were over: {error}") from error
        finally:
            for _, future in waiting:
                future.cancel()

    def _salvage(self, waiting: deque[tuple[int, Future[Batch[Summary]]]]) -> str:
        """Keep what the workers have finished, and find out who was thinking."""
        wait([future for _, future in reversed(waiting) if not future.cancel()], _GRACE_SECONDS)
        reports = []
        for index, future in waiting:
            if future.done() and not future.cancelled() and not future.exception():
                self.played[index].add(future.result())
                reports.append(future.result().interrupted)
        if not waiting:
            return "between games"
        names = _either(self.matches[waiting[0][0]].own_bots) or "the built-in bots"
        unheard = f"while waiting for a worker that runs {names}, and that may still be busy"
        return next(filter(None, reports), unheard)


def remarks(interrupted: str, unrepeatable: str) -> str:
    """What the repr of a run's result ends with."""
    cut = ", interrupted" if interrupted else ""
    return f"{cut}, cannot be repeated" if unrepeatable else cut


def _either(names: list[str]) -> str:
    return listed(map(quoted, dict.fromkeys(names)), "or")


def _batches(games: int) -> list[range]:
    """Their size ignores how many workers there are, so the results cannot depend on that."""
    size = max(1, min(_LARGEST_BATCH, games // _FEWEST_BATCHES))
    return [range(games)[start : start + size] for start in range(0, games, size)]


def _play(
    match: Match[Summary], numbers: range, advance: Callable[[int], object]
) -> Batch[Summary]:
    batch, game, number = Batch[Summary](), None, 0
    try:
        for number in numbers:
            game, state = match.deal(number), unseeded_state()
            summary, fault = match.play(game, number)
            batch.summaries.append(summary)
            if fault:
                batch.forfeits[_to_move(game)] += 1
                batch.faults.setdefault(_to_move(game), fault)
            # Another thread may have drawn from it, as Dask's do. Only a replay can tell.
            if match.own_bots and not batch.used_random and unseeded_state() != state:
                batch.used_random = _replayed(match, number).moves != game.moves
            advance(1)
    except KeyboardInterrupt:
        batch.interrupted = "between games"
        if game is not None and not game.is_over:
            name, moves = _to_move(game), counted(len(game.moves), "move")
            batch.interrupted = f'while "{name}" was thinking, in game {number} after {moves}'
    return batch


def _to_move(game: Any) -> str:
    return str(game.players[bots_seat(game, None)])


def _replayed(match: Match[object], number: int) -> Any:
    game = match.deal(number)
    with suppress(CardError):
        match.play(game, number)
    return game


def _play_packed(run: int | str, packed: bytes, numbers: range) -> Batch[Any]:
    """What a worker does."""
    if run in _interrupted_runs:
        return Batch()
    batch = _play(workers.unpacked(packed), numbers, lambda _done: None)
    if batch.interrupted:
        _interrupted_runs.add(run)
    return batch

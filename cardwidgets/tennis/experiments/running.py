"""Playing the games of some matches, here or on an executor's workers.

A game depends only on its match and its number, so it does not matter who plays it.
"""

import sys
from collections import Counter, deque
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product

from cardwidgets.core import own_code, seeds, workers
from cardwidgets.core.checks import true_or_false
from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.trials import progress_bar
from cardwidgets.core.words import counted, listed
from cardwidgets.tennis.experiments.summaries import Pairing, Summary
from cardwidgets.tennis.rules.house_rules import own_questions

_LARGEST_BATCH, _BATCHES_AHEAD = 50, 256
_GRACE_SECONDS = 1.0  # The seconds that interrupted workers get to say where they were.

# In a worker: the runs that were interrupted, whose queued batches must not start.
_interrupted_runs: set[int | str] = set()


@dataclass
class Batch:
    """What came of some games of one match. `faults` has each bot's first."""

    summaries: list[Summary] = field(default_factory=list)
    forfeits: Counter[str] = field(default_factory=Counter)
    faults: dict[str, BotError] = field(default_factory=dict)
    used_random: bool = False  # Unseeded, on a thread.
    thinking: str = ""  # After an interruption.

    def add(self, later: "Batch") -> None:
        """Take in the games that came next."""
        self.summaries += later.summaries
        self.forfeits += later.forfeits
        self.faults = later.faults | self.faults
        self.used_random |= later.used_random


class Run:
    """What has come of each match so far, and why the run ended early, if it did."""

    def __init__(self, matches: Sequence[Pairing], games: int) -> None:
        self.matches, self.games = matches, games
        self.played = [Batch() for _ in matches]
        self.interrupted = ""

    def play(self, executor: object, progress: object) -> None:
        """Play all the games, or those that there is time for before an interruption."""
        pool, total = workers.check_executor(executor), self.games * len(self.matches)
        with progress_bar(total, "game", shown=true_or_false("progress", progress)) as advance:
            thinking = self._share_out(pool, advance) if pool else self._play_here(advance)
        if thinking:
            kept = sum(len(each.summaries) for each in self.played)
            self.interrupted = f"Interrupted {thinking}. {kept:,} of {total:,} games were finished."
            print(self.interrupted, file=sys.stderr)

    @property
    def unrepeatable(self) -> str:
        """A bot is cleared by any match of its own in which nothing used the global `random`."""
        used: dict[bool, list[str]] = {True: [], False: []}
        for match, played in zip(self.matches, self.played, strict=True):
            if played.summaries:
                used[played.used_random] += (bot.name for bot in match.bots if not bot.built_in)
        suspects = [name for name in used[True] if name not in used[False]] or used[True]
        return own_code.unrepeatable(dict.fromkeys(suspects)) if suspects else ""

    def _play_here(self, advance: Callable[[int], object]) -> str:
        for index, match in enumerate(self.matches):
            self.played[index] = played = _play(match, range(self.games), advance)
            if played.thinking:
                return played.thinking
        return ""

    def _share_out(self, executor: Executor, advance: Callable[[int], object]) -> str:
        run, packed = seeds.check_seed(None), [_packed(match) for match in self.matches]
        waiting: deque[tuple[int, Future[Batch]]] = deque()
        batches = product(range(len(packed)), workers.batches(self.games, _LARGEST_BATCH))
        with workers.waiting_for(lambda: (future for _, future in waiting)):
            try:
                while True:
                    for index, games in islice(batches, _BATCHES_AHEAD - len(waiting)):
                        future = workers.submit(executor, _play_packed, run, packed[index], games)
                        waiting.append((index, future))
                    if not waiting:
                        return ""
                    # In order, so that a faulty bot is reported in the same game as alone.
                    index, future = waiting[0]
                    if (batch := future.result()).thinking:
                        return self._salvage(waiting)
                    waiting.popleft()
                    self.played[index].add(batch)
                    advance(len(batch.summaries))
            except KeyboardInterrupt:
                return self._salvage(waiting)

    def _salvage(self, waiting: deque[tuple[int, Future[Batch]]]) -> str:
        """Keep what the workers have finished, and find out who was thinking."""
        wait([future for _, future in reversed(waiting) if not future.cancel()], _GRACE_SECONDS)
        reports = []
        for index, future in waiting:
            if future.done() and not future.cancelled() and not future.exception():
                self.played[index].add(future.result())
                reports.append(future.result().thinking)
        if not waiting:
            return "between games"
        bots = self.matches[waiting[0][0]].bots
        suspects = [bot for bot in bots if not bot.built_in] or bots
        names = listed((f'"{bot.name}"' for bot in suspects), "or")
        unheard = f"while waiting for a worker that runs {names}, and that may still be busy"
        return next(filter(None, reports), unheard)


def _play(match: Pairing, numbers: range, advance: Callable[[int], object]) -> Batch:
    batch, game, number = Batch(), None, 0
    try:
        for number in numbers:
            game, luck = match.deal(number), own_code.global_luck()
            summary, fault = match.play(game, number)
            batch.summaries.append(summary)
            if fault:
                loser = match.bots[summary.winner == 0].name
                batch.forfeits[loser] += 1
                batch.faults.setdefault(loser, fault)
            if not (match.is_ours or batch.used_random):
                batch.used_random = own_code.drew_unseeded_luck(
                    luck, partial(_again, match, number)
                )
            advance(1)
    except KeyboardInterrupt:
        batch.thinking = "between games"
        if game is not None and game.turn is not None:
            name, moves = game.players[game.turn], counted(len(game.moves), "move")
            batch.thinking = f'while "{name}" was thinking, in game {number} after {moves}'
    return batch


def _again(match: Pairing, number: int) -> object:
    return match.play(match.deal(number), number)


def _play_packed(run: int | str, packed: bytes, numbers: range) -> Batch:
    """What a worker does."""
    if run in _interrupted_runs:
        return Batch()
    batch = _play(workers.unpacked(packed), numbers, lambda _done: None)
    if batch.thinking:
        _interrupted_runs.add(run)
    return batch


def _packed(match: Pairing) -> bytes:
    for bot in match.bots:
        workers.packed(bot, f'The bot "{bot.name}"')
    for own in own_questions(match.rules):
        workers.packed(own, f"The question “{own.text}”", CardError)
    return workers.packed(match, "The match")

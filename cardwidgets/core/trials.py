"""What every experiment needs: a size that is allowed, a progress bar and honest error bars."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import sqrt

from cardwidgets.core import limits
from cardwidgets.core.checks import true_or_false, whole_number

Interval = tuple[float, float]
Z_95 = 1.959963984540054
# Processor time, so that a busy machine changes no result. A browser's Python has none.
clock = time.perf_counter if sys.platform == "emscripten" else time.process_time


def check_games(games: object) -> int:
    """How many games a simulation is asked to play."""
    return whole_number("games", games, 1, limits.SIMULATED_GAMES)


def share_interval(hits: float, trials: int) -> Interval:
    """Wilson's 95% interval for a share. Unlike ± two errors, it holds near 0 and 1."""
    if trials == 0:
        return 0.0, 1.0
    share, pull = hits / trials, Z_95**2 / trials
    middle = (share + pull / 2) / (1 + pull)
    reach = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return (middle - reach if hits else 0.0), (middle + reach if hits < trials else 1.0)


def percent(chance: float) -> str:
    """`39%`. Only certainty reads as 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"


@contextmanager
def progress_bar(total: int, unit: str, progress: bool) -> Iterator[Callable[[int], object]]:
    """A bar in a notebook or a terminal. Call what it yields with each amount of work done."""
    if not true_or_false("progress", progress):
        yield lambda _done: None
        return
    from tqdm.auto import tqdm  # It imports Jupyter when it runs in a notebook.

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # The monitor is a thread, and JupyterLite has none.

    with Bar(total=total, unit=unit, leave=False) as bar:
        yield bar.update

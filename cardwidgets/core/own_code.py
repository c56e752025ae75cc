"""Running a learner's own code, which may raise anything and may use Python's global `random`."""

import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cardwidgets.core.seeds import Seed, derived_seed

_LONGEST_MESSAGE = 300


def described(error: BaseException) -> str:
    """`IndexError: list index out of range`. An error's own `__str__` may go wrong too."""
    try:
        return f"{type(error).__name__}: {str(error)[:_LONGEST_MESSAGE]}".removesuffix(": ")
    except KeyboardInterrupt:
        raise
    except BaseException:
        return type(error).__name__


def _owns_global_random() -> bool:
    """Threads share one generator, so only one of them can be allowed to seed it."""
    return threading.current_thread() is threading.main_thread()


@contextmanager
def seeded_global_random(seed: Seed, game: int) -> Iterator[None]:
    """One game of a run seeds the global `random`, and the caller's state is put back after."""
    if not _owns_global_random():
        yield
        return
    state = random.getstate()
    random.seed(derived_seed(seed, "global random", game))
    try:
        yield
    finally:
        random.setstate(state)


def unseeded_state() -> object:
    """It changes when anything draws from the global `random`. `None` where that can be seeded."""
    return None if _owns_global_random() else random.getstate()

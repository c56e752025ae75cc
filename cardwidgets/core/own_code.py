"""Running a learner's own code, which may raise anything and may use Python's global `random`."""

import random
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from cardwidgets.core.errors import CardError
from cardwidgets.core.seeds import Seed, derived_seed
from cardwidgets.core.words import listed, quoted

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
    """One game of a run gets global luck of its own, and the caller's is put back afterwards."""
    if not _owns_global_random():
        yield
        return
    state = random.getstate()
    random.seed(derived_seed(seed, "global random", game))
    try:
        yield
    finally:
        random.setstate(state)


def global_luck() -> int | None:
    """It changes when anything draws from the global `random`. `None` where that can be seeded."""
    return None if _owns_global_random() else hash(random.getstate()[1])


class _Drew(KeyboardInterrupt):
    """An interruption is the one thing that is never taken for a bot's fault."""


def drew_unseeded_luck(before: int | None, again: Callable[[], object]) -> bool:
    """Whether a game that began at this `global_luck` drew from it, where it could not be seeded.

    Another thread may have, as Dask's do. So the game is played `again` and watched, up to a draw.
    """
    if global_luck() == before:
        return False
    if sys.getprofile():
        return True
    source = getattr(random.random, "__self__", random)

    def watch(_frame: object, event: str, called: object) -> None:
        if event == "c_call" and getattr(called, "__self__", None) is source:
            raise _Drew

    try:
        sys.setprofile(watch)
        with suppress(CardError):
            again()
    except _Drew:
        return True
    finally:
        sys.setprofile(None)
    return False


def unrepeatable(suspects: Iterable[str]) -> str:
    """What to say of a run in which one of these bots did so."""
    return (
        f"This run cannot be repeated: {listed(map(quoted, suspects), 'or') or 'something'} uses "
        "Python's global random, which threads share. Use view.random, or run it with no threads."
    )

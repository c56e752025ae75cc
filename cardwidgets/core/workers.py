"""Sending a learner's bots to an executor's workers, and noticing luck that no seed repeats."""

import pickle
import random
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.words import listed, quoted

T = TypeVar("T")
_FEWEST_BATCHES = 40


def check_executor(executor: Any) -> Executor | None:
    """An executor, or a Dask client's."""
    if hasattr(executor, "get_executor") and not isinstance(executor, type):
        executor = executor.get_executor()
    if executor is not None and not isinstance(executor, Executor):
        raise CardError(
            "executor takes a concurrent.futures executor, such as ProcessPoolExecutor(2),"
            f" not {quoted(executor)}."
        )
    return executor


def packed(value: object, what: str, refusal: type[CardError] = BotError) -> bytes:
    """`pickle` sends only a function's name, which a spawned worker cannot find in a notebook."""
    import cloudpickle

    try:
        return bytes(cloudpickle.dumps(value))
    except Exception as error:
        raise refusal(f"{what} cannot be sent to a worker: {error}.") from error


def unpacked(data: bytes) -> Any:
    """The reverse of `packed`, in a worker."""
    try:
        return pickle.loads(data)
    except Exception as error:
        raise BotError(f"A worker could not load the bots: {quoted(error)}.") from error


def submit(executor: Executor, work: Callable[..., T], *arguments: object) -> Future[T]:
    """`executor.submit`, with a plain refusal once the executor has been shut down."""
    try:
        return executor.submit(work, *arguments)
    except RuntimeError as error:
        raise CardError(f"The executor takes no more work: {error}") from error


def batches(games: int, largest: int) -> list[range]:
    """Their size ignores how many workers there are, so the results cannot depend on that."""
    size = max(1, min(largest, games // _FEWEST_BATCHES))
    return [range(games)[start : start + size] for start in range(0, games, size)]


@contextmanager
def waiting_for(futures: Callable[[], Iterable[Future[Any]]]) -> Iterator[None]:
    """A worker that dies is reported plainly, and whatever is still queued is called off."""
    try:
        yield
    except BrokenExecutor as error:
        raise CardError(f"A worker stopped before its games were over: {error}") from error
    finally:
        for future in futures():
            future.cancel()


def global_luck() -> int:
    """It changes when anything draws from Python's global `random`."""
    return hash(random.getstate()[1])


class _Drew(BaseException):
    pass


def drew_luck(before: int, again: Callable[[], object]) -> bool:
    """Whether a game that began at this `global_luck` drew from it.

    Another thread may have, as Dask's do. So the game is played `again` and watched, up to a draw.
    """
    if global_luck() == before:
        return False
    if threading.active_count() == 1 or sys.getprofile():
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
        "Python's global random. For luck that the seed repeats, use view.random."
    )

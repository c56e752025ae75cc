"""Sending a learner's bots to an executor's workers."""

import pickle
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, TypeVar

from cardwidgets.core.errors import BotError, CardError
from cardwidgets.core.own_code import described
from cardwidgets.core.words import quoted

T = TypeVar("T")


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
        raise refusal(f"{what} cannot be sent to a worker: {described(error)}.") from error


def unpacked(data: bytes) -> Any:
    """The reverse of `packed`, in a worker."""
    try:
        return pickle.loads(data)
    except Exception as error:
        raise BotError(f"A worker could not load the bots: {described(error)}.") from error


def submit(executor: Executor, work: Callable[..., T], *arguments: object) -> Future[T]:
    """`executor.submit`, with a plain refusal once the executor has been shut down."""
    try:
        return executor.submit(work, *arguments)
    except RuntimeError as error:
        raise CardError(f"The executor takes no more work: {error}") from error

"""What a person has done in a widget, which the browser keeps for them."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NotRequired, TypedDict

from cardwidgets.core.errors import CardError

DAMAGED = "The kept work is damaged, so yours stays as it was."


class Work(TypedDict):
    """Texts by name, of which "main" is what Download saves, and one line to offer them back by.

    When a file that was there goes, the work as it stood is set aside, and can be taken back.

    Attributes:
        summary: It is empty while nothing is worth keeping.
        finished: Where the browser cannot be relied on, the file is offered now.
        personal: It holds a class's names or marks, which strangers must not find.
        lasting: It is kept until it is erased, and not for a month.
    """

    files: dict[str, str]
    summary: str
    finished: NotRequired[bool]
    personal: NotRequired[bool]
    lasting: NotRequired[bool]


class Keeping(TypedDict):
    """How the browser is to keep a widget's work.

    Attributes:
        traits: Those that views set, and that are kept with the files.
        user: Tells apart the users of one JupyterHub, who share a browser's storage.
        public: Strangers' pages share that storage, and the next visit may find another.
    """

    traits: list[str]
    user: str
    public: bool


SENTENCES = {
    "guesses": "Your guesses and votes.",
    "goingOn": "Welcome back.",
    "keptList": "Kept on this computer",
    "unstored": "This browser's storage is full or turned off, so your work goes with this page.",
    "unsafe": "Binder will not keep your work. Download it before you go.",
}


@contextmanager
def reading_kept_work() -> Iterator[None]:
    """Only we write these texts, so a text of the wrong shape needs no finer message."""
    try:
        yield
    except CardError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, zlib.error):
        raise CardError(DAMAGED) from None

"""Who is in a room."""

import secrets
import unicodedata
from collections import deque
from dataclasses import dataclass, field
from itertools import count
from typing import Protocol

from cardwidgets.core.errors import CardError
from cardwidgets.core.text import check_text, same_name
from cardwidgets.room import limits
from cardwidgets.scenes.room.learner import Farewell


class Device(Protocol):
    """A learner's connection."""

    def refresh(self) -> None:
        """Send whatever has changed."""

    def end(self, farewell: Farewell) -> None:
        """Say why, and hang up."""


@dataclass(eq=False)
class Learner:
    """`heard` has the ids of their latest requests, so that one sent again is done once."""

    number: int
    name: str
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(18), repr=False)
    device: Device | None = None
    heard: deque[str] = field(default_factory=lambda: deque(maxlen=50))

    def refresh(self) -> None:
        """Bring their screen up to date, if they are here."""
        if self.device:
            self.device.refresh()


class Roster:
    """`everyone` who ever joined, and those `present`, who have not been removed."""

    def __init__(self) -> None:
        self.everyone: list[Learner] = []
        self.present: list[Learner] = []
        self.is_locked = False

    def join(self, name: object) -> Learner:
        """A second Sam becomes Sam 2."""
        if self.is_locked:
            raise CardError("The door is locked. Ask your teacher to let you in.")
        if len(self.present) >= limits.LEARNERS:
            raise CardError(f"The room is full: it holds {limits.LEARNERS} learners.")
        if len(self.everyone) >= limits.JOINS:
            raise CardError(f"A room takes {limits.JOINS} joins. Your teacher can open another.")
        learner = Learner(len(self.everyone) + 1, self._free(_check_name(name)))
        self.everyone.append(learner)
        self.present.append(learner)
        return learner

    def owner(self, secret: object) -> Learner | None:
        """Whose secret it is, unless they were removed."""
        given = secret.encode(errors="replace") if isinstance(secret, str) else b""
        found = (one for one in self.present if secrets.compare_digest(one.secret.encode(), given))
        return next(found, None)

    def numbered(self, number: object) -> Learner:
        """For the desk."""
        found = next((one for one in self.present if one.number == number), None)
        if found is None:
            raise CardError("That learner is no longer in the room.")
        return found

    def rename(self, learner: Learner, name: object) -> None:
        """Two rows of marks never share a name."""
        wanted = _check_name(name)
        if self._free(wanted, learner) != wanted:
            raise CardError("Someone else has that name. Add a letter to tell them apart.")
        learner.name = wanted

    def _free(self, name: str, besides: Learner | None = None) -> str:
        taken = {one.name.casefold() for one in self.everyone if one is not besides}
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if each.casefold() not in taken)


def _check_name(name: object) -> str:
    text = same_name(check_text("A name", name, limits.NAME_CHARACTERS, one_line=True))
    if not any(unicodedata.category(letter)[0] in "LNS" for letter in text):
        raise CardError("Type your name first.")
    return text

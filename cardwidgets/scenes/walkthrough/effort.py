"""How much of a walkthrough is worked out before it is shown."""

from dataclasses import dataclass
from math import inf


@dataclass
class Effort:
    """What is left to spend, in tries at a move. A real lesson needs only a part of it.

    Whatever it does not cover is asked of Python when the learner gets there.
    """

    left: float = 5_000

    def covers(self, cost: int) -> bool:
        """Spend this much, if it is there."""
        if cost > max(0, self.left):
            return False
        self.left -= cost
        return True


def any_effort() -> Effort:
    """For a page that will have no Python to ask."""
    return Effort(inf)

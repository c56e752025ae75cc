"""How well a bot did, and how sure that is."""

from typing import NamedTuple

from cardwidgets.core.trials import Interval, share_interval


class Standing(NamedTuple):
    """One bot's games won and lost. Games that were stopped count as neither."""

    bot: str
    wins: int
    losses: int

    @property
    def share(self) -> float:
        """The share that it won, or `nan` when no game was won or lost."""
        return self.wins / (self.wins + self.losses or float("nan"))

    @property
    def interval(self) -> Interval:
        """The 95% confidence interval of `share`."""
        return share_interval(self.wins, self.wins + self.losses)

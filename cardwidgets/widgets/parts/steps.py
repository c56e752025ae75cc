"""A line to step through, and the coach's review of it."""

import time

from cardwidgets.core.errors import CardError
from cardwidgets.core.games import node_of
from cardwidgets.scenes.tennis.coaching import ReviewScene, review_scene
from cardwidgets.scenes.tennis.frames import RallyFrame, frames_to, shown_nodes
from cardwidgets.tennis import Game, Rally
from cardwidgets.tennis.coach.reviews import Review, Reviewer

_SLICE_SECONDS = 0.1  # Of work on a review, between two updates of its progress bar.
Seats = tuple[int, ...]


class Steps:
    """Its scenes are made once for each set of `seats` whose hands they may name."""

    def __init__(self, source: Game | Rally, review: Review | None = None) -> None:
        self.source, self.end, self.review = source, node_of(source), review
        self.last = len(shown_nodes(self.end)) - 1
        self._reviewer: Reviewer | None = None
        self._progress: ReviewScene = {}
        self._frames: dict[Seats, list[RallyFrame]] = {}
        self._reviews: dict[Seats, ReviewScene] = {}

    @property
    def game(self) -> Game:
        """The source, if it has hands."""
        if not isinstance(self.source, Game):
            raise CardError("A typed rally has no hands, so it cannot be played on or reviewed.")
        return self.source

    def frames(self, seats: Seats) -> list[RallyFrame]:
        """One for the start, and one for each move."""
        if seats not in self._frames:
            self._frames[seats] = frames_to(self.end, seats)
        return self._frames[seats]

    def review_scene(self, seats: Seats) -> ReviewScene:
        """The review, or how far it has come."""
        if self.review and seats not in self._reviews:
            self._reviews[seats] = review_scene(self.review, seats)
        return self._reviews.get(seats, self._progress)

    def think(self, *, to_the_end: bool = False) -> None:
        """Do a slice of the review."""
        if self.review:
            return
        self._reviewer, until = (
            self._reviewer or Reviewer(self.game),
            time.monotonic() + _SLICE_SECONDS,
        )
        for done in () if to_the_end else self._reviewer:
            if done < 1 and time.monotonic() >= until:
                self._progress = {"done": done}
                return
        self.review = self._reviewer.finish()

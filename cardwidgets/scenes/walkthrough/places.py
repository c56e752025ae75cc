"""Where a learner is, and the widgets on the pages."""

from typing import Any, NotRequired, TypedDict

from cardwidgets.fourcard.rules.scoring import Points
from cardwidgets.scenes.shared.predictions import Answer


class Place(TypedDict):
    """A step of a page. On any other page, the learner is at the first.

    Attributes:
        answer: The one just given. Only the first to each question counts for the results.
        picked: For each round of 4 Card!, the place that the learner's card came from.
        scored: The points of each round that went otherwise than written.
    """

    page: int
    step: int
    answer: NotRequired[Answer]
    picked: NotRequired[dict[str, int]]
    scored: NotRequired[dict[str, Points]]


class GuestScene(TypedDict):
    """A widget on a page: the bundle that would draw it, and the traits that it starts with."""

    bundle: str
    traits: dict[str, Any]

"""What any widget asks before it explains, and the answers that it gets."""

from typing import Final, Literal, NotRequired, TypedDict

# The place of the choice that was made. A question that is still open has no answer.
Answer = int | Literal["shown"]
SHOWN: Final = "shown"  # It was closed with no choice made.


class PredictionScene(TypedDict):
    """`setting` is what to know before choosing. `right` has the place of each right choice.

    A view can put the question without that. Any other choice has missed the `rule`.
    """

    question: str
    choices: list[str]
    right: NotRequired[list[int]]
    setting: NotRequired[str]
    rule: NotRequired[str]

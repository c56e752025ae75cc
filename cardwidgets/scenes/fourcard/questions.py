"""What predict mode asks: the right score among the likely mistakes."""

from cardwidgets.core.players import Players
from cardwidgets.fourcard.rules.cards import Card
from cardwidgets.fourcard.rules.scoring import Meeting, Points, ScoredRound, worth
from cardwidgets.scenes.shared.predictions import PredictionScene

# Names in `quiz.RULES`, by whether the shapes are the same, and then the numbers.
_RULES = (("follow-up", "same-number"), ("same-shape", "tie"))


def first_cards_question(
    first: Card, second: Card, meeting: Meeting, players: Players
) -> PredictionScene:
    """The choices are the same whatever the answer, so they give nothing away."""
    a, b = first.number, second.number
    asked = _question([(a, 0), (0, b), (a, b), (0, 0), None], meeting.points, players)
    return {**asked, "rule": _RULES[meeting.same_shape][meeting.same_number]}


def last_cards_question(scored: ScoredRound) -> PredictionScene:
    """The mistakes: only the higher card scores, the first cards score, or all four add up."""
    ours, theirs = ([worth(card, scored.rules.deck) for card in side] for side in scored.sides)
    a, b = scored.points
    higher_only = (a if a > b else 0, b if b > a else 0)
    scores = {scored.points, higher_only, (ours[0], theirs[0]), (sum(ours), sum(theirs))}
    setting = "Each player's cards came up from left to right."
    asked = _question([*sorted(scores)], scored.points, scored.players)
    return {**asked, "setting": setting, "rule": "follow-up"}


def _question(
    scores: list[Points | None], right: Points | None, players: Players
) -> PredictionScene:
    def worded(points: Points | None) -> str:
        if points is None:
            return "A follow-up"
        if points == (0, 0):
            return "Nobody scores"
        return f"{players[0]} {points[0]}, {players[1]} {points[1]}"

    return {
        "question": "What do these cards score?",
        "choices": [worded(points) for points in scores],
        "right": [scores.index(right)],
    }

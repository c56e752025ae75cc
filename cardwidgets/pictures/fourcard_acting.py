"""The questions that score a round of 4 Card!, played on its cards."""

from collections.abc import Iterator

from cardwidgets.core.players import SEATS
from cardwidgets.fourcard.rules.scoring import ScoredRound
from cardwidgets.pictures.acting import (
    NET,
    ROWS,
    Beat,
    Placed,
    badge,
    card_name,
    figure,
    laid_out,
)


def acted(scored: ScoredRound) -> list[Beat]:
    """The shapes meet, the numbers are compared, and in a follow-up the last cards light up."""
    meeting, beats = (
        scored.meeting,
        [Beat(question="", answer="", sprites=laid_out(_firsts(scored)))],
    )
    for number, question in enumerate(scored.questions):
        shown, look = (question.first, question.second), "tag big" if number else "tag"
        if number < 2:
            is_same = (meeting.same_shape, meeting.same_number)[number]
            sign = Placed(f"same{number}", 0.9, NET, "sign big", "=" if is_same else "≠")
            placed = [*_firsts(scored, scoring=question.decides), sign]
        else:
            placed, shown = [*_follow_up(scored)], (str(scored.points[0]), str(scored.points[1]))
        tags = (figure(f"shows{number}", seat, shown[seat], look) for seat in SEATS)
        sprites = [*laid_out(placed), *tags]
        beats.append(
            {"question": question.text, "answer": f"{question.answer}.", "sprites": sprites}
        )
        if question.decides:
            break
    gains = [badge(seat, f"+{points}") for seat, points in enumerate(scored.points) if points]
    beats[-1]["sprites"] += gains or [badge(None, "No score")]
    return beats


def _firsts(scored: ScoredRound, *, scoring: bool = False) -> Iterator[Placed]:
    for seat, side in enumerate(scored.sides):
        look = "card" if not scoring else "card star" if scored.points[seat] else "card dim"
        yield Placed(card_name(seat, 0), 0, ROWS[seat], look, str(side[0]))


def _follow_up(scored: ScoredRound) -> Iterator[Placed]:
    for seat, side in enumerate(scored.sides):
        for place, card in enumerate(side):
            look = "card star" if place == len(side) - 1 else "card dim"
            yield Placed(card_name(seat, place), place, ROWS[seat], look, str(card))

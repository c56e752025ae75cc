"""What the coach says in a widget: hints, a review, and its word on a second try."""

from collections.abc import Container
from typing import Literal, NotRequired, TypedDict

from cardwidgets.core.words import say
from cardwidgets.pictures.tennis_coach import moves_table
from cardwidgets.tennis.coach.advice import Advice
from cardwidgets.tennis.coach.comparing import MoveComparison, best_beside_rival, compare_moves
from cardwidgets.tennis.coach.reviews import Mistake, Review, marked_mistakes
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.rules.cards import Cards

Tone = Literal["plain", "right", "wrong"]
_BUTTONS = {Action.CONCEDE: " Press Concede.", Action.LET: " Press Call a let."}


class MovesScene(TypedDict):
    """Two moves side by side: which is better and why, above a table."""

    headline: str
    details: str
    head: list[str]
    rows: list[list[str]]


class CoachNote(TypedDict):
    """A few words beside the game."""

    title: str
    words: str
    tone: Tone
    why: NotRequired[MovesScene]


class MistakeScene(TypedDict):
    """A costly move."""

    step: int
    seat: int
    played: str
    better: str
    reason: str
    why: MovesScene


class ReviewScene(TypedDict, total=False):
    """The share that is `done`, and in the end the score after each step, and the mistakes."""

    done: float
    scores: list[tuple[int, int]]
    mistakes: list[MistakeScene]


def note(title: str, words: str, tone: Tone = "plain") -> CoachNote:
    """A note from its parts."""
    return {"title": title, "words": words, "tone": tone}


def moves_scene(comparison: MoveComparison) -> MovesScene:
    """What "Why?" opens."""
    head, *rows = moves_table(comparison)
    return {
        "headline": comparison.headline,
        "details": comparison.reason,
        "head": head,
        "rows": rows,
    }


def idea_note(advice: Advice) -> CoachNote:
    """The first hint, which names no cards."""
    return note("Hint:", advice.idea)


def move_note(advice: Advice) -> CoachNote:
    """The second hint: the move itself."""
    press = _BUTTONS.get(advice.best.action, "")
    said = note("The coach says:", f"{advice.explanation}{press}")
    if comparison := best_beside_rival(advice):
        said["why"] = moves_scene(comparison)
    return said


def retry_note(mistake: Mistake) -> CoachNote:
    """What a second try starts with."""
    return note(
        "Try again.", f"Last time the choice here was to {mistake.played}. Can you do better?"
    )


def judgement_note(advice: Advice, action: Action, cards: Cards) -> CoachNote:
    """How a second try compares with the best move, which it does not give away."""
    tried = advice.judge(action, cards)
    if tried.equally_good:
        return note("Well found!", f"No move is clearly better. {tried.reason}", "right")
    return note("There is a better move.", tried.reason, "wrong")


def review_scene(review: Review, seats: Container[int]) -> ReviewScene:
    """A finished review, with the costliest moves of these `seats` in the order of play."""
    mistakes = (each for each in marked_mistakes(review) if each.seat in seats)
    return {
        "scores": list(review.scores),
        "mistakes": [_mistake(mistake, review.game) for mistake in mistakes],
    }


def _mistake(mistake: Mistake, game: Game) -> MistakeScene:
    view = game.at(mistake.step - 1).view(mistake.seat)
    chose = say("{who} chose to {move}.", who=game.players[mistake.seat], move=mistake.played)
    return {
        "step": mistake.step,
        "seat": mistake.seat,
        "played": f"Move {mistake.step}: {chose} {mistake.price}",
        "better": f"Better: {mistake.better}.",
        "reason": mistake.better.reason,
        "why": moves_scene(compare_moves(view, mistake.played, mistake.better)),
    }

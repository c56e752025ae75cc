"""The mark of every answer, worked out beforehand so that a quiz needs no kernel."""

from typing import TypedDict
from weakref import WeakKeyDictionary

from cardwidgets.pictures.acting import Beat
from cardwidgets.pictures.fourcard_acting import acted
from cardwidgets.quiz.questions.kinds.find_fault import NO_FAULT, FindFault
from cardwidgets.quiz.questions.kinds.find_return import FindReturn
from cardwidgets.quiz.questions.kinds.score_round import ScoreRound
from cardwidgets.quiz.questions.kinds.which_wins import WhichWins
from cardwidgets.quiz.questions.own import OwnQuestion
from cardwidgets.quiz.questions.question import Choice, Mark, Question
from cardwidgets.quiz.results.attempts import Entry
from cardwidgets.scenes.shared.words import SourceScene, source_scene
from cardwidgets.scenes.tennis.comparison import comparison_scene
from cardwidgets.tennis.rules.cards import Cards, in_words, parse_cards

LARGEST_HAND_MARKED_AHEAD = 6
_MARKS: WeakKeyDictionary[Question, tuple[Mark, ...]] = WeakKeyDictionary()


class MixUpScene(TypedDict):
    name: str
    correction: str


class MarkScene(TypedDict):
    """`choice`, `reason` and `played` are places among the choices, the reasons and the hand.

    `rule` names the rule that it counts for. `marked` has each pile's deciding cards.
    """

    code: str
    words: str
    choice: int | None
    reason: int | None
    played: list[int]
    right: bool
    rule: str
    text: str
    mixUp: MixUpScene | None
    ruling: str
    source: SourceScene
    marked: list[list[int]]
    acting: list[Beat]


def needs_python(question: Question) -> bool:
    """Whether it has too many answers to mark them all beforehand."""
    return isinstance(question, FindReturn) and len(question.hand) > LARGEST_HAND_MARKED_AHEAD


def marks_of(entry: Entry, *, ahead: bool = True) -> tuple[Mark, ...]:
    """The marks that a view can point to: first the choices', and last one typed in Python."""
    question = entry.question
    marks = _MARKS.get(question) if ahead else None
    if marks is None:
        codes = [*(choice.code for choice in question.choices), question.solution.code]
        codes += question.answers() if ahead and not needs_python(question) else ()
        marks = tuple(map(question.mark, dict.fromkeys(codes)))
        if ahead:
            _MARKS[question] = marks
    return marks if entry.mark is None or entry.mark in marks else (*marks, entry.mark)


def mark_scene(question: Question, mark: Mark) -> MarkScene:
    """What a view shows for one answer."""
    belief, comparison = mark.misconception, mark.verdict and comparison_scene(mark.verdict)
    acting = comparison["acting"] if comparison else []
    choice, _, reason = mark.code.partition(" because ")
    played, text = [], mark.explanation
    if isinstance(question, FindReturn) and mark.code.startswith("play "):
        played = _in_hand(question, parse_cards(mark.code.removeprefix("play ")))
        # Every other kind ticks its right answer among the buttons.
        if not mark.is_right and question.best.is_return:
            text = f"{text} A return would be {in_words(question.best.second)}."
        elif not mark.is_right:
            text = f"{text} This hand holds no return at all."
    return {
        "code": mark.code,
        "words": mark.words,
        "choice": _place(choice, question.choices),
        "reason": _place(reason, question.reasons) if isinstance(question, WhichWins) else None,
        "played": played,
        "right": mark.is_right,
        "rule": mark.broken_rule or question.rule,
        "text": text,
        "mixUp": {"name": belief.words, "correction": belief.correction} if belief else None,
        "ruling": mark.ruling,
        "source": source_scene(_source(question, mark)),
        "marked": _deciding(question, mark, [*comparison["marked"]] if comparison else []),
        "acting": acted(question.scored) if isinstance(question, ScoreRound) else acting,
    }


def _place(code: str, choices: tuple[Choice, ...]) -> int | None:
    return next((place for place, choice in enumerate(choices) if choice.code == code), None)


def _source(question: Question, mark: Mark) -> str:
    if isinstance(question, OwnQuestion):
        return "your teacher's answer"
    if mark.verdict and mark.verdict.source == "house rule":
        return "house rule"
    if mark.ruling:
        return "house rule" if "house rule" in mark.ruling.lower() else "our ruling"
    return "house rules apply" if question.house_rules else "printed rule"


def _deciding(question: Question, mark: Mark, of_shots: list[list[int]]) -> list[list[int]]:
    """For each pile, the places of the cards that the explanation turns on."""
    if isinstance(question, ScoreRound):
        sides = zip(question.scored.sides, question.scored.points, strict=True)
        return [[len(side) - 1] if points else [] for side, points in sides]
    if mark.verdict and isinstance(question, FindFault):
        before = [choice.code for choice in question.choices].index(mark.code)
        if mark.code == NO_FAULT:
            before = question.verdicts.index(mark.verdict)
        return [*[[]] * before, *of_shots]
    if mark.verdict and isinstance(question, FindReturn):
        places = _in_hand(question, mark.verdict.second.cards)
        return [of_shots[0], [places[index] for index in of_shots[1]]]
    return of_shots


def _in_hand(question: FindReturn, cards: Cards) -> list[int]:
    """Where these cards are in the hand. With no suits, it may hold two that are alike."""
    places: list[int] = []
    for card in cards:
        places.append(next(i for i, c in enumerate(question.hand) if c is card and i not in places))
    return places

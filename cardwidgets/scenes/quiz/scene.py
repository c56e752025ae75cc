"""A quiz's questions. The answers given are in a trait of their own."""

from collections.abc import Container
from typing import TypedDict

from cardwidgets.quiz.questions.kinds.find_return import FindReturn
from cardwidgets.quiz.questions.kinds.which_wins import WhichWins
from cardwidgets.quiz.questions.question import Kind, Pile, Question
from cardwidgets.quiz.questions.topics import HOUSE_RULE, POOR_MOVE, RULES, TENNIS, topic_named
from cardwidgets.quiz.results.attempts import Entry, Results
from cardwidgets.quiz.results.results_files import FORMAT
from cardwidgets.scenes.quiz.marks import MarkScene, mark_scene, marks_of
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.tennis.rules.cards import Card, spell_plainly


class QuizPile(TypedDict):
    """An empty card is face down. A click makes the `choice`, and `badge` shows afterwards."""

    label: str
    spoken: str
    cards: list[str]
    choice: int | None
    badge: str


class QuizItem(TypedDict):
    """An answer is a place in `marks`, which begins with the choices'. `solution` is a right one.

    `hand` has the cards that can be played, as answers spell them.
    """

    kind: Kind
    line: str
    game: str
    fourCard: bool
    rule: str
    practice: bool
    setting: str
    piles: list[QuizPile]
    prediction: PredictionScene
    reasons: PredictionScene | None
    hand: list[str]
    marks: list[MarkScene]
    solution: MarkScene


class QuizScene(TypedDict):
    """`rules` has each rule's label, by its name. `format` is that of the results file."""

    title: str
    format: str
    rules: dict[str, str]
    items: list[QuizItem]


def quiz_scene(results: Results, unmarked: Container[Question] = ()) -> QuizScene:
    """Every question, practice included. Python will be asked to mark shots in the `unmarked`."""
    asked = (entry.question.rule for entry in results.entries)
    return {
        "title": results.questions.title,
        "format": FORMAT,
        "rules": {
            name: topic_named(name).label for name in (*RULES, HOUSE_RULE, POOR_MOVE, *asked)
        },
        "items": [_item(entry, ahead=entry.question not in unmarked) for entry in results.entries],
    }


def _item(entry: Entry, *, ahead: bool) -> QuizItem:
    question, marks = entry.question, marks_of(entry, ahead=ahead)
    right = [place for place in range(len(question.choices)) if marks[place].is_right]
    choices = [choice.words for choice in question.choices]
    solution = mark_scene(question, question.solution)
    # Where the cards on the felt say it all, the setting would only repeat them.
    setting = question.setting if question.kind is Kind.NEXT else ""
    return {
        "kind": question.kind,
        "line": question.line,
        "game": question.game,
        "fourCard": question.game != TENNIS,
        "rule": question.rule,
        "practice": entry.is_practice,
        "setting": f"{question.house_rules} {setting}".strip(),
        "piles": [_pile(question, place, pile, right) for place, pile in enumerate(question.piles)],
        "prediction": {"question": question.prompt, "choices": choices, "right": right},
        "reasons": _reasons(question, solution) if isinstance(question, WhichWins) else None,
        "hand": spell_plainly(question.hand).split() if isinstance(question, FindReturn) else [],
        "marks": [mark_scene(question, mark) for mark in marks],
        "solution": solution,
    }


def _reasons(question: WhichWins, solution: MarkScene) -> PredictionScene:
    right = [] if solution["reason"] is None else [solution["reason"]]
    return {
        "question": "Why?",
        "choices": [each.words for each in question.reasons],
        "right": right,
    }


def _pile(question: Question, place: int, pile: Pile, right: list[int]) -> QuizPile:
    choice, badge = None, ""
    if question.kind is Kind.WINS:
        choice, badge = 2 * place, "Wins"  # "They match" stands between the two.
    elif question.kind is Kind.FAULT and place:
        choice, badge = place - 1, "Fault"
    names = (card.name if isinstance(card, Card) else card or "face down" for card in pile.cards)
    return {
        "label": pile.label,
        "spoken": f"{pile.label}: {', '.join(map(str, names))}.",
        "cards": [str(card or "") for card in pile.cards],
        "choice": choice,
        "badge": badge if choice in right else "",
    }

"""A question as it is asked. Nothing here tells its answer, so a learner's page may hold it."""

from typing import NotRequired, TypedDict

from cardwidgets.quiz.questions.kinds.find_return import FindReturn
from cardwidgets.quiz.questions.kinds.which_wins import WhichWins
from cardwidgets.quiz.questions.question import Choice, Kind, Pile, Question
from cardwidgets.quiz.questions.topics import TENNIS
from cardwidgets.scenes.shared.rule_sheets import rules_of, sheet_key
from cardwidgets.tennis.rules.cards import Card, spell_plainly


class QuizPile(TypedDict):
    """An empty card is face down. A click makes the `choice`."""

    label: str
    spoken: str
    cards: list[str]
    choice: int | None


class QuizChoice(TypedDict):
    """A choice that needs a reason too is `said` back while that is asked for."""

    code: str
    words: str
    said: NotRequired[str]


class AskedScene(TypedDict):
    """`hand` has the cards that can be played, as answers spell them. `sheet` names its rules."""

    kind: Kind
    game: str
    fourCard: bool
    setting: str
    question: str
    piles: list[QuizPile]
    choices: list[QuizChoice]
    reasons: list[QuizChoice]
    hand: list[str]
    sheet: str


def asked_scene(question: Question) -> AskedScene:
    """It is built up from what a learner may see."""
    # Where the cards on the felt say it all, the setting would only repeat them.
    setting = question.setting if question.kind is Kind.NEXT else ""
    reasons = question.reasons if isinstance(question, WhichWins) else ()
    return {
        "kind": question.kind,
        "game": question.game,
        "fourCard": question.game != TENNIS,
        "setting": f"{question.house_rules} {setting}".strip(),
        "question": question.prompt,
        "piles": [_pile(question, place, pile) for place, pile in enumerate(question.piles)],
        "choices": [_choice(question, choice) for choice in question.choices],
        "reasons": [{"code": code, "words": words} for code, words in reasons],
        "hand": spell_plainly(question.hand).split() if isinstance(question, FindReturn) else [],
        "sheet": sheet_key(rules_of(question)),
    }


def _choice(question: Question, choice: Choice) -> QuizChoice:
    if question.kind is Kind.WINS and choice.code != "match":
        return {"code": choice.code, "words": choice.words, "said": f"You say {choice.words}."}
    return {"code": choice.code, "words": choice.words}


def _pile(question: Question, place: int, pile: Pile) -> QuizPile:
    choice = None
    if question.kind is Kind.WINS:
        choice = 2 * place  # "They match" stands between the two.
    elif question.kind is Kind.FAULT and place:
        choice = place - 1
    names = (card.name if isinstance(card, Card) else card or "face down" for card in pile.cards)
    return {
        "label": pile.label,
        "spoken": f"{pile.label}: {', '.join(map(str, names))}.",
        "cards": [str(card or "") for card in pile.cards],
        "choice": choice,
    }

"""A teacher's own question, and what each answer to it is told."""

from typing import Literal, TypedDict

from cardwidgets.core.words import isolated, listed
from cardwidgets.quiz.questions.own import either_will_do
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.walkthrough.blocks.choice import Answer, Choice


class ChoiceBlock(TypedDict):
    """`told` has a sentence for each choice, and `shown` is for when none was made."""

    kind: Literal["choice"]
    prediction: PredictionScene
    note: str
    told: list[Statement]
    shown: str


def choice_block(block: Choice) -> ChoiceBlock:
    """What `frontend/walkthrough/Asking.tsx` draws."""
    right = list({answer.text: answer for answer in block.answers if answer.right}.values())
    return {
        "kind": "choice",
        "prediction": {
            "question": block.question,
            "choices": [answer.text for answer in block.answers],
            "right": [place for place, answer in enumerate(block.answers) if answer.right],
        },
        "note": either_will_do(len(right)),
        "told": [_told(answer, right) for answer in block.answers],
        "shown": " ".join(filter(None, (answer.reply for answer in right))),
    }


def _told(answer: Answer, right: list[Answer]) -> Statement:
    """A right answer's reply may praise whoever chose it, so it is told as that answer's."""
    if answer.right:
        return {"headline": answer.verdict or "Right!", "details": answer.reply}
    replies = [isolated(each.reply) for each in right if each.reply]
    names = listed((f"“{isolated(each.text)}”" for each in right), "or")
    details = " ".join([isolated(answer.reply), f"The answer is {names}.", *replies]).strip()
    return {
        "headline": answer.verdict or "Not quite.",
        "details": details if replies else answer.reply,
    }

"""A teacher's own question, and what each answer to it is told."""

from typing import Literal, TypedDict

from cardwidgets.core.words import capitalised, listed, spelled
from cardwidgets.scenes.shared.predictions import PredictionScene
from cardwidgets.scenes.shared.words import Statement
from cardwidgets.walkthrough.model import Answer, Choice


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
    which = "Either" if len(right) == 2 else "Any of them"
    note = f"{capitalised(spelled(len(right)))} answers are right. {which} will do."
    return {
        "kind": "choice",
        "prediction": {
            "question": block.question,
            "choices": [answer.text for answer in block.answers],
            "right": [place for place, answer in enumerate(block.answers) if answer.right],
        },
        "note": note if len(right) > 1 else "",
        "told": [_told(answer, right) for answer in block.answers],
        "shown": " ".join(filter(None, (answer.reply for answer in right))),
    }


def _told(answer: Answer, right: list[Answer]) -> Statement:
    """A right answer's reply may praise whoever chose it, so it is told as that answer's."""
    if answer.right:
        return {"headline": answer.verdict or "Right!", "details": answer.reply}
    replies = [each.reply for each in right if each.reply]
    names = listed((f"“{each.text}”" for each in right), "or")
    parts = [answer.reply, f"The answer is {names}.", *replies] if replies else [answer.reply]
    return {"headline": answer.verdict or "Not quite.", "details": " ".join(parts).strip()}

"""The house rule `questions`: which are asked, and in what order."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from cardwidgets.core import limits
from cardwidgets.core.errors import CardError, RecordError
from cardwidgets.core.house_rules import Order, in_quotes, split_items
from cardwidgets.core.words import listed, plural, quoted, suggestion
from cardwidgets.tennis.rules.house_questions import HouseQuestion
from cardwidgets.tennis.rules.questions import BUILT_IN

MOST_QUESTIONS = 12
Named = str | HouseQuestion


class QuestionOrder(Order):
    """Built-in questions go by name. Text holds only the words of a house question."""

    def check(self, name: str, value: object) -> tuple[Named, ...]:
        if isinstance(value, str | bytes | Mapping | set | frozenset) or not isinstance(
            value, Iterable
        ):
            raise CardError(
                f'{name} takes a list in order, as in ["ace", "number"], not {quoted(value)}.'
            )
        questions = tuple(map(_check_question, islice(value, MOST_QUESTIONS + 1)))
        if len(questions) > MOST_QUESTIONS:
            raise CardError(f"{name} holds at most {MOST_QUESTIONS} questions.")
        keys = [each if isinstance(each, str) else (_key(each.text),) for each in questions]
        for question, key in zip(questions, keys, strict=True):
            if keys.count(key) > 1:
                raise CardError(f"{name} holds {self.write([question])} twice. Ask each once.")
        return questions

    def in_words(self, value: Any) -> str:
        if not value:
            return "no question is asked, so all shots match"
        asked = [self.label_of(each) for each in value]
        if len(asked) == 1:
            return f"the only question is {asked[0]}"
        return f"the questions go {', then '.join(asked)}"

    def label_of(self, item: Any) -> str:
        if isinstance(item, HouseQuestion):
            return f"“{item.text}”"
        return {"ace": "Ace against face"}.get(item) or str(item).replace("-", " ")

    def write(self, value: Any) -> str:
        return " ".join(each if isinstance(each, str) else in_quotes(each.text) for each in value)

    def parse(self, text: str, given: Any) -> list[Named]:
        own = {_key(each.text): each for each in given if isinstance(each, HouseQuestion)}
        items = list(islice(split_items(text), MOST_QUESTIONS + 1))
        if missing := [words for words, is_own in items if is_own and _key(words) not in own]:
            names = listed(f"“{words[: limits.NAME_CHARACTERS]}”" for words in missing)
            raise RecordError(
                f"This needs the {plural(len(missing), 'house question')} {names}, and text "
                "cannot hold code. Open it in Python, with rules=tennis.Rules(questions=[…]) "
                "that hold a HouseQuestion with the same words."
            )
        return [own[_key(words)] if is_own else words for words, is_own in items]


def _key(text: str) -> str:
    return " ".join(text.casefold().split())


def _check_question(question: object) -> Named:
    if isinstance(question, HouseQuestion) or (isinstance(question, str) and question in BUILT_IN):
        return question
    hint = suggestion(question, BUILT_IN) if isinstance(question, str) else ""
    if callable(question):
        hint = ' Give a function its words first: HouseQuestion("More pairs?", count_pairs).'
    raise CardError(
        f"A question is {', '.join(map(quoted, BUILT_IN))} or a tennis.HouseQuestion, "
        f"not {quoted(question)}.{hint}"
    )

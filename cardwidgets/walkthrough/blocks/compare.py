"""A `compare` block: which of two shots wins."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from cardwidgets import tennis
from cardwidgets.core.errors import NotationError
from cardwidgets.core.words import quoted
from cardwidgets.quiz.questions import lines as quiz_lines
from cardwidgets.walkthrough.headers import one_line, tennis_rules
from cardwidgets.walkthrough.lines import Fenced, Headers
from cardwidgets.walkthrough.model import Block, Example, Guest, captioned
from cardwidgets.walkthrough.slips import Slips


@dataclass(frozen=True)
class Comparison(Block):
    """A `compare` block."""

    first: tennis.Shot
    second: tennis.Shot
    rules: tennis.Rules
    caption: str

    has_captions = True
    examples = (Example("Which shot wins?", "Which wins?", ("K 2 against J 8",)),)

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> Self | None:
        headers, example = Headers(block.lines, ("rules",), slips), "K 2 against J 8"
        rules, lines = tennis_rules(headers, block), headers.body
        if len(lines) == 2 and not any(quiz_lines.VERSUS.search(line.text) for line in lines):
            line, shots = lines[1], [each.text for each in lines]
        else:
            line = one_line(lines, example, slips)
            shots = quiz_lines.VERSUS.split(quiz_lines.without_worth(line.text).removesuffix("?"))
        with slips.at(line.number):
            if len(shots) != 2:
                raise NotationError(f'Write two shots, as in "{example}", not {quoted(line.text)}.')
            verdict = tennis.compare(shots[0], shots[1], rules)
            quiz_lines.refuse_worth_or_card(" against ".join(map(str.strip, shots)))
            caption = " ".join(filter(None, (each.caption for each in lines)))
            return cls(block.line, verdict.first, verdict.second, rules, caption)
        return None

    def told(self) -> Iterator[str]:
        why = tennis.compare(self.first, self.second, self.rules).explanation
        yield captioned(f"{self.first} against {self.second}: {why}", self.caption)

    def guest(self) -> Guest:
        shots = {"first": self.first, "second": self.second}
        return "ShotComparer", {**shots, "rules": self.rules, "reveal": False}


BLOCK = Comparison

"""A walkthrough that has been read and checked. Nothing in it changes."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from cardwidgets import fourcard, tennis
from cardwidgets.core.players import Players
from cardwidgets.quiz.questions.sets import QuestionSet
from cardwidgets.tennis.play.tree import Node, Tree
from cardwidgets.walkthrough.prose import Prose
from cardwidgets.walkthrough.script_lines import Written
from cardwidgets.walkthrough.slips import Slip


@dataclass(frozen=True)
class _Block:
    line: int = field(compare=False)


@dataclass(frozen=True, eq=False)
class Script(_Block):
    """A `tennis` block: a tree of moves, and what was `written` at each of them.

    The `learner` is seat 0 in a game, but in a rally seat 0 serves.
    """

    tree: Tree
    written: Mapping[Node, Written]
    learner: int
    show_both: bool
    continues: bool

    @property
    def steps(self) -> list[Node]:
        """The moves of the main line."""
        return self.tree.line_from(self.tree.start)[1:]

    def _key(self) -> object:
        nodes = [(node.step, node.move, self.written[node].meaning) for node in self.written]
        return self.tree.start.position, nodes, self.learner, self.show_both, self.continues

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Script) and self._key() == other._key()


@dataclass(frozen=True)
class Round:
    """One round of 4 Card!, which the learner plays if it is `asked`."""

    scored: fourcard.ScoredRound
    asked: bool
    caption: str
    line: int = field(compare=False)


@dataclass(frozen=True)
class Rounds(_Block):
    """A `fourcard` block."""

    rounds: tuple[Round, ...]
    rules: fourcard.Rules
    players: Players


@dataclass(frozen=True)
class Comparison(_Block):
    """A `compare` block."""

    first: tennis.Shot
    second: tennis.Shot
    rules: tennis.Rules
    caption: str


@dataclass(frozen=True)
class Questions(_Block):
    """A `quiz` block."""

    questions: QuestionSet


@dataclass(frozen=True)
class Answer:
    """One answer to a teacher's own question. Choosing it is told any `verdict`, and `reply`."""

    text: str
    right: bool
    reply: str
    line: int = field(compare=False)
    verdict: str = ""


@dataclass(frozen=True)
class Choice(_Block):
    """A `choice` block."""

    question: str
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Map(_Block):
    """A `map` block. With no `shots` it shows the usual ones."""

    shots: tuple[tennis.Shot, ...] | None
    rules: tennis.Rules


@dataclass(frozen=True)
class Odds(_Block):
    """An `odds` block. The rules hold the deck."""

    rules: fourcard.Rules


@dataclass(frozen=True)
class Play(_Block):
    """A `play` block. The `opponent` is a built-in bot's name, or `None` for a friend."""

    game: Literal["tennis", "fourcard"]
    opponent: str | None
    rules: tennis.Rules | fourcard.Rules


Block: TypeAlias = Script | Rounds | Comparison | Questions | Choice | Map | Odds | Play


@dataclass(frozen=True)
class Page:
    """A heading and at most one block, with the prose `before` and `after` it."""

    heading: str
    line: int = field(compare=False)
    before: Prose
    block: Block | None
    after: Prose


@dataclass(frozen=True)
class Document:
    """A whole walkthrough. Two are equal if they play alike, however they were typed.

    It plays in spite of its `slips`. A link holds it `without_notes`, since anyone can press Edit.
    """

    title: str
    pages: tuple[Page, ...]
    source: str = field(compare=False, repr=False)
    without_notes: str = field(compare=False, repr=False)
    slips: tuple[Slip, ...] = field(compare=False)

"""`Puzzle`: a position that has been proven to be a win."""

from dataclasses import dataclass, field

from cardwidgets.core.drawing import drawn_by
from cardwidgets.core.words import counted
from cardwidgets.tennis.play.game import Game
from cardwidgets.tennis.play.positions import Position
from cardwidgets.tennis.play.tree import Node, Setup
from cardwidgets.tennis.puzzles.ideas import Idea
from cardwidgets.tennis.rules.cards import Cards, spell, spell_plainly
from cardwidgets.tennis.rules.house_rules import Rules
from cardwidgets.tennis.rules.shots import Shot

PLAYERS = ("You", "Shadow")


@dataclass(frozen=True, repr=False)
class Puzzle:
    """Win the round within a few shots, whatever Shadow does. `tennis.puzzle` makes one.

    Attributes:
        shots: How many shots you may play. No quicker win exists.
        seed: The seed: the one given, or the one that was drawn.
        rules: The house rules.
        draws: The top of the deck, in order: every card that can be drawn before your last shot.
        solutions: Every first shot that wins in time.
        idea: What it teaches, as a `name` and a `sentence`.
    """

    shots: int
    seed: int | str
    rules: Rules
    draws: Cards
    solutions: tuple[Shot, ...]
    idea: Idea
    _start: Position
    _drawn_by: tuple[int, ...] | None = field(compare=False)

    @property
    def game(self) -> Game:
        """A new game at the puzzle's start. You sit in seat 0."""
        return Game._from_node(Node(Setup(PLAYERS, self.rules, self.seed), self._start))

    def __str__(self) -> str:
        yours, theirs = map(spell, self._start.hands)
        lines = [aim(self.shots), f"Shadow: {theirs}", f"Table: {self._start.table}"]
        lines += [f"You: {yours}", *(f"{label}: {spell(cards)}" for label, cards in to_draw(self))]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Puzzle: win within {counted(self.shots, 'shot')}, seed {self.seed!r}>"

    _repr_html_ = drawn_by("tennis_puzzles.puzzle_picture")


def fingerprint(puzzle: Puzzle) -> str:
    """What tells one puzzle from another: its shots, both hands, the table and the draws."""
    piles = (*puzzle._start.hands, puzzle._start.table or (), puzzle.draws)
    return " / ".join([str(puzzle.shots), *map(spell_plainly, piles)]).rstrip(" /")


def aim(shots: int) -> str:
    """What a puzzle asks."""
    return "Win the round with 1 shot." if shots == 1 else f"Win the round within {shots} shots."


def to_draw(puzzle: Puzzle, drawn: int = 0) -> list[tuple[str, Cards]]:
    """The face-up draws after so many have gone, with a label: Shadow's and then yours.

    If who gets which depends on the shots, they are one list.
    """
    cards = puzzle.draws[drawn:]
    if not cards or puzzle._drawn_by is None:
        return [("Next draws, in order", cards)] if cards else []
    seats = puzzle._drawn_by[drawn:]
    return [
        (label, tuple(card for card, by in zip(cards, seats, strict=True) if by == seat))
        for seat, label in ((1, "Shadow's draws"), (0, "Your draws"))
    ]

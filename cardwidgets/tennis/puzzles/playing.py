"""A puzzle being played out against the best defence."""

from cardwidgets.core.enums import Word
from cardwidgets.core.errors import IllegalMoveError
from cardwidgets.core.games import node_of
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.tree import Node
from cardwidgets.tennis.puzzles.puzzle import Puzzle
from cardwidgets.tennis.puzzles.search import Search
from cardwidgets.tennis.rules.cards import CardsLike, in_deck_order
from cardwidgets.tennis.rules.shots import Shot


class Stage(Word):
    """How a line stands."""

    YOUR_TURN = "turn"
    THEIR_TURN = "reply"
    SOLVED = "solved"
    FAILED = "failed"


class Umpire:
    """Judges the lines of one puzzle. A line is known by its last node."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.start = puzzle, node_of(puzzle.game)
        self._search = Search(puzzle.rules)

    def shots_left(self, node: Node) -> int:
        """How many more you may play."""
        return self.puzzle.shots - (node.step + 1) // 2

    def stage(self, node: Node) -> Stage:
        """Who is to move, or how the line has ended."""
        can_return = self._search.any_return(node.position) is not None
        if node.turn:
            return Stage.THEIR_TURN if can_return else Stage.SOLVED
        return Stage.YOUR_TURN if can_return and self.shots_left(node) else Stage.FAILED

    def play(self, node: Node, cards: CardsLike) -> Node:
        """After your shot, if it is a return."""
        self.check_turn(node)
        return node.then(Action.PLAY, cards)

    def check_turn(self, node: Node) -> None:
        """Refuse unless you are to move."""
        if (stage := self.stage(node)) is not Stage.YOUR_TURN:
            is_over = stage is not Stage.THEIR_TURN
            raise IllegalMoveError("This try is over." if is_over else "It is Shadow's turn.")

    def reply(self, node: Node) -> Node:
        """After Shadow's best return."""
        shots = self.shots_left(node)
        shot = self._search.best_defence(node.position, shots) if node.turn else None
        if shot is None:
            raise IllegalMoveError("Shadow has no shot to play now.")
        return node.then(Action.PLAY, in_deck_order(shot))

    def winning_shot(self, node: Node) -> Shot | None:
        """On your turn, a shot that wins as quickly as can be, if any still wins in time."""
        shot = self._search.quickest_win(node.position, self.shots_left(node))
        return shot and Shot(in_deck_order(shot))

    def is_wrong(self, node: Node) -> bool:
        """Whether, after this shot of yours, Shadow can stop you from winning in time."""
        before, shot = node.parent, Shot(node.move.cards)
        return not self._search.wins(before.position, shot, self.shots_left(before))

    def first_wrong(self, node: Node) -> Node | None:
        """The shot of yours that let the win go, if one did."""
        return next(filter(self.is_wrong, node.line(1)[::2]), None)

    def solution(self, first: Shot | None = None) -> Node:
        """The end of a winning line, against the best defence."""
        node = self.play(self.start, first or self.puzzle.solutions[0])
        while self.stage(node) is Stage.THEIR_TURN:
            node = self.reply(node)
            node = self.play(node, self.winning_shot(node) or ())
        return node

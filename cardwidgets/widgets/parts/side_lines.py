"""A stepper's tree of moves: what it was given, and the side lines that a learner has kept."""

from collections import deque
from collections.abc import Container
from typing import NamedTuple

from cardwidgets.core.errors import RecordError
from cardwidgets.core.games import node_of
from cardwidgets.core.limits import WALKTHROUGH_BYTES
from cardwidgets.core.tree import shared
from cardwidgets.core.words import counted, say
from cardwidgets.scenes.tennis.frames import shown_nodes
from cardwidgets.scenes.tennis.what_if import LinesScene, line_label
from cardwidgets.tennis import Game, Rally
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.tennis.play.tree import Node, Tree, same_move
from cardwidgets.walkthrough.blocks.tennis import Script
from cardwidgets.walkthrough.reading import parse_walkthrough
from cardwidgets.walkthrough.writing import start_headers, with_writable_seed

_MOST_UNDOS = 200


class Earlier(NamedTuple):
    """All that "Take back" puts back."""

    tree: Tree
    end: Node
    step: int
    hands: str


class SideLines:
    """The `tree`, and the `end` of the line on show."""

    def __init__(self, given: Game | Rally) -> None:
        self._given, self._given_end = given, with_writable_seed(node_of(given))
        self.end = self._given_end
        self.tree = self.given_tree = Tree(self.end.at(0), (self.end,))
        self.earlier: deque[Earlier] = deque(maxlen=_MOST_UNDOS)

    @property
    def source(self) -> Game | Rally:
        """The line on show."""
        return self._given if self.end is self._given_end else played_to(self.end)

    @property
    def is_open(self) -> bool:
        """Whether a move can follow the last. None follows a fault."""
        return self.end.turn is not None and not shown_nodes(self.end)[-1].is_fault

    @property
    def summary(self) -> str:
        """What a learner's lines are offered back as. It is empty if they have kept none."""
        (first, second), (main, *others) = self.end.setup.players, self.tree.ends
        if main is self._given_end and not others:
            return ""
        kind = "A game" if main.position.has_hands else "A rally"
        between = say("between {first} and {second}", first=first, second=second)
        sides = f" and {counted(len(others), 'side line')}" if others else ""
        return f"{kind} {between}, with {counted(main.step, 'move')}{sides}."

    def shown(self, seats: Container[int]) -> list[Node]:
        """A line that a learner made from a hand that is now hidden would tell what it holds."""
        main, *others = self.tree.ends
        if not main.position.has_hands:
            return [main, *others]
        made = {end: end.line(shared(end, self._given_end) + 1) for end in others}
        return [main, *(end for end in others if all(n.move.seat in seats for n in made[end]))]

    def scene(self, seats: Container[int]) -> LinesScene:
        """The lines to choose from."""
        ends, is_empty = self.tree.ends, not self.end.step and not self.end.position.has_hands
        main, *others = self.shown(seats)
        labels = {main: "Main line"} | {end: line_label(self.tree.fork(end)) for end in others}
        return {
            "choices": [{"place": ends.index(end), "label": labels[end]} for end in labels],
            "shown": ends.index(self.end),
            "open": self.is_open,
            "own": self.end is not self._given_end or is_empty,
            "canUndo": bool(self.earlier),
        }

    def with_move(self, node: Node) -> tuple[Tree, Node]:
        """The tree with this move in it, and the end of a line that makes it."""
        for known in self.tree.after(node.parent):
            if same_move(known.move, node.move):
                is_on_show = self.end.at(known.step) is known
                return self.tree, self.end if is_on_show else self.tree.line_from(known)[-1]
        return self.tree.with_line(node), node

    def read(self, text: str) -> Tree:
        """The lines in a walkthrough. From the same start, they share our nodes and our names."""
        # A stepper may keep more lines than a walkthrough could lay out.
        pages = parse_walkthrough(text, self._given.rules, WALKTHROUGH_BYTES).pages
        script = next((page.block for page in pages if isinstance(page.block, Script)), None)
        if script is None:
            raise RecordError("This text holds no rally or game, so yours stays as it was.")
        read, given = Tree(script.tree.start.at(0), script.tree.ends), self._given_end.line()
        if start_headers(read.start) != start_headers(given[0]):
            return read
        ours = {read.start: given[0]}
        for node in list(read)[1:]:
            parent, known = ours[node.parent], given[node.step : node.step + 1]
            is_known = known and known[0].parent is parent and same_move(known[0].move, node.move)
            ours[node] = known[0] if is_known else parent.repeat(node.move)
        return Tree(given[0], tuple(dict.fromkeys(ours[end] for end in read.ends)))

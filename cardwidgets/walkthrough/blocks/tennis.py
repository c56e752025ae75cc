"""A `tennis` block: a script, played through the engine, side lines and all."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import IllegalMoveError, NotationError
from cardwidgets.core.words import quoted, say, suggestion
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.rallies import played_to
from cardwidgets.tennis.play.referee import PlayedTwice, check_return
from cardwidgets.tennis.play.tree import Node, Tree
from cardwidgets.tennis.rules.cards import spell
from cardwidgets.tennis.rules.house_rules import Rules, parse_shot
from cardwidgets.walkthrough.lines import Fenced, Headers, Line
from cardwidgets.walkthrough.model import Block, Example, captioned
from cardwidgets.walkthrough.script_lines import NOTES, Written, is_keyword, nest
from cardwidgets.walkthrough.slips import Slips
from cardwidgets.walkthrough.starts import HEADERS, parse_start, seat_of


@dataclass(frozen=True, eq=False)
class Script(Block):
    """A `tennis` block: a tree of moves, and what was `written` at each of them.

    The `learner` is seat 0 in a game, but in a rally seat 0 serves.
    """

    tree: Tree
    written: Mapping[Node, Written]
    learner: int
    show_both: bool
    continues: bool

    has_captions = True
    examples = (
        Example(
            "Tennis: a move to find",
            "Your turn",
            (
                "Players: You, Ben",
                "Hands: Q 9 8 2 / 7 K 10 3",
                "Draws: 5 6 4",
                "Ben: 7  # Ben serves a 7.",
                "You: ? only 8  # Find a cheap return.",
                "  hint: A number will do.",
                "  or 9  # That is cheap too.",
                "  not Q  # That returns it, but watch.",
                "    Ben: K",
                "    You: pass",
            ),
        ),
        Example(
            "Tennis: a rally to watch",
            "Watch a rally",
            ("Ana: 2 3", "Ben: 6 7", "  or K", "Ana: Q", "Ben: pass"),
        ),
    )

    @classmethod
    def read(cls, block: Fenced, slips: Slips) -> "Script | None":
        return _read(block, slips)

    @staticmethod
    def heavy_lines(block: Fenced) -> int:
        return sum("?" in line.text or is_keyword(line.text) for line in block.lines)

    def told(self) -> Iterator[str]:
        if self.tree.start.position.has_hands and not self.continues:
            yield from str(played_to(self.tree.start)).splitlines()
        yield from self._told(self.steps)

    def _told(self, nodes: Iterable[Node]) -> Iterator[str]:
        for node in nodes:
            move, written = node.move, self.written[node]
            made = spell(move.cards) if move.action is Action.PLAY else str(move)
            asking = "? only " if written.only else "? " if written.asked else ""
            yield captioned(
                f"{node.parent.player}: {asking}{made}", written.caption or move.caption
            )
            if written.hint:
                yield f"  Hint: {written.hint}"
            for other in self.tree.side_lines(node):
                yield "  A poor move:" if self.written[other].other == "not" else "  Or:"
                yield from (f"    {line}" for line in self._told(self.tree.line_from(other)))

    @property
    def rules(self) -> Rules:
        """The house rules."""
        return self.tree.start.setup.rules

    @property
    def steps(self) -> list[Node]:
        """The moves of the main line."""
        return self.tree.line_from(self.tree.start)[1:]

    def _key(self) -> object:
        nodes = [(node.step, node.move, self.written[node].meaning) for node in self.written]
        return self.tree.start.position, nodes, self.learner, self.show_both, self.continues

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Script) and self._key() == other._key()


BLOCK = Script


def _read(block: Fenced, slips: Slips) -> Script | None:
    known = len(slips)
    headers = Headers(block.lines, HEADERS, slips)
    if not block.lines:
        slips.note(block.line, 'This block is empty. Write a move, such as "Ben: 7".')
    misspelt = [line for line in headers.body if _is_misspelt_header(line, headers, slips)]
    moves = nest([line for line in headers.body if line not in misspelt], slips)
    for name, line in headers.lines.items():
        if moves and line.number > moves[0].line.number:
            slips.note(line.number, f'Put "{name.capitalize()}" above the first move.')
    last = block.earlier[-1] if block.earlier else None
    if "continue" in headers:
        _check_continue(headers, bool(block.earlier), slips)
        if not isinstance(last, Script):
            return None
        start, learner, show_both = last.tree.ends[0], last.learner, last.show_both
    else:
        found = None
        with slips.at(block.line):
            found = parse_start(headers, moves, slips, block.given)
        if not found or misspelt:
            return None
        start, learner, show_both = *found, False
    show_both = headers.read("show", _shows_both, show_both)
    player = _Player(1 - learner if start.position.has_hands and not show_both else None, slips)
    tree = Tree(start, tuple(player.play(start, moves)))
    if len(slips) > known:
        return None
    return Script(block.line, tree, player.written, learner, show_both, "continue" in headers)


def _is_misspelt_header(line: Line, headers: Headers, slips: Slips) -> bool:
    """`Hand:` for `Hands:`, which would otherwise be read as a player's name."""
    if line.number > headers.body[:3][-1].number or line.label in NOTES:
        return False
    players = headers.lines.get("players")
    if players and line.label in players.text.partition(":")[2].lower():
        return False
    if hint := suggestion(line.label, HEADERS, 0.84):
        slips.note(line.number, f"{quoted(line.label)} is not a header.{hint}")
    return bool(hint)


def _check_continue(headers: Headers, has_earlier: bool, slips: Slips) -> None:
    if not has_earlier:
        slips.note(headers.lines["continue"].number, "There is no tennis block to continue from.")
    for name, line in headers.lines.items():
        if name not in ("continue", "show"):
            cause = f'"continue" goes on with one game. Put "{name.capitalize()}:" at its start.'
            slips.note(line.number, cause)


def _shows_both(text: str) -> bool:
    return one_of("Show", text.lower(), ("both", "mine")) == "both"


class _Player:
    """Plays lines of moves. Nobody can be asked to move from the hand in the `hidden` seat."""

    def __init__(self, hidden: int | None, slips: Slips) -> None:
        self._hidden, self._slips = hidden, slips
        self.written: dict[Node, Written] = {}

    def play(self, node: Node, moves: Sequence[Written]) -> list[Node]:
        """Play a line as far as its first slip. Gives its end, and then those of its side lines."""
        side_lines = []
        for move in moves:
            after = None
            if move.sound:
                with self._slips.at(move.line.number):
                    after = self._after(node, move)
                    self.written[after] = move
            self._refuse_repeats(move)
            for other in move.others:
                side_lines += self.play(node, [other, *other.following])
            if not after:
                break
            node = after
        return [node, *side_lines]

    def _after(self, node: Node, move: Written) -> Node:
        turn, caption = node.turn, move.then if move.asked else move.caption
        if move.name and seat_of(move.name, node.setup.players) != turn and turn is not None:
            raise IllegalMoveError(_whose_turn(node))
        if move.asked and turn is not None and turn == self._hidden:
            sentence = '{who\'s} hand is hidden. Add "Show: both", or take out the "?".'
            raise NotationError(say(sentence, who=node.player))
        if move.fault and node.position.has_hands:
            raise IllegalMoveError('Only a rally with no "Hands:" can hold a fault.')
        if move.action in (Action.LET, Action.DISCARD) and not node.position.has_hands:
            raise IllegalMoveError(f'A rally with no hands has no {move.action}. Add "Hands:".')
        try:
            after = node.trying(move.action, move.cards, caption)
        except PlayedTwice as error:  # A released reader let it pass.
            self._slips.mark(move.line.number, str(error))
            after = node.with_shot(parse_shot(move.cards, node.setup.rules), caption)
        if (shot := after.position.table) and not move.fault:
            check_return(node.position, shot, node.setup.rules, node.player)
        elif move.fault and not after.is_fault:
            raise IllegalMoveError(f'{shot} is no fault. Take out the word "fault".')
        return after

    def _refuse_repeats(self, move: Written) -> None:
        seen = {_key(move): move}
        for other in move.others:
            same = seen.setdefault(_key(other), other)
            if move.asked and same is not other and same.sound and other.sound:
                cause = f"Line {same.line.number} has this move already."
                self._slips.note(other.line.number, cause)


def _key(move: Written) -> tuple[str, ...]:
    return move.action, *sorted(map(str, move.cards))


def _whose_turn(node: Node) -> str:
    if node.position.phase in ("opening", "discard"):
        return say("It is {who's} turn, to discard.", who=node.player)
    return say("It is {who's} turn.", who=node.player)

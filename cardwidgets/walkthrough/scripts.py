"""Playing a tennis script through the engine, side lines and all."""

from collections.abc import Sequence

from cardwidgets.core import limits
from cardwidgets.core.checks import one_of
from cardwidgets.core.errors import IllegalMoveError, NotationError
from cardwidgets.core.words import quoted, say, suggestion
from cardwidgets.walkthrough.lines import Fenced, Headers, Line
from cardwidgets.walkthrough.model import Script, SideLine, Step
from cardwidgets.walkthrough.moments import Moment, starting
from cardwidgets.walkthrough.script_lines import NOTES, Written, nest
from cardwidgets.walkthrough.slips import Slips
from cardwidgets.walkthrough.starts import HEADERS, parse_start, seat_of


def parse_script(block: Fenced, earlier: Sequence[Script | None], slips: Slips) -> Script | None:
    """A `tennis` block, or `None` if it has a slip. `earlier` are the blocks before it."""
    known = len(slips)
    headers = Headers(block.lines, HEADERS, slips)
    if not block.lines:
        slips.note(block.line, 'This block is empty. Write a move, such as "Ben: 7".')
    misspelt = [line for line in headers.body if _is_misspelt_header(line, headers, slips)]
    moves = nest([line for line in headers.body if line not in misspelt], slips)
    for name, line in headers.lines.items():
        if moves and line.number > moves[0].line.number:
            slips.note(line.number, f'Put "{name.capitalize()}" above the first move.')
    last = earlier[-1] if earlier else None
    if "continue" in headers:
        _check_continue(headers, bool(earlier), slips)
        if not last:
            return None
        start, learner, show_both = last.end, last.learner, last.show_both
    else:
        found = None
        with slips.at(block.line):
            found = parse_start(headers, moves, slips, block.given)
        if not found or misspelt:
            return None
        start, learner, show_both = starting(found[0]), found[1], False
    show_both = headers.read("show", _shows_both, show_both)
    hidden = 1 - learner if start.position and not show_both else None
    steps = _Player(hidden, slips).play(start, moves)
    if len(slips) > known:
        return None
    return Script(block.line, start, steps, learner, show_both, "continue" in headers)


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

    def play(self, moment: Moment, moves: Sequence[Written]) -> tuple[Step, ...]:
        """A line's steps, as far as its first slip."""
        steps = []
        for move in moves:
            after = None
            if move.sound:
                with self._slips.at(move.line.number):
                    after = self._after(moment, move)
            side_lines = self._side_lines(moment, move)
            if not after or not after.move:
                break
            prompt = move.caption if move.asked else ""
            asking = (move.asked, move.only, prompt, move.hint)
            steps.append(
                Step(after.move, move.cards, moment, after, move.line.number, *asking, side_lines)
            )
            moment = after
        return tuple(steps)

    def _after(self, moment: Moment, move: Written) -> Moment:
        players, turn = moment.origin.players, moment.turn
        if move.name and seat_of(move.name, players) != turn and turn is not None:
            raise IllegalMoveError(_whose_turn(moment, players[turn]))
        if move.asked and turn is not None and turn == self._hidden:
            sentence = '{who\'s} hand is hidden. Add "Show: both", or take out the "?".'
            raise NotationError(say(sentence, who=players[turn]))
        if moment.count >= limits.RECORD_MOVES:
            raise IllegalMoveError(f"A game holds at most {limits.RECORD_MOVES:,} moves.")
        caption = move.then if move.asked else move.caption
        return moment.then(move.action, move.cards, caption, fault=move.fault)

    def _side_lines(self, moment: Moment, move: Written) -> tuple[SideLine, ...]:
        lines, seen = [], {_key(move): move}
        for other in move.others:
            same = seen.setdefault(_key(other), other)
            if move.asked and same is not other and same.sound and other.sound:
                cause = f"Line {same.line.number} has this move already."
                self._slips.note(other.line.number, cause)
            lines.append(
                SideLine(other.other == "not", self.play(moment, [other, *other.following]))
            )
        return tuple(lines)


def _key(move: Written) -> tuple[str, ...]:
    return move.action, *sorted(map(str, move.cards))


def _whose_turn(moment: Moment, who: str) -> str:
    if moment.position and moment.position.phase in ("opening", "discard"):
        return say("It is {who's} turn, to discard.", who=who)
    return say("It is {who's} turn.", who=who)

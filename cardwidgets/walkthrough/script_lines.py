"""A tennis script's moves as they are written, nested by their indents and not yet played."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from cardwidgets.core import limits
from cardwidgets.core.errors import NotationError
from cardwidgets.core.text import check_caption
from cardwidgets.core.words import quoted
from cardwidgets.tennis.play.moves import Action
from cardwidgets.tennis.play.rally_notation import is_pass
from cardwidgets.tennis.rules.cards import Cards, parse_cards
from cardwidgets.walkthrough.lines import Line
from cardwidgets.walkthrough.slips import Slips

NOTES = ("hint", "then")  # What is said before a `?` move, and after it.
_OTHER_MOVE = re.compile(r"(or|not)\b ?:?(.*)", re.IGNORECASE)
_NUMBERING = re.compile(r"^[0-9]+[.)] ")
_MOVE = re.compile(
    r" ?(?P<asked>\?)? ?(?P<only>only\b)? ?(?:(?P<word>discard|let|play|fault)s?\b)?(?P<cards>.*)",
    re.IGNORECASE,
)


@dataclass
class Written:
    """One move, as it was typed.

    Attributes:
        cards: One with no suit stands for any.
        asked: Whether the learner is to make it. The `caption` is then its prompt, and `then` is
            said afterwards.
        only: Whether a legal move that is not written down gets another try.
        sound: If not, its slip is noted and its line cannot be played further.
    """

    line: Line
    other: str = ""  # "or" or "not".
    name: str = ""
    action: Action = Action.PLAY
    cards: Cards = ()
    caption: str = ""
    asked: bool = False
    only: bool = False
    fault: bool = False
    hint: str = ""
    then: str = ""
    sound: bool = False
    others: list["Written"] = field(default_factory=list)
    following: list["Written"] = field(default_factory=list)  # The rest of an `or` or `not` line.

    @property
    def meaning(self) -> object:
        """All that the move itself does not say."""
        return self.other, self.cards, self.caption, self.asked, self.only, self.hint


def is_keyword(name: str) -> bool:
    """Whether a line that starts with this name would be read as something other than a move."""
    return name.lower() in NOTES or bool(_OTHER_MOVE.fullmatch(name))


def nest(lines: Iterable[Line], slips: Slips) -> list[Written]:
    """The main line. Each move holds its hint and its side lines."""
    main: list[Written] = []
    above: list[Written] = []  # The lines that the next one may be indented under.
    for line in lines:
        while above and above[-1].line.indent >= line.indent:
            above.pop()
        if line.label in NOTES:
            with slips.at(line.number):
                add = _add_hint if line.label == "hint" else _add_then
                add(line, above[-1] if above else None)
            continue
        other = _OTHER_MOVE.fullmatch(line.text)
        move = Written(line, other[1].lower() if other else "")
        with slips.at(line.number):
            _place(move, above, main)
            _read(move, other[2] if other else _NUMBERING.sub("", line.text))
        if sum(bool(each.other) for each in above) + bool(other) > limits.SIDE_LINE_DEPTH:
            slips.note(line.number, f"Side lines go at most {limits.SIDE_LINE_DEPTH} deep.")
            move.sound = False
            break
        above.append(move)
    return main


def _add_hint(line: Line, move: Written | None) -> None:
    if move is None or (move.sound and not move.asked):
        raise NotationError('Indent a hint under a move with a "?".')
    if move.hint:
        raise NotationError("A move takes one hint. The second hint shows the move by itself.")
    move.hint = _words_of(line, "the hint")


def _add_then(line: Line, move: Written | None) -> None:
    if move is None or (move.sound and not move.asked) or move.then:
        raise NotationError('Indent one "then:" under a move with a "?".')
    move.then = _words_of(line, "the caption")


def _words_of(line: Line, what: str) -> str:
    words = check_caption("".join(re.split("[:：]", line.whole, maxsplit=1)[1:]))
    if not words:
        raise NotationError(f'Write {what} after "{line.label}:".')
    return words


def _place(move: Written, above: list[Written], main: list[Written]) -> None:
    if move.other:
        if not above or above[-1].other:
            raise NotationError(f'Indent "{move.other}" under the move that it stands in for.')
        above[-1].others.append(move)
        return
    if above and not above[-1].other:
        last = next(reversed(above[-1].others), None)
        if last and last.line.indent <= move.line.indent:
            raise NotationError(
                f'Indent this move further than its "{last.other}" line, '
                "or line it up with the move before."
            )
        above.pop()  # A stray space: it can only be the next move.
    (above[-1].following if above else main).append(move)


def _read(move: Written, text: str) -> None:
    name, _, rest = text.rpartition(":")
    move.name = name.strip()
    if not move.other and not move.name:
        raise NotationError(f'{quoted(text)} is not a move, such as "Ben: K 6".')
    if rest.endswith("?"):
        raise NotationError('Put the right move after the "?", as in "You: ? 8".')
    parts = _MOVE.fullmatch(rest)
    assert parts  # Every part may be empty.
    move.asked, move.only = bool(parts["asked"]), bool(parts["only"])
    if move.other and (move.asked or move.only):
        raise NotationError(f'"{move.other}" takes just a move, as in "{move.other} Q".')
    if move.only and not move.asked:
        raise NotationError('"only" goes after a "?", as in "You: ? only 8".')
    word, cards = (parts["word"] or "").lower(), parts["cards"].strip()
    move.fault = word == "fault"
    if move.fault and move.asked:
        raise NotationError('A fault cannot be the right move. Take out the "?".')
    if word == "let":
        move.action = Action.LET
        if cards.strip(".!"):
            raise NotationError(f'"let" takes no cards, but {quoted(cards)} follows.')
    elif not word and is_pass(cards):
        move.action = Action.CONCEDE
    else:
        move.action = Action.DISCARD if word == "discard" else Action.PLAY
        move.cards = parse_cards(cards)
        if not move.cards:
            raise NotationError('A move is some cards, "let", "discard" and its cards, or "pass".')
    move.caption, move.sound = move.line.caption, True
